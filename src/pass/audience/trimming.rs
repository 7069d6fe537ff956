//! Removes the text that is not a page's own: teasers of other pages, and the site's frame.

use rayon::prelude::*;

use super::frame::Frame;
use super::teasers::Targets;
use super::{Details, Reasons};
use crate::html::{Block, BlockKind, LOWEST_LEVEL};
use crate::pass::Page;

/// How much of a page was teasers, in bytes.
#[derive(Clone, Copy, Default)]
pub struct Teased {
    pub removed: usize,
    pub total: usize,
}

pub fn trim(pages: &mut [Page], details: &[Details], reasons: &Reasons) -> Vec<Teased> {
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
        frame.flag(page, details, &mut flags);
        if removed > 0 {
            remove_emptied_headings(blocks, &mut flags);
        }
        (flags, Teased { removed, total: page.markdown().len() })
    };
    let plans: Vec<(Vec<bool>, Teased)> =
        pages.par_iter().zip(details).zip(reasons).map(plan).collect();
    let apply = |(page, (flags, teased)): (&mut Page, (Vec<bool>, Teased))| {
        page.document.text.remove(&flags);
        teased
    };
    pages.iter_mut().zip(plans).map(apply).collect()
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
