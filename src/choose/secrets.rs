//! Takes a withheld page's title and text off the public pages that present it.
//!
//! Text that two pages share belongs to the one under whose title it stands. So a public page
//! loses text only where it mentions a withheld page, and never because a withheld page, such as a
//! print version or a draft of its next edition, repeats it.

use std::ops::Range;

use super::catalogue::Catalogue;
use super::fate::Fate;
use super::mentions::{Mention, NEAR_BLOCKS, PROSE_LETTERS};
use crate::built::Page;
use crate::html::{Block, Link, is_byline};

struct Scrubber<'a> {
    catalogue: &'a Catalogue<'a>,
    at: usize,
    page: &'a Page,
    blocks: &'a [Block],
    /// All those of the page, of public pages too.
    mentions: &'a [Mention],
}

/// Settles the fate of each block on the page `at` that belongs to a withheld page.
pub fn scrub(catalogue: &Catalogue, at: usize, mentions: &[Mention], fates: &mut [Fate]) {
    let page = catalogue.page(at);
    let scrubber = Scrubber { catalogue, at, page, blocks: page.document.text.blocks(), mentions };
    let mut chapters = Vec::new();
    for mention in mentions.iter().filter(|it| catalogue.is_secret[it.target]) {
        let repeated = scrubber.repeated(mention);
        if scrubber.owns(mention, &repeated) {
            continue;
        }
        let teaser = scrubber.teaser(mention, repeated.last().copied());
        teaser.chain(repeated).for_each(|index| fates[index] = Fate::Secret(mention.target));
        chapters.extend((!mention.is_linked).then_some(mention.target));
    }
    // A print page also lists its chapters.
    for (index, fate) in fates.iter_mut().enumerate().filter(|_| !chapters.is_empty()) {
        let mut named = catalogue.titled(&scrubber.letters(index)).iter();
        if let Some(&chapter) = named.find(|it| chapters.contains(it)) {
            *fate = Fate::Secret(chapter);
        }
    }
}

