//! A page for each tag, and one that lists them.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::page::{PageId, PlannedPage};
use super::routes::Routes;
use crate::address::Address;
use crate::paths::{composed, join};

/// Keeps a folder name within what file systems allow.
const SLUG_CHARS: usize = 48;

/// Adds those of one language, below its `folder`. Tags that differ only in letter case are one
/// tag, spelt as its first page spells it.
pub fn add_pages(
    pages: &mut Vec<PlannedPage>,
    routes: &mut Routes,
    title: &str,
    language: &str,
    folder: &str,
) {
    let folder = join(folder, "tags");
    let is_listed = |id: &PageId| pages[*id].is_listed() && pages[*id].language == language;
    let mut order: Vec<PageId> = (0..pages.len()).filter(is_listed).collect();
    order.sort_by_key(|id| std::cmp::Reverse(pages[*id].age_key()));
    let mut tags: BTreeMap<String, (String, Vec<PageId>)> = BTreeMap::new();
    for id in order {
        for name in &pages[id].meta.tags {
            let (_, members) = tags.entry(key(name)).or_insert_with(|| (name.clone(), Vec::new()));
            if members.last() != Some(&id) {
                members.push(id);
            }
        }
    }
    let mut slugs = Slugs(tags.keys().filter(|key| slug(key) == **key).cloned().collect());
    let mut tag_pages = BTreeMap::new();
    for (key, (name, members)) in tags {
        let address = Address::of_folder(&join(&folder, &slugs.unique(&key)));
        let listing = PlannedPage::generated(address, &name, "tag", language);
        tag_pages.extend(add_listing(listing, members, pages, routes).map(|id| (key, id)));
    }
    for page in pages.iter_mut().filter(|page| page.language == language) {
        let mut seen = HashSet::default();
        let ids = page.meta.tags.iter().filter_map(|name| tag_pages.get(&key(name)));
        page.tags = ids.copied().filter(|id| seen.insert(*id)).collect();
    }
    if !tag_pages.is_empty() {
        let index = PlannedPage::generated(Address::of_folder(&folder), title, "tags", language);
        let index = add_listing(index, tag_pages.values().copied().collect(), pages, routes);
        tag_pages.values().for_each(|id| pages[*id].parent = index);
    }
}

/// Where the owner wrote the page at the listing's address, that page does the listing.
fn add_listing(
    listing: PlannedPage,
    members: Vec<PageId>,
    pages: &mut Vec<PlannedPage>,
    routes: &mut Routes,
) -> Option<PageId> {
    let layout = listing.layout.clone();
    let id = routes.add(listing, pages)?;
    pages[id].members = members;
    if pages[id].text_of("layout").is_none() {
        pages[id].layout = layout;
    }
    Some(id)
}

fn key(name: &str) -> String {
    composed(name).to_lowercase()
}

/// The slugs in use, starting with the tags that are their own slug.
struct Slugs(HashSet<String>);

impl Slugs {
    fn unique(&mut self, key: &str) -> String {
        let slug = slug(key);
        if slug == key || (!slug.is_empty() && self.0.insert(slug.clone())) {
            return slug;
        }
        let hash = xxhash_rust::xxh3::xxh3_64(key.as_bytes()) as u32;
        format!("{slug}-{hash:08x}").trim_start_matches('-').to_owned()
    }
}

/// Spells out the signs that tell `C`, `C#` and `C++` apart.
pub fn slug(key: &str) -> String {
    let spelt = key.replace('+', " plus ").replace('#', " sharp ");
    let spelt = spelt.strip_prefix('.').map_or(spelt.clone(), |rest| format!("dot {rest}"));
    let is_separator =
        |c: char| !c.is_alphanumeric() && !unicode_normalization::char::is_combining_mark(c);
    let words: Vec<&str> = spelt.split(is_separator).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(SLUG_CHARS).collect()
}
