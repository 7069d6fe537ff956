//! Finds where the site is served.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::sitemap::Sitemap;
use crate::address;
use crate::address::BaseUrl;
use crate::address::page_key;
use crate::built::Page;
use crate::source::Config;

/// The base URL, and how it was found.
pub fn find(config: &Config, pages: &[Page], sitemap: &Sitemap) -> Option<(BaseUrl, &'static str)> {
    let given = config.base_url.clone().map(|base| (base, "as given"));
    given
        .or_else(|| Some((from_canonical_links(pages)?, "canonical links")))
        .or_else(|| Some((from_sitemap(pages, sitemap)?, "sitemap")))
}

/// A redirect's canonical link names its target, so it says nothing of the base.
fn from_canonical_links(pages: &[Page]) -> Option<BaseUrl> {
    elect(pages.iter().filter(|page| page.is_visited() && !page.is_not_found_page()).filter_map(
        |page| {
            let canonical = page
                .document
                .metadata
                .canonical
                .as_deref()
                .filter(|url| url.starts_with('/') || url.contains("://"))?;
            let (origin, path) = address::split("/", canonical)?;
            vote(origin, &page_key(&path), &page.key)
        },
    ))
}

fn from_sitemap(pages: &[Page], sitemap: &Sitemap) -> Option<BaseUrl> {
    let keys: HashSet<&str> = pages.iter().map(|page| page.key.as_str()).collect();
    let votes = sitemap.locations.iter().flat_map(|(origin, path)| {
        let full = page_key(path);
        // Any one address may be the home page's, and so the base, unless another lies outside it.
        let holds_all = || sitemap.locations.iter().all(|(_, other)| other.starts_with(path));
        let fits = |key: &&str| keys.contains(key) && (*key != "/" || holds_all());
        let built = address::without_base(&full).filter(fits);
        built.filter_map(|key| vote(origin.clone(), &full, key)).collect::<Vec<_>>()
    });
    elect(votes)
}

/// What precedes a page's own path in its full one.
fn vote(origin: Option<String>, full: &str, key: &str) -> Option<(String, Option<String>)> {
    let path = if key == "/" { full.trim_end_matches('/') } else { full.strip_suffix(key)? };
    Some((path.to_owned(), origin))
}

/// The most frequent; among equals, the shortest path.
fn elect(votes: impl Iterator<Item = (String, Option<String>)>) -> Option<BaseUrl> {
    let mut counts = BTreeMap::new();
    votes.for_each(|vote| *counts.entry(vote).or_insert(0_usize) += 1);
    let ((path, origin), _) = counts
        .into_iter()
        .min_by_key(|((path, _), count)| (std::cmp::Reverse(*count), path.len()))?;
    Some(BaseUrl { origin, path: format!("{}/", address::encode(&path)) })
}