impl Scrubber<'_> {
    fn letters(&self, index: usize) -> String {
        self.page.document.text.letters(self.blocks[index].range())
    }

    fn is_prose(&self, index: usize) -> bool {
        self.letters(index).len() >= PROSE_LETTERS
    }

    fn has_heading(&self, mention: &Mention) -> bool {
        self.blocks[mention.lead].heading_level().is_some()
    }

    /// The blocks in and after a mention that repeat its page, for as long as they go on doing so.
    fn repeated(&self, mention: &Mention) -> Vec<usize> {
        let repeats = |index: usize| {
            self.blocks
                .get(index)
                .is_some_and(|it| self.catalogue.repeats(self.page, it, mention.target))
        };
        let opens_another = |index: usize| {
            let found = self.mentions.binary_search_by_key(&index, |other| other.lead);
            found.is_ok_and(|other| self.mentions[other].is_titled) && !repeats(index + 1)
        };
        // A summary may come before a "Read more" that is the only link to its page.
        let before = if !mention.is_titled && self.catalogue.gathers(self.page) { 2 } else { 0 };
        let mut index = mention.blocks.start.min(mention.lead.saturating_sub(before));
        let (mut found, mut end) = (Vec::new(), mention.blocks.end);
        while index < end && !(index > mention.lead && opens_another(index)) {
            // Outside the mention a short label does not count, as the withheld page may have it by chance.
            let is_telling =
                || mention.blocks.contains(&index) || self.is_prose(index) || repeats(index + 1);
            if index != mention.lead && repeats(index) && is_telling() {
                found.push(index);
                let is_closed = mention.is_boxed && mention.is_linked;
                end = if is_closed {
                    end
                } else {
                    end.max(index + NEAR_BLOCKS).min(self.blocks.len())
                };
            }
            index += 1;
        }
        let is_summary = !mention.is_titled && self.is_prose(mention.lead) && repeats(mention.lead);
        found.extend(is_summary.then_some(mention.lead));
        found
    }

    /// Whether the `repeated` blocks are this page's own, and the withheld page is the copy.
    fn owns(&self, mention: &Mention, repeated: &[usize]) -> bool {
        let is_card = self.has_heading(mention) || mention.is_boxed;
        if mention.is_titled && (is_card || self.catalogue.gathers(self.page)) {
            return false;
        }
        let secret = &self.catalogue.page(mention.target).document.text;
        let is_own_title = |block: &Block| {
            let titled = || self.catalogue.titled(&secret.letters(block.range()));
            block.heading_level().is_some() && titled().contains(&self.at)
        };
        let size: usize = repeated.iter().map(|&index| self.blocks[index].range().len()).sum();
        let is_more_than_summary = repeated.len() > 1 || self.page.meta.is_some();
        (size * 2 > self.page.markdown().len() && is_more_than_summary)
            || (size > 0 && secret.blocks().iter().any(is_own_title))
    }

    /// The blocks that make up a teaser. A summary written for listings, or that of an encrypted
    /// page, stands on no page that we can read, so only its place shows what it is.
    fn teaser(&self, mention: &Mention, last_repeated: Option<usize>) -> Range<usize> {
        let Mention { lead, blocks: Range { start, end }, .. } = *mention;
        if !mention.is_titled || self.is_in_sentence(mention) {
            return 0..0;
        }
        let secret = self.catalogue.page(mention.target);
        // A button that leads to "Contact" may stand among the page's own words, but a post does not.
        let is_entry = self.has_heading(mention)
            || self.catalogue.details[mention.target].date.is_some()
            || secret.key.matches('/').count() > 1
            || secret.document.metadata.is_encrypted;
        let is_list = || {
            let opens_page = start <= NEAR_BLOCKS && !(0..start).any(|index| self.is_prose(index));
            self.catalogue.gathers(self.page) || opens_page || self.previous(mention).is_some()
        };
        let summary = (lead + 1..end).find(|&index| self.is_prose(index));
        let last = match last_repeated {
            _ if !mention.is_linked => last_repeated.unwrap_or(lead).min(end - 1),
            _ if mention.is_boxed || (is_entry && self.is_followed(mention)) => end - 1,
            Some(last) => last.clamp(lead, end - 1),
            None if is_entry && !self.is_one_line(mention) && is_list() => {
                summary.unwrap_or(end - 1)
            }
            None => lead,
        };
        let is_label =
            |index: &usize| is_byline(&self.page.document.text.opening(&self.blocks[*index]));
        let labels = (last + 1..end).take_while(is_label).count();
        (if is_entry || last > lead { start } else { lead })..last + 1 + labels
    }

    /// Whether the lead is the whole entry: it holds a summary, or follows an entry of one block.
    fn is_one_line(&self, mention: &Mention) -> bool {
        let title = crate::words::letters(&self.catalogue.details[mention.target].title);
        self.letters(mention.lead).len() >= title.len() + PROSE_LETTERS
            || self.previous(mention).is_some_and(|previous| previous.blocks.len() == 1)
    }

    /// The entry that comes right before it.
    fn previous(&self, mention: &Mention) -> Option<&Mention> {
        let earlier = &self.mentions[..self.mentions.partition_point(|it| it.lead < mention.lead)];
        earlier.last().filter(|it| it.is_titled && it.blocks.end == mention.blocks.start)
    }

    /// Whether another entry like it comes right after it.
    fn is_followed(&self, mention: &Mention) -> bool {
        let next = self.mentions.get(self.mentions.partition_point(|it| it.lead <= mention.lead));
        next.is_some_and(|next| {
            next.is_titled && next.blocks.start == mention.blocks.end && !self.is_in_sentence(next)
        })
    }

    /// Whether the lead is a sentence of the author's that has a link in it, and no teaser's line.
    fn is_in_sentence(&self, mention: &Mention) -> bool {
        let (text, block) = (&self.page.document.text, &self.blocks[mention.lead]);
        let leads_there = |link: &Link| {
            self.catalogue.directory.target(self.page, link.target) == Some(mention.target)
        };
        let Some(link) = text.links(block).find(leads_there) else { return false };
        let before: String = text.readable(block.range().start..link.whole.start).collect();
        let after =
            text.source()[link.whole.end..block.range().end].trim_start_matches(['*', ' ', ',']);
        let follows_words = before.trim_end_matches(['*', ' ', ':']).ends_with(char::is_alphabetic);
        block.heading_level().is_none()
            && ((follows_words && !is_byline(&before)) || after.starts_with(char::is_lowercase))
    }
}
