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
use crate::html::{Block, is_byline};

pub struct Scrubber<'a> {
    pub catalogue: &'a Catalogue<'a>,
    pub at: usize,
    /// All those of the page, of public pages too.
    pub mentions: &'a [Mention],
}

impl Scrubber<'_> {
    fn page(&self) -> &Page {
        self.catalogue.page(self.at)
    }

    fn blocks(&self) -> &[Block] {
        self.page().document.text.blocks()
    }

    fn letters(&self, index: usize) -> String {
        self.page().document.text.letters(self.blocks()[index].range())
    }

    pub fn scrub(&self, fates: &mut [Fate]) {
        let of_secrets = self.mentions.iter().filter(|it| self.catalogue.is_secret[it.target]);
        let mut presented = Vec::new();
        for mention in of_secrets {
            let repeated = self.repeated(mention);
            if self.owns(mention, &repeated) {
                continue;
            }
            let summary = self.summary(mention, repeated.last().copied());
            // A heading is the page's title, or the author's own words around a link.
            let is_heading = self.blocks()[mention.lead].heading_level().is_some();
            let lead =
                (mention.is_titled && (is_heading || !mention.is_linked)).then_some(mention.lead);
            for index in repeated.into_iter().chain(summary).chain(lead) {
                fates[index] = Fate::Secret(mention.target);
            }
            presented.extend((!mention.is_linked).then_some(mention.target));
        }
        for (index, fate) in
            fates.iter_mut().enumerate().filter(|(_, fate)| !matches!(fate, Fate::Secret(_)))
        {
            // A print page also lists its chapters.
            let named = || {
                self.catalogue.titled(&self.letters(index)).iter().find(|it| presented.contains(it))
            };
            match (!presented.is_empty()).then(named).flatten() {
                Some(&target) => *fate = Fate::Secret(target),
                None => self.cut_links(index, fate),
            }
        }
    }

    /// The blocks in and after a mention that repeat its page, for as long as they go on doing so.
    fn repeated(&self, mention: &Mention) -> Vec<usize> {
        let (page, blocks) = (self.page(), self.blocks());
        let repeats = |index: usize| self.catalogue.repeats(page, &blocks[index], mention.target);
        let is_others = |index: usize| {
            let found = self.mentions.binary_search_by_key(&index, |other| other.lead);
            found.is_ok_and(|other| {
                self.mentions[other].is_titled && self.mentions[other].target != mention.target
            })
        };
        // A summary may come before a "Read more" that is the only link to its page.
        let reach = if !mention.is_titled && self.catalogue.gathers(page) { 2 } else { 0 };
        let start = mention.blocks.start.min(mention.lead.saturating_sub(reach));
        let (mut found, mut end) = (Vec::new(), mention.blocks.end);
        let mut index = start;
        while index < end
            && !(index > mention.lead
                && is_others(index)
                && !repeats(index + usize::from(index + 1 < blocks.len())))
        {
            // A short heading or label after the mention is on its page by chance.
            let is_inside = mention.blocks.contains(&index);
            if index != mention.lead || !mention.is_titled {
                let is_telling = is_inside
                    || self.letters(index).len() >= PROSE_LETTERS
                    || (index + 1 < blocks.len() && repeats(index + 1));
                if is_telling && repeats(index) {
                    found.push(index);
                    end = end
                        .max(if mention.is_boxed && mention.is_linked {
                            0
                        } else {
                            index + NEAR_BLOCKS
                        })
                        .min(blocks.len());
                }
            }
            index += 1;
        }
        found
    }

    /// Whether the `repeated` blocks are this page's own, and the withheld page is the copy.
    fn owns(&self, mention: &Mention, repeated: &[usize]) -> bool {
        let (page, secret) = (self.page(), &self.catalogue.page(mention.target).document.text);
        let is_own_title = |block: &Block| {
            block.heading_level().is_some()
                && self.catalogue.titled(&secret.letters(block.range())).contains(&self.at)
        };
        // The withheld page shows the text under this page's title.
        let is_attributed = |pair: &[Block]| {
            is_own_title(&pair[0])
                && self.catalogue.repeats(self.catalogue.page(mention.target), &pair[1], self.at)
                && !self.catalogue.gathers(page)
        };
        let size: usize = repeated.iter().map(|&index| self.blocks()[index].range().len()).sum();
        let is_card = self.blocks()[mention.lead].heading_level().is_some()
            || (mention.is_boxed && mention.is_titled);
        let is_body = !is_card
            && size * 2 > page.markdown().len()
            && (repeated.len() > 1 || page.meta.is_some())
            && !(mention.is_titled && self.catalogue.gathers(page));
        let holds_this_page = !mention.is_titled && secret.blocks().iter().any(is_own_title);
        is_body || holds_this_page || (!is_card && secret.blocks().windows(2).any(is_attributed))
    }

    /// The rest of a teaser. A summary written for listings, or that of an encrypted page, stands
    /// on no page that we can read, so only its place shows what it is.
    fn summary(&self, mention: &Mention, last_repeated: Option<usize>) -> Vec<usize> {
        let (page, Range { start, end }) = (self.page(), mention.blocks.clone());
        let is_heading = self.blocks()[mention.lead].heading_level().is_some();
        let is_listing = self.catalogue.gathers(page)
            || self.mentions.iter().filter(|it| it.is_titled).count() > 1;
        if !(mention.is_titled && mention.is_linked) || self.is_in_sentence(mention) {
            return (mention.lead + 1
                ..last_repeated.filter(|_| mention.is_titled).unwrap_or(0).min(end))
                .filter(|&it| self.letters(it).len() < PROSE_LETTERS)
                .collect();
        }
        let secret = self.catalogue.page(mention.target);
        let is_post = self.catalogue.details[mention.target].date.is_some()
            || secret.key.matches('/').count() > 1
            || secret.document.metadata.is_encrypted;
        let first_prose =
            (mention.lead..end).skip(1).find(|&index| self.letters(index).len() >= PROSE_LETTERS);
        let is_followed =
            self.mentions.iter().any(|next| next.is_titled && next.blocks.start == end);
        let end = match last_repeated {
            _ if mention.is_boxed && (is_listing || end - start > 1) => end,
            _ if is_listing && is_followed && (is_post || is_heading) => end,
            Some(last) => last.min(end),
            None if is_listing && (is_post || is_heading) => {
                first_prose.map_or(end, |index| index + 1)
            }
            None => mention.lead,
        };
        let is_label =
            |index: &usize| is_byline(&page.document.text.opening(&self.blocks()[*index]));
        let labels = (end.max(mention.lead + 1)..mention.blocks.end).take_while(is_label);
        (start..end).chain(labels).collect()
    }

    /// Whether the lead is a sentence of the author's that has a link in it, and no teaser's line.
    fn is_in_sentence(&self, mention: &Mention) -> bool {
        let (text, block) = (&self.page().document.text, &self.blocks()[mention.lead]);
        let leads_there = |link: &crate::html::Link| {
            self.catalogue.directory.target(self.page(), link.target) == Some(mention.target)
        };
        let Some(link) = text.links(block).find(leads_there) else { return false };
        let before: String = text.readable(block.range().start..link.whole.start).collect();
        let after =
            text.source()[link.whole.end..block.range().end].trim_start_matches(['*', ' ', ',']);
        let opens_line = !before.trim_end_matches(['*', ' ']).ends_with(char::is_alphabetic);
        !opens_line || after.starts_with(char::is_lowercase)
    }

    /// Takes out each link that gives a title or heading of a withheld page. If little else is
    /// left, as in "Previous:", the whole block goes.
    fn cut_links(&self, index: usize, fate: &mut Fate) {
        let (catalogue, page) = (self.catalogue, self.page());
        let (text, block) = (&page.document.text, &self.blocks()[index]);
        let (mut cuts, mut last) = (Vec::<Range<usize>>::new(), None);
        for link in text.links(block).filter(|link| catalogue.may_lead_to_secret(link.target)) {
            let Some(target) = catalogue.directory.target(page, link.target) else { continue };
            let (label, secret) = (text.letters(link.label), &catalogue.page(target).document.text);
            let is_heading =
                |it: &Block| it.heading_level().is_some() && secret.letters(it.range()) == label;
            if catalogue.is_secret[target]
                && cuts.last().is_none_or(|cut| cut.end <= link.whole.start)
                && (catalogue.holds_title(target, &label) || secret.blocks().iter().any(is_heading))
            {
                cuts.push(link.whole);
                last = Some(target);
            }
        }
        let Some(target) = last.filter(|_| fate.is_kept() || matches!(fate, Fate::Moved(_))) else {
            return;
        };
        let starts = [block.range().start].into_iter().chain(cuts.iter().map(|cut| cut.end));
        let ends = cuts.iter().map(|cut| cut.start).chain([block.range().end]);
        let left: Vec<String> =
            starts.zip(ends).map(|(start, end)| text.readable(start..end).collect()).collect();
        let is_label = |piece: &String| {
            is_byline(piece)
                || piece.split_whitespace().filter(|it| it.contains(char::is_alphabetic)).count()
                    == 0
                || (piece.trim_end().ends_with(':') && piece.len() < PROSE_LETTERS)
        };
        let is_repeated = left.iter().all(|piece| {
            is_label(piece)
                || (piece.len() >= PROSE_LETTERS
                    && super::wording::pieces(piece).any(|it| {
                        it.len() >= super::wording::SENTENCE_BYTES
                            && catalogue.wordings[target].has(it)
                    }))
        });
        *fate = if is_repeated { Fate::Secret(target) } else { Fate::Cut(cuts) };
    }
}
