//! Removes the text that is not a page's own: teasers of other pages, and the site's frame.

use rayon::prelude::*;

use super::frame::Frame;
use super::teasers::Targets;
use super::{Details, Omission, Reasons};
use crate::built::Page;
use crate::html::{Block, BlockKind, LOWEST_LEVEL, Text};

/// A page's text without what is not its own.
#[derive(Default)]
pub struct Trimmed {
    pub text: Text,
    pub dropped: Vec<Omission>,
    /// How many bytes were teasers.
    pub teased: usize,
}

pub fn trim(pages: &[Page], details: &[Details], reasons: &Reasons) -> Vec<Trimmed> {
    let seen = pages.iter().zip(reasons).filter(|(_, reason)| reason.is_none());
    let (targets, frame) = rayon::join(
        || Targets::survey(pages, details, reasons),
        || Frame::survey(seen.map(|(page, _)| page)),
    );
    let plan = |((page, details), reason): ((&Page, &Details), &Option<String>)| {
        if reason.is_some() {
            return Default::default();
        }
        let (blocks, mut flags) = (page.document.text.blocks(), targets.flag(page, details));
        let teasers = blocks.iter().zip(&flags).filter(|(_, flag)| **flag);
        let removed = teasers.map(|(block, _)| block.range().len()).sum();
        let are_teasers = flags.clone();
        frame.flag(page, details, &mut flags);
        if removed > 0 {
            remove_emptied_headings(blocks, &mut flags);
        }
        let omit = |index: usize| Omission {
            file: page.file.clone(),
            block: Some(page.document.text.opening(&blocks[index])),
            reason: if are_teasers[index] {
                "it announces another page"
            } else {
                "it is the site's frame"
            }
            .into(),
        };
        let dropped = (0..blocks.len()).filter(|&index| flags[index]).map(omit).collect();
        Trimmed { text: page.document.text.only(|index| !flags[index]), dropped, teased: removed }
    };
    pages.par_iter().zip(details).zip(reasons).map(plan).collect()
}

/// "Recent posts" says nothing once the posts are gone.
fn remove_emptied_headings(blocks: &[Block], flags: &mut [bool]) {
    // For each level: whether the section below has lost a block, and whether it has kept one.
    let mut below = [(false, false); LOWEST_LEVEL as usize + 1];
    for (block, flag) in blocks.iter().zip(flags).rev() {
        let mut enclosing = below.len();
        if let BlockKind::Heading { level, .. } = block.kind
            && !*flag
        {
            enclosing = usize::from(level);
            *flag = enclosing > 1 && below[enclosing] == (true, false);
            below[enclosing..].fill((false, false));
        }
        below[..enclosing]
            .iter_mut()
            .for_each(|(lost, kept)| *(if *flag { lost } else { kept }) = true);
    }
}
