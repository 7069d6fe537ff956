//! Finds where a page presents another: a block that names it, and the blocks that go with that.
//! Teasers, cards, lines of an archive and the chapters of a print page are all mentions.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::catalogue::Catalogue;
use super::listing_address::has_listing_address;
use crate::built::Page;
use crate::html::{Block, BlockKind};

/// A title comes within this many letters from the start of its line or card, after a date or a tag.
const LEAD_IN_LETTERS: usize = 60;
const TITLE_BYTES: usize = 400;
/// A block of this many letters is a summary rather than a label.
pub const PROSE_LETTERS: usize = 25;
const NAMESAKES_TRIED: usize = 8;
/// A title's own text starts within this many blocks.
pub const NEAR_BLOCKS: usize = 4;

pub struct Mention {
    /// The position of the page that it presents.
    pub target: usize,
    /// The block that names that page.
    pub lead: usize,
    /// The lead and what goes with it.
    pub blocks: Range<usize>,
    /// Whether the blocks have an element of their own. If not, they are all up to the next lead.
    pub is_boxed: bool,
    /// Whether the lead has the page's title, and not just a link such as "Read more".
    pub is_titled: bool,
    pub is_linked: bool,
}

/// How surely a block opens a mention. A weaker lead may stand within a stronger one's card.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Link,
    Title,
    Heading,
}

fn strength(block: &Block, least: Strength) -> Strength {
    if block.heading_level().is_some() { Strength::Heading } else { least }
}

struct Lead {
    strength: Strength,
    is_titled: bool,
    /// The pages that it may name.
    targets: Vec<usize>,
    is_linked: bool,
}

struct Finder<'a> {
    catalogue: &'a Catalogue<'a>,
    at: usize,
    page: &'a Page,
    blocks: &'a [Block],
    leads: BTreeMap<usize, Lead>,
}

/// The mentions on the page `at`, in order. They do not overlap.
pub fn find(catalogue: &Catalogue, at: usize) -> Vec<Mention> {
    let page = catalogue.page(at);
    let blocks = page.document.text.blocks();
    let mut finder = Finder { catalogue, at, page, blocks, leads: BTreeMap::new() };
    let gathers = catalogue.gathers(page);
    let linking = blocks.iter().enumerate();
    finder.leads =
        linking.filter_map(|(at, it)| Some((at, finder.link_lead(it, gathers)?))).collect();
    // Any short block may be a card's title, but only on a page that has cards.
    let has_cards =
        gathers || !finder.leads.is_empty() || !page.document.regions.bare_links.is_empty();
    for (index, block) in blocks.iter().enumerate() {
        let is_open = finder.leads.get(&index).is_none_or(|lead| !lead.is_titled);
        if is_open && (has_cards || block.heading_level().is_some()) {
            finder.leads.extend(finder.title_lead(block).map(|lead| (index, lead)));
        }
    }
    let mut strongest_first: Vec<_> = finder.leads.iter().collect();
    strongest_first.sort_by_key(|(_, lead)| Reverse(lead.strength));
    let (mut mentions, mut is_taken) = (Vec::new(), vec![false; blocks.len()]);
    for (&index, lead) in strongest_first {
        let mention = (!is_taken[index]).then(|| finder.mention(index, lead, &is_taken)).flatten();
        mention.iter().for_each(|mention| is_taken[mention.blocks.clone()].fill(true));
        mentions.extend(mention);
    }
    mentions.sort_by_key(|mention| mention.lead);
    mentions
}

