//! Takes out each link that gives the title or a heading of a withheld page, wherever it stands.

use std::ops::Range;

use super::catalogue::Catalogue;
use super::fate::Fate;
use super::mentions::PROSE_LETTERS;
use super::wording::{SENTENCE_BYTES, pieces};
use crate::built::Page;
use crate::html::{Block, is_byline};

pub fn cut(catalogue: &Catalogue, page: &Page, fates: &mut [Fate]) {
    for (block, fate) in page.document.text.blocks().iter().zip(fates) {
        if fate.is_kept() || matches!(fate, Fate::Moved(_) | Fate::Teaser(_)) {
            fate_of(catalogue, page, block).into_iter().for_each(|cut| *fate = cut);
        }
    }
}

/// If little but such links is in the block, as in "Previous: …", the whole of it goes.
fn fate_of(catalogue: &Catalogue, page: &Page, block: &Block) -> Option<Fate> {
    let text = &page.document.text;
    let (mut cuts, mut last) = (Vec::<Range<usize>>::new(), None);
    for link in text.links(block).filter(|link| catalogue.may_lead_to_secret(link.target)) {
        let target = catalogue.directory.target(page, link.target);
        let Some(target) = target.filter(|&at| catalogue.is_secret[at]) else { continue };
        // A link of several lines is a whole entry, whatever it calls the page.
        let is_entry = text.source()[link.label.clone()].contains('\n');
        let (label, secret) = (text.letters(link.label), &catalogue.page(target).document.text);
        let is_heading =
            |it: &Block| it.heading_level().is_some() && secret.letters(it.range()) == label;
        let is_apart = cuts.last().is_none_or(|cut| cut.end <= link.whole.start);
        if is_apart
            && (is_entry
                || catalogue.holds_title(target, &label)
                || secret.blocks().iter().any(is_heading))
        {
            cuts.push(link.whole);
            last = Some(target);
        }
    }
    let target = last?;
    let starts = [block.range().start].into_iter().chain(cuts.iter().map(|cut| cut.end));
    let ends = cuts.iter().map(|cut| cut.start).chain([block.range().end]);
    let rest: Vec<String> =
        starts.zip(ends).map(|(start, end)| text.readable(start..end).collect()).collect();
    let is_label = |part: &String| {
        let is_prefix =
            part.trim_end_matches(['*', ' ']).ends_with(':') && part.len() < PROSE_LETTERS;
        is_prefix || is_byline(part) || !part.contains(char::is_alphabetic)
    };
    let is_quote =
        |piece: &str| piece.len() >= SENTENCE_BYTES && catalogue.wordings[target].has(piece);
    let goes_whole =
        rest.iter().all(is_label) || rest.iter().flat_map(|part| pieces(part)).any(is_quote);
    Some(if goes_whole { Fate::Secret(target) } else { Fate::Cut(cuts) })
}
