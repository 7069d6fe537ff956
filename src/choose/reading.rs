//! Gives a page its teasers back for reading, so that it names all its entries as a visitor sees them.

use super::fate::Fate;
use crate::html::{Block, Text};

/// Adds to `text` the teasers of the `whole` page, with the headings that had only teasers below
/// them. Gives the positions of these blocks, which are read but must not be searched.
pub fn restore_teasers(whole: &Text, fates: &[Fate], text: &mut Text) -> Vec<usize> {
    let (mut restored, mut emptied) = (Vec::new(), Vec::<&Block>::new());
    for (block, fate) in whole.blocks().iter().zip(fates) {
        // A heading with only withheld pages below it stays out, as it would hint at them.
        if let Some(level) = block.heading_level().filter(|_| !fate.is_of_another_page()) {
            emptied.retain(|outer| outer.heading_level() < Some(level));
        }
        match fate {
            Fate::Teaser(_) | Fate::Moved(_) => restored.extend(emptied.drain(..).chain([block])),
            Fate::Emptied => emptied.push(block),
            _ => {}
        }
    }
    text.restore(&restored)
}
