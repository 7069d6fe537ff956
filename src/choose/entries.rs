//! Leaves a link in the place of each teaser, so that a page that is read still names all its entries.

use super::catalogue::Catalogue;
use super::fate::Fate;
use super::listing_address::has_listing_address;
use crate::html::{Block, Composer, Text};

/// Adds those links to the `text` of the page `at`, with the headings that had only teasers below
/// them. Gives the positions of the new blocks, which are read but must not be searched.
pub fn relist(catalogue: &Catalogue, at: usize, fates: &[Fate], text: &mut Text) -> Vec<usize> {
    let page = catalogue.page(at);
    let whole = &page.document.text;
    let (mut added, mut emptied, mut last) = (Vec::new(), Vec::<&Block>::new(), None);
    for (block, fate) in whole.blocks().iter().zip(fates) {
        let (Fate::Teaser(target) | Fate::Moved(target)) = *fate else {
            if let Some(level) = block.heading_level() {
                emptied.retain(|outer| outer.heading_level() < Some(level) && !fate.is_kept());
                emptied.extend((*fate == Fate::Emptied).then_some(block));
                last = None;
            }
            continue;
        };
        let is_new = last != Some(target) && !has_listing_address(&catalogue.page(target).key);
        let mut links = whole.links(block).filter(|_| is_new);
        let Some(link) =
            links.find(|it| catalogue.directory.target(page, it.target) == Some(target))
        else {
            continue;
        };
        last = Some(target);
        let mut entry = Composer::default();
        entry.link(&catalogue.details[target].title, link.target);
        let entry = entry.finish();
        for heading in emptied.drain(..) {
            added.push(text.blocks_in(&(0..heading.node() + 1)).end);
            text.insert(added[added.len() - 1], whole, heading, &[]);
        }
        added.push(text.blocks_in(&(0..block.node() + 1)).end);
        text.adopt(added[added.len() - 1], &entry, &entry.blocks()[0], &[]);
    }
    added
}
