//! The address of each page as the site itself spells it.

use foldhash::HashMap;

use crate::address;
use crate::built::{Directory, Page, Sitemap};
use crate::paths::{composed, is_html};

pub struct Spellings<'a> {
    /// The path that the sitemap gives for a page.
    listed: HashMap<usize, &'a str>,
    /// Whether the site's links leave off `.html`.
    links_are_bare: bool,
}

impl<'a> Spellings<'a> {
    pub fn survey(directory: &Directory, sitemap: &'a Sitemap) -> Self {
        let paths = sitemap.locations.iter().map(|(_, path)| path.as_str());
        let listed = paths.filter_map(|path| Some((directory.at_path(path)?, path))).collect();
        let has_extension = |page: &Page| is_html(&address::of_file(&page.file));
        let mut votes = 0;
        let first = directory.pages.iter().find(|page| page.is_visited());
        if let Some(home) = first.filter(|_| directory.pages.iter().any(has_extension)) {
            for link in home.links() {
                let path = link.split(['#', '?']).next().unwrap_or_default();
                if directory
                    .target(home, path)
                    .is_some_and(|at| has_extension(&directory.pages[at]))
                {
                    votes += if is_html(path) || path.ends_with('/') { -1 } else { 1 };
                }
            }
        }
        Self { listed, links_are_bare: votes > 0 }
    }

    /// The percent-encoded path below the site root of the page at position `at`.
    pub fn path(&self, at: usize, page: &Page) -> String {
        let path = address::of_file(&page.file);
        let Some(bare) = path.strip_suffix(".html") else { return path };
        let canonical = page.document.metadata.canonical.as_deref();
        let canonical = canonical.and_then(|url| address::split(&path, url)).map(|(_, path)| path);
        let name = composed(&address::decode(bare));
        let ending = |stated: &'_ str| {
            [".html", "", "/"]
                .into_iter()
                .find(|ending| composed(stated).ends_with(&format!("{name}{ending}")))
        };
        let stated =
            canonical.as_deref().and_then(ending).or_else(|| ending(self.listed.get(&at)?));
        format!("{bare}{}", stated.unwrap_or(if self.links_are_bare { "" } else { ".html" }))
    }
}
