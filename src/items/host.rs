//! What an item takes from the page that it stands in: its address, its section and its words.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::item;
use crate::choose::{Item, Public};
use crate::fields::{Fields, Value};
use crate::html::items::Extract;

/// A text fragment quotes this many words of a title, where they are enough to find it.
const QUOTED_WORDS: usize = 6;
/// A longer heading is a sentence, which says too much that is not true of each item.
const LABEL_CHARS: usize = 50;

/// Whether an item's text stands in a block that gives away a withheld page.
pub fn has_secret(host: &Public, nodes: &Range<usize>) -> bool {
    let whole = &host.page.document.text;
    let blocks = whole.blocks_in(nodes);
    // An item within a line has no block of its own.
    let start = blocks.start.saturating_sub(usize::from(blocks.is_empty()));
    let first = host.secret_blocks.partition_point(|&block| block < start);
    host.secret_blocks.get(first).is_some_and(|&block| block < blocks.end)
}

/// Makes items of the `extracts` of one page, which are in its order, each with its declared fields.
pub fn items<'a>(host: &Public<'a>, extracts: Vec<(Extract, Fields)>) -> Vec<Public<'a>> {
    if extracts.is_empty() {
        return Vec::new();
    }
    let text = &host.text;
    let mut taken = HashMap::default();
    let page = text.source().to_lowercase();
    let make = |(extract, mut fields): (Extract, Fields)| {
        let blocks = text.blocks_in(&extract.nodes);
        let mut labels = headings(host, &extract);
        let section = labels.last().cloned().unwrap_or_default();
        labels.retain(|label| label.chars().count() <= LABEL_CHARS);
        // The home page's title is the site's, and says nothing of an item.
        labels.extend((host.key() != "/").then(|| host.details.title.clone()));
        // A list of publications may have its years only as headings.
        let year =
            Some(section.clone()).filter(|it| crate::fields::date::stated(it).as_ref() == Some(it));
        if let Some(date) = extract.date.clone().or(year).filter(|_| fields.get("date").is_none()) {
            fields.set("date", Value::Text(date));
        }
        let start = text.blocks().get(blocks.start).map_or(0, |block| block.range().start);
        let fragment = fragment(&extract, &page[..page.floor_char_boundary(start)]);
        let count: &mut usize = taken.entry(fragment.clone()).or_default();
        *count += 1;
        // A number tells equal fragments apart. Browsers pass over a directive that they do not know.
        let number = if *count > 1 { format!("&n={count}") } else { String::new() };
        let path = fields
            .text("url")
            .map_or_else(|| format!("{}#{fragment}{number}", host.path), String::from);
        let title = fields.text("title").map_or(extract.title, String::from);
        let item = Item { nodes: extract.nodes, section, labels, fields, ..Item::default() };
        item::new(host, title, path, extract.text, item)
    };
    extracts.into_iter().map(make).collect()
}

/// An id, or else a text fragment that nothing in the `earlier` text of the page matches.
fn fragment(extract: &Extract, earlier: &str) -> String {
    let words = |text: &str, most| Vec::from_iter(text.split(' ').take(most)).join(" ");
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let start = words(&extract.title, QUOTED_WORDS);
    match &extract.anchor {
        Some(id) => crate::address::encode(id),
        None if !earlier.contains(&start.to_lowercase()) => format!(":~:text={}", encoded(&start)),
        None if extract.after_title.is_empty() => format!(":~:text={}", encoded(&extract.title)),
        None => format!(
            ":~:text={},-{}",
            encoded(&extract.title),
            encoded(&words(&extract.after_title, 3))
        ),
    }
}

/// The text of the headings above an item, as far as its page has kept them.
fn headings(host: &Public, extract: &Extract) -> Vec<String> {
    let text = &host.text;
    let blocks = extract.above.iter().filter_map(|nodes| text.blocks_in(nodes).next());
    let below_title = blocks.filter(|&block| host.title_block != Some(block));
    let lines = below_title.map(|block| text.plain(text.blocks()[block].range()));
    lines.map(|line| line.trim_start_matches(['-', '#', ' ']).to_owned()).collect()
}

/// The items of each page, by that page's file.
pub fn by_page<'i, 'a>(items: &'i [Public<'a>]) -> HashMap<&'a str, Vec<&'i Public<'a>>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::default();
    items.iter().for_each(|item| groups.entry(item.page.file()).or_default().push(item));
    groups
}

/// Takes each item's text out of what its page is searched by, so that one match gives one result.
pub fn hand_over(pages: &mut [Public], items: &[Public]) {
    let by_page = by_page(items);
    for page in pages {
        let Some(items) = by_page.get(page.page.file()) else { continue };
        let (text, mut given) = (&page.text, HashSet::default());
        let placed = |public: &&Public| {
            let item =
                public.item.as_ref().filter(|it| !it.is_double || it.declared_by.is_empty())?;
            Some((text.blocks_in(&item.nodes), public.text.all_letters()))
        };
        let placed: Vec<_> = items.iter().filter_map(placed).collect();
        for (at, (blocks, _)) in placed.iter().enumerate() {
            if blocks.is_empty() {
                continue;
            }
            // The next items may be further lines of this item's last block. A block is handed over
            // only if these items hold all of its text.
            let lines =
                placed[at + 1..].iter().take_while(|(next, _)| *next == (blocks.end..blocks.end));
            let own: String =
                placed[at..=at].iter().chain(lines).map(|(_, it)| it.as_str()).collect();
            let is_held = |&block: &usize| {
                let pieces =
                    text.readable(text.blocks()[block].range()).flat_map(|it| it.split('|'));
                pieces.map(crate::words::letters).all(|piece| own.contains(&piece))
            };
            given.extend(blocks.clone().filter(is_held));
        }
        // The items are found by the heading above them too.
        for (index, block) in text.blocks().iter().enumerate().rev() {
            if block.heading_level().is_some() && given.contains(&(index + 1)) {
                given.insert(index);
            }
        }
        given.extend(&page.unsearched);
        page.unsearched = given.into_iter().collect();
        page.unsearched.sort_unstable();
        page.has_items = true;
        placed
            .iter()
            .flat_map(|(it, _)| [it.start, it.end])
            .for_each(|at| page.text.mark_border(at));
    }
}
