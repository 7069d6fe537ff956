//! Finds what a theme repeats around every page without marking it as the site's own.

use foldhash::{HashMap, HashSet};

use super::Details;
use super::fate::Fate;
use crate::built::Page;
use crate::html::Block;
use crate::words::letters;

/// The Markdown of the peripheral blocks that most pages have.
pub struct Frame<'a>(HashSet<&'a str>);

fn markdown<'a>(page: &'a Page, block: &Block) -> &'a str {
    page.markdown()[block.range()].trim_start()
}

impl<'a> Frame<'a> {
    pub fn survey(pages: impl Iterator<Item = &'a Page>) -> Self {
        let (mut counts, mut page_count) = (HashMap::<&str, usize>::default(), 0);
        for page in pages {
            let peripheral = page.document.text.blocks().iter().filter(|block| block.is_peripheral);
            let distinct: HashSet<&str> = peripheral.map(|block| markdown(page, block)).collect();
            distinct.into_iter().for_each(|text| *counts.entry(text).or_default() += 1);
            page_count += 1;
        }
        let is_on_most = |count: usize| count >= 2 && count * 2 > page_count;
        Self(
            counts
                .into_iter()
                .filter(|(_, count)| is_on_most(*count))
                .map(|(text, _)| text)
                .collect(),
        )
    }

    /// Drops the page's blocks that belong to the frame.
    pub fn drop(&self, page: &Page, details: &Details, fates: &mut [Fate]) {
        let text = &page.document.text;
        let site_name =
            page.document.heading.as_deref().filter(|_| details.heading_is_shared).map(letters);
        for (block, fate) in text.blocks().iter().zip(fates) {
            let own_letters = || text.letters(block.range());
            let is_repeated = block.is_peripheral && self.0.contains(markdown(page, block));
            let names_site = block.heading_level() == Some(1)
                && site_name.as_ref().is_some_and(|name| *name == own_letters());
            let is_contact = |to: &str| to.starts_with("mailto:") || to.starts_with("tel:");
            // A sidebar may be the only place that says who the owner is, so the home page keeps its words.
            let is_introduction = page.key == "/"
                && markdown(page, block).split("](").skip(1).all(is_contact)
                && block.heading_level().is_none();
            if names_site
                || (is_repeated && !is_introduction && own_letters() != letters(&details.title))
            {
                *fate = Fate::Frame;
            }
        }
    }
}
