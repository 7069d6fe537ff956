//! Which blocks of a page's text stand together in one element, such as a card.

use std::ops::Range;

use super::content::MainContent;
use super::tag::Tag;
use super::text::Text;
use super::tree::{NodeId, widen};

/// An element that holds several blocks, or is an item by its name.
#[derive(Debug)]
pub struct Region {
    blocks: Range<u32>,
    parent: Option<u32>,
    /// Whether it is an article, a list item, a table row or a link.
    pub is_item: bool,
}

#[derive(Debug, Default)]
pub struct Regions {
    /// In the order of the page.
    regions: Vec<Region>,
    /// Each link without text, such as one that covers a card, and the blocks beside it.
    pub bare_links: Vec<(Range<usize>, String)>,
}

impl Region {
    pub fn blocks(&self) -> Range<usize> {
        widen(&self.blocks)
    }
}

impl Regions {
    pub(super) fn find(content: &MainContent, text: &Text) -> Self {
        let tree = content.tree;
        let (mut found, mut open) = (Self::default(), Vec::<(NodeId, u32)>::new());
        for node in content.nodes() {
            let tag = tree.tag(node);
            if tag == Tag::A && content.size(node) == 0 {
                let mut around =
                    tree.ancestors(node).take(3).map(|it| text.blocks_in(&tree.subtree(it)));
                let link =
                    tree.filled_attribute(node, "href").filter(|link| !link.starts_with('#'));
                found
                    .bare_links
                    .extend(link.and_then(|link| Some((around.find(|it| !it.is_empty())?, link))));
            }
            // A link that holds only text is no region.
            let is_card_link =
                tag == Tag::A && tree.subtree(node).any(|it| tree.tag(it).is_block());
            if !is_card_link
                && (!tag.is_block() || matches!(tag, Tag::P | Tag::Pre | Tag::Heading(_)))
            {
                continue;
            }
            let blocks = text.blocks_in(&tree.subtree(node));
            let is_item = matches!(tag, Tag::Article | Tag::Li | Tag::Tr | Tag::A);
            if blocks.len() + usize::from(is_item) >= 2 {
                while open.pop_if(|(outer, _)| !tree.subtree(*outer).contains(&node)).is_some() {}
                let parent = open.last().map(|(_, region)| *region);
                open.push((node, found.regions.len() as u32));
                let blocks = blocks.start as u32..blocks.end as u32;
                found.regions.push(Region { blocks, parent, is_item });
            }
        }
        found
    }

    /// The regions that hold the block, from the innermost outwards.
    pub fn around(&self, block: usize) -> impl Iterator<Item = &Region> {
        let started = self.regions.partition_point(|region| region.blocks().start <= block);
        let latest = self.regions[..started].last();
        std::iter::successors(latest, |region| Some(&self.regions[region.parent? as usize]))
            .filter(move |region| region.blocks().contains(&block))
    }
}
