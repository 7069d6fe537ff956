//! Drops the teasers of public pages. A block goes only if the page that it announces has every
//! sentence of it, or gets the block as text of its own. So no word of the author's is lost.

use std::ops::Range;

use super::catalogue::Catalogue;
use super::fate::Fate;
use super::listing_address::has_listing_address;
use super::mentions::Mention;
use super::wording::pieces;
use crate::built::Page;
use crate::fields::date::has_year;
use crate::html::{Block, Link, Piece, is_byline};
use crate::parallel;
use crate::words::letters;

/// What a block of a teaser says beyond the page that it announces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Adds {
    Nothing,
    Date,
    Words,
    /// A heading or a relative link, which would be wrong on another page.
    Immovable,
}

/// `mentions` are those of public pages on the page `at`.
pub fn drop(catalogue: &Catalogue, at: usize, mentions: &[&Mention], fates: &mut [Fate]) {
    let page = catalogue.page(at);
    let is_list = catalogue.gathers(page) || (page.document.is_link_list && page.meta.is_none());
    let blocks = page.document.text.blocks();
    let markdown = |index: usize| page.markdown()[blocks[index].range()].trim_start();
    let additions = |mention: &&Mention| -> Vec<Adds> {
        // A mention without the title stays, and only helps to tell what kind of page this is.
        let own = blocks[mention.blocks.clone()].iter().filter(|_| mention.is_titled || !is_list);
        own.map(|block| addition(catalogue, page, block, mention.target)).collect()
    };
    // One page may mention every other, so its mentions are spread over the threads too.
    let additions: Vec<Vec<Adds>> = parallel::map(mentions, additions);
    let each = mentions.iter().zip(&additions).flat_map(|(it, adds)| it.blocks.clone().zip(adds));
    let size: usize =
        each.filter(|(_, adds)| **adds <= Adds::Date).map(|(at, _)| blocks[at].range().len()).sum();
    let is_mostly_teasers = size * 2 > page.markdown().len()
        && (mentions.len() > 2 || catalogue.details[at].date.is_none());
    let gathers = is_list || is_mostly_teasers;

    let is_card = |it: &Mention| {
        let is_row = markdown(it.lead).starts_with('|');
        it.is_titled && it.is_boxed && it.is_linked && it.blocks.len() > 1 && !is_row
    };
    // Only several cards make a grid. A lone box with a link may be about anything, such as a
    // paper's authors.
    let is_grid = mentions.iter().filter(|it| is_card(it)).count()
        > usize::from(!catalogue.gathers(page)) + 1;

    for ((number, mention), additions) in mentions.iter().enumerate().zip(additions) {
        let is_card = is_card(mention);
        let most = additions.iter().copied().max().unwrap_or(Adds::Nothing);
        // In an article, a link to another page or a section that it shares is the author's own.
        if !mention.is_titled || !(gathers || (is_card && most == Adds::Nothing)) {
            continue;
        }
        let has_heading = blocks[mention.lead].heading_level().is_some();
        let is_own = belongs_to_page(catalogue, page, mention);
        let is_entry = (is_card && !is_own && (has_heading || is_grid))
            || (mention.is_boxed && has_listing_address(&page.key));
        let goes_whole = most <= Adds::Date || (most == Adds::Words && is_entry);
        for (index, adds) in mention.blocks.clone().zip(additions) {
            fates[index] = match adds {
                // What stays on this page needs its title and its date.
                Adds::Nothing if !goes_whole && index == mention.lead => continue,
                Adds::Nothing => Fate::Teaser(mention.target),
                _ if goes_whole => Fate::Moved(mention.target),
                _ => continue,
            };
        }
        if goes_whole && is_card && mentions.len() > 1 {
            for index in rest_of_card(page, mentions, number) {
                let is_label = blocks[index].heading_level().is_none()
                    && addition(catalogue, page, &blocks[index], mention.target) == Adds::Nothing;
                if is_label {
                    fates[index] = Fate::Teaser(mention.target);
                }
            }
        }
    }
}

/// Whether a `mention` only looks like a card. A line of news whose sentence goes on after the link
/// is none, and neither is a section that has the title of a page at the top of the site.
fn belongs_to_page(catalogue: &Catalogue, page: &Page, mention: &Mention) -> bool {
    let (text, target) = (&page.document.text, catalogue.page(mention.target));
    let lead = &text.blocks()[mention.lead];
    match text.links(lead).next() {
        Some(link) => {
            let rest = text.source()[link.whole.end..lead.range().end].strip_prefix(' ');
            rest.is_some_and(|it| it.starts_with(char::is_lowercase))
        }
        None => lead.heading_level().is_some() && target.key.rfind('/') == Some(0),
    }
}

