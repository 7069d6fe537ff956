//! Gives each public page its own text: without the site's frame, the teasers of other pages and
//! all that belongs to withheld ones.

use foldhash::HashSet;

use super::catalogue::Catalogue;
use super::fate::Fate;
use super::frame::Frame;
use super::mentions::{self, Mention};
use super::reason::{Omission, Reasons};
use super::{secret_links, secrets, teasers};
use crate::html::{Block, LOWEST_LEVEL, Text};
use crate::parallel;

/// For each page, the fate of each of its blocks. A page that is left out has none.
pub fn judge(catalogue: &Catalogue, reasons: &Reasons) -> Vec<Vec<Fate>> {
    let is_public = |at: &usize| reasons[*at].is_none();
    let all = || 0..reasons.len();
    let (mentions, frame): (Vec<Vec<Mention>>, _) = parallel::join(
        || {
            parallel::map(all(), |at| {
                if is_public(&at) { mentions::find(catalogue, at) } else { Vec::new() }
            })
        },
        || Frame::survey((0..reasons.len()).filter(is_public).map(|at| catalogue.page(at))),
    );
    let judge = |at: usize| {
        let page = catalogue.page(at);
        let blocks = page.document.text.blocks();
        let mut fates = vec![Fate::Kept; blocks.len()];
        // Two pages that each quote the other must not both lose the text.
        let is_mutual = |it: &Mention| {
            it.blocks.len() > 1
                && !it.is_linked
                && mentions[it.target].iter().any(|back| back.target == at && !back.is_linked)
        };
        // The home page's title is often its owner's name, which is no teaser wherever it stands.
        let is_teaser =
            |it: &&Mention| is_public(&it.target) && catalogue.page(it.target).key != "/";
        let of_public = mentions[at].iter().filter(is_teaser).filter(|it| !is_mutual(it));
        teasers::drop(catalogue, at, &of_public.collect::<Vec<_>>(), &mut fates);
        frame.drop(page, &catalogue.details[at], &mut fates);
        secrets::scrub(catalogue, at, &mentions[at], &mut fates);
        secret_links::cut(catalogue, page, &mut fates);
        drop_emptied_headings(blocks, &mut fates);
        fates
    };
    parallel::map(all(), |at| if is_public(&at) { judge(at) } else { Vec::new() })
}

/// "Recent posts" says nothing once the posts are gone.
fn drop_emptied_headings(blocks: &[Block], fates: &mut [Fate]) {
    // For each level: whether the section below has lost a block, and whether it has kept one.
    let mut below = [(false, false); LOWEST_LEVEL as usize + 1];
    for (block, fate) in blocks.iter().zip(fates).rev() {
        let mut enclosing = below.len();
        if let Some(level) = block.heading_level().filter(|_| fate.is_kept()) {
            enclosing = usize::from(level);
            if enclosing > 1 && below[enclosing] == (true, false) {
                *fate = Fate::Emptied;
            }
            below[enclosing..].fill((false, false));
        }
        for (lost, kept) in &mut below[..enclosing] {
            *lost |= fate.is_of_another_page();
            *kept |= fate.is_kept();
        }
    }
}

/// The blocks of the page `at` that stay there.
pub fn own_text(catalogue: &Catalogue, at: usize, fates: &[Fate]) -> Text {
    let whole = &catalogue.page(at).document.text;
    let mut text = whole.only(|index| fates.get(index) == Some(&Fate::Kept));
    let kept = whole.blocks().iter().zip(fates).filter(|(_, fate)| fate.is_kept());
    for (position, (block, fate)) in kept.enumerate() {
        if let Fate::Cut(cuts) = fate {
            text.insert(position, whole, block, cuts);
        }
    }
    text
}

/// Adds to each of the `texts` what only its teasers say, after its title.
pub fn add_moved(catalogue: &Catalogue, fates: &[Vec<Fate>], texts: &mut [Text]) {
    let mut added = HashSet::default();
    for (at, fates) in fates.iter().enumerate().rev() {
        let page = catalogue.page(at);
        let from = &page.document.text;
        for (block, fate) in from.blocks().iter().zip(fates).rev() {
            let Fate::Moved(target) = *fate else { continue };
            let text = &mut texts[target];
            let cuts = teasers::own_links(catalogue, page, block, target);
            // The home page, a section and each tag's page may all have the same teaser.
            if added.insert((target, from.letters(block.range()))) {
                let title = catalogue.details[target].title_block(text);
                text.adopt(title.map_or(0, |title| title + 1), from, block, &cuts);
            }
        }
    }
}

/// The reason for each block that the page `at` does not keep whole.
pub fn omissions(
    catalogue: &Catalogue,
    at: usize,
    fates: &[Fate],
) -> impl Iterator<Item = Omission> {
    let (page, file) = (catalogue.page(at), |at: usize| &catalogue.page(at).file);
    page.document.text.blocks().iter().zip(fates).filter_map(move |(block, fate)| {
        let reason = match *fate {
            Fate::Kept => return None,
            Fate::Frame => "it is the site's frame".to_owned(),
            Fate::Teaser(at) => format!("it announces {}", file(at)),
            Fate::Moved(at) => format!("it counts as text of {}", file(at)),
            Fate::Secret(at) => format!("it belongs to the withheld {}", file(at)),
            Fate::Cut(_) => "only its links that give a withheld page's title".to_owned(),
            Fate::Emptied => "nothing is left below this heading".to_owned(),
        };
        let block = Some(page.document.text.opening(block));
        Some(Omission { file: page.file.clone(), block, reason, withheld_as: None })
    })
}