impl Finder<'_> {
    fn letters(&self, range: Range<usize>) -> String {
        self.page.document.text.letters(range)
    }

    /// The block as a lead, if it opens with a link to another page or ends with one.
    fn link_lead(&self, block: &Block, gathers: bool) -> Option<Lead> {
        let (catalogue, range) = (self.catalogue, block.range());
        let mut other_link = None;
        let links = self.page.document.text.links(block).take(NEAR_BLOCKS);
        for link in links.filter(|link| {
            !link.target.contains('#') && link.whole.start < range.start + TITLE_BYTES
        }) {
            let Some(target) = catalogue.directory.target(self.page, link.target) else { continue };
            let is_tag =
                has_listing_address(&catalogue.page(target).key) && !catalogue.is_secret[target];
            let before = self.letters(range.start..link.whole.start).len();
            if target == self.at || is_tag || before > LEAD_IN_LETTERS {
                continue;
            }
            let is_titled = catalogue.is_title(target, &self.letters(link.label));
            let lead = |least| Lead {
                strength: strength(block, least),
                is_titled,
                targets: vec![target],
                is_linked: true,
            };
            if is_titled {
                return Some(lead(Strength::Title));
            }
            // "Read more" may close the summary's own paragraph.
            if (gathers || before == 0) && self.letters(link.whole.end..range.end).is_empty() {
                other_link = Some(lead(Strength::Link));
            }
        }
        other_link
    }

    /// The block as a lead, if it is another page's title and no more.
    fn title_lead(&self, block: &Block) -> Option<Lead> {
        let may_be_title = block.kind != BlockKind::Code && block.range().len() < TITLE_BYTES;
        let namesakes = self.catalogue.titled(&may_be_title.then(|| self.letters(block.range()))?);
        if namesakes.is_empty() || namesakes.binary_search(&self.at).is_ok() {
            return None;
        }
        let secret =
            namesakes.iter().filter(|&&at| self.catalogue.is_secret[at]).take(NAMESAKES_TRIED);
        let targets = secret.chain(namesakes.iter().take(NAMESAKES_TRIED)).copied().collect();
        Some(Lead {
            strength: strength(block, Strength::Title),
            is_titled: true,
            targets,
            is_linked: false,
        })
    }

    fn mention(&self, index: usize, lead: &Lead, is_taken: &[bool]) -> Option<Mention> {
        let is_rival = |other: usize| {
            let rival = self.leads.get(&other).filter(|it| it.strength >= lead.strength);
            let outranks =
                |level| self.blocks[index].heading_level().is_none_or(|own| level <= own);
            let is_same = |rival: &Lead| rival.targets.iter().any(|it| lead.targets.contains(it));
            other != index
                && (is_taken[other]
                    || rival.is_some_and(|rival| {
                        !is_same(rival) && (rival.is_linked || lead.strength < Strength::Heading)
                    })
                    || self.blocks[other].heading_level().is_some_and(outranks))
        };
        let boxed = self.box_of(index, &is_rival);
        let blocks = boxed.clone().unwrap_or_else(|| {
            let end =
                self.page.document.regions.around(index).find(|it| it.blocks().end > index + 1);
            let end = end.map_or(self.blocks.len(), |region| region.blocks().end);
            index..(index + 1..end).find(|&other| is_rival(other)).unwrap_or(end)
        });
        let linked =
            if lead.is_linked { Some(lead.targets[0]) } else { self.linked(index, &blocks) };
        // Without a link, only the text shows that a title is meant as one.
        let echoes = |&target: &usize| {
            let following = self.blocks[index + 1..blocks.end].iter().take(NEAR_BLOCKS);
            let count =
                following.filter(|it| self.catalogue.repeats(self.page, it, target)).count();
            (count > 0).then_some((count, !self.catalogue.is_secret[target], target))
        };
        let target = linked.or_else(|| Some(lead.targets.iter().filter_map(echoes).max()?.2))?;
        let (is_boxed, is_titled, is_linked) = (boxed.is_some(), lead.is_titled, linked.is_some());
        Some(Mention { target, lead: index, blocks, is_boxed, is_titled, is_linked })
    }

    /// The element that is about the lead alone. It ends with an item, or once it holds a summary.
    fn box_of(&self, index: usize, is_rival: &dyn Fn(usize) -> bool) -> Option<Range<usize>> {
        let length = |index: usize| self.letters(self.blocks[index].range()).len();
        let mut found = None;
        for region in self.page.document.regions.around(index) {
            let blocks = region.blocks();
            // A picture's description may be long, and comes before a card's title.
            let is_picture =
                |at: &usize| self.page.markdown()[self.blocks[*at].range()].contains("![");
            let mut lead_in = (blocks.start..index).filter(|at| !is_picture(at)).map(length);
            let has_room = lead_in
                .try_fold(0, |sum, more| Some(sum + more).filter(|sum| *sum <= LEAD_IN_LETTERS));
            if index - blocks.start > 2 * NEAR_BLOCKS
                || has_room.is_none()
                || blocks.clone().any(is_rival)
            {
                break;
            }
            found = Some(blocks.clone());
            if region.is_item || (index + 1..blocks.end).any(|other| length(other) >= PROSE_LETTERS)
            {
                break;
            }
        }
        found
    }

    /// The page that the title at `index` names, if a link among or beside `blocks` leads there.
    fn linked(&self, index: usize, blocks: &Range<usize>) -> Option<usize> {
        let (text, title) = (&self.page.document.text, self.letters(self.blocks[index].range()));
        let within =
            self.blocks[blocks.clone()].iter().take(3 * NEAR_BLOCKS).flat_map(|it| text.links(it));
        let bare = self.page.document.regions.bare_links.iter();
        let bare =
            bare.filter(|(beside, _)| beside.start < blocks.end && blocks.start < beside.end);
        let links = within
            .map(|link| link.target)
            .filter(|it| !it.contains('#'))
            .chain(bare.map(|(_, link)| &**link));
        let mut targets = links.filter_map(|link| self.catalogue.directory.target(self.page, link));
        targets.find(|&target| self.catalogue.is_title(target, &title))
    }
}