/// A card's date and tags may lie outside the box of its title and summary. These are the other
/// blocks of the largest element that holds the mention `number` and no other.
fn rest_of_card(page: &Page, mentions: &[&Mention], number: usize) -> impl Iterator<Item = usize> {
    let own = mentions[number].blocks.clone();
    let start = number.checked_sub(1).map_or(0, |previous| mentions[previous].blocks.end);
    let end = mentions.get(number + 1).map_or(usize::MAX, |next| next.blocks.start);
    let regions = page.document.regions.around(mentions[number].lead).map(|it| it.blocks());
    let card = regions.take_while(|it| start <= it.start && it.end <= end).last();
    card.into_iter().flatten().filter(move |index| !own.contains(index))
}

/// What to cut from a `block` that moves to the page `target`, where links to that page lead nowhere.
/// Their words stay, but a picture or a label such as "Read more" goes.
pub fn own_links(
    catalogue: &Catalogue,
    page: &Page,
    block: &Block,
    target: usize,
) -> Vec<Range<usize>> {
    let (text, mut cuts) = (&page.document.text, Vec::new());
    let leads_there = |link: &Link| catalogue.directory.target(page, link.target) == Some(target);
    for Link { whole, label, .. } in text.links(block).filter(leads_there) {
        let words = &text.source()[label.clone()];
        if words.starts_with("![") || Piece::of(words) == Piece::Label {
            let space = usize::from(text.source()[block.range().start..whole.start].ends_with(' '));
            cuts.push(whole.start - space..whole.end);
        } else {
            cuts.extend([whole.start..label.start, label.end..whole.end]);
        }
    }
    cuts
}

fn addition(catalogue: &Catalogue, page: &Page, block: &Block, target: usize) -> Adds {
    let text = &page.document.text;
    let (mut rest, mut from) = (String::new(), block.range().start);
    let (mut has_own_link, mut can_move) = (false, block.heading_level().is_none());
    for link in text.links(block) {
        let leads_to = catalogue.directory.target(page, link.target);
        let is_label = match leads_to {
            Some(at) if at == target => {
                let is_picture = text.source()[link.label.clone()].starts_with("![");
                // A few words that are a block of their own are a "Read more" in some language.
                let label = &text.source()[link.label.clone()];
                let words = label.split(' ').filter(|it| it.contains(char::is_alphanumeric));
                let is_button = words.count() <= 3
                    && block.heading_level().is_none()
                    && text.letters(block.range()) == letters(label);
                is_picture || is_button || catalogue.is_title(at, &text.letters(link.label))
            }
            // A tag, or the section that the teaser stands in.
            Some(at) => {
                has_listing_address(&catalogue.page(at).key) || catalogue.page(at).key == page.key
            }
            None => false,
        };
        // A link to a repository or a PDF that only the teaser has is a fact like any other.
        let name = link.target.trim_start_matches(['.', '/']);
        has_own_link |= leads_to.is_none()
            && !name.starts_with('#')
            && !catalogue.page(target).markdown().contains(name);
        can_move &=
            leads_to == Some(target) || link.target.starts_with('/') || link.target.contains(':');
        if is_label && link.whole.start >= from {
            rest.extend(text.readable(from..link.whole.start).chain(["\n"]));
            from = link.whole.end;
        }
    }
    rest.extend(text.readable(from..block.range().end));
    let is_title = block.heading_level().is_some() && catalogue.is_title(target, &letters(&rest));
    let own: Vec<&str> =
        pieces(&rest).filter(|it| !is_title && !catalogue.wordings[target].has(it)).collect();
    let is_bare = !has_own_link && (is_byline(&rest) || own.iter().all(|piece| is_byline(piece)));
    let is_new_year = |number: &str| has_year(number) && !catalogue.wordings[target].has(number);
    let mut numbers = own.iter().flat_map(|piece| piece.split(|c: char| !c.is_ascii_digit()));
    let lacks_date = catalogue.details[target].date.is_none() && numbers.any(is_new_year);
    match (is_bare, can_move) {
        (true, _) if !lacks_date => Adds::Nothing,
        (_, false) => Adds::Immovable,
        (true, _) => Adds::Date,
        (false, _) => Adds::Words,
    }
}
