//! What a generator's sitemaps list.

use std::path::Path;

use foldhash::HashSet;

use super::Page;
use crate::address::BaseUrl;
use crate::address::page_key;
use crate::diagnostic::{counted, sample};
use crate::{Diagnostic, address};

#[derive(Default)]
pub struct Sitemap {
    /// Each page's origin, if it is given, and its key with the base path still on it.
    pub locations: Vec<(Option<String>, String)>,
}

impl Sitemap {
    /// A sitemap only gives hints, so one that cannot be read is passed over.
    pub fn read(folder: &Path, files: &[String]) -> Self {
        let mut locations = Vec::new();
        for text in files.iter().filter_map(|file| std::fs::read_to_string(folder.join(file)).ok())
        {
            let urls = text
                .split("<loc>")
                .skip(1)
                .filter_map(|rest| rest.split_once("</loc>"))
                .map(|(url, _)| url.trim());
            let pages = urls
                .filter(|url| !url.ends_with(".xml"))
                .filter_map(|url| address::split("/", &htmlize::unescape(url)));
            locations.extend(pages.map(|(origin, path)| (origin, page_key(&path))));
        }
        Self { locations }
    }

    /// Hugo and Eleventy leave withdrawn pages in their output, which only the sitemap shows.
    pub fn audit<'a>(
        &self,
        public: impl Iterator<Item = &'a Page>,
        base: Option<&BaseUrl>,
    ) -> Option<Diagnostic> {
        let listed: HashSet<&str> =
            self.locations.iter().flat_map(|(_, key)| address::without_base(key)).collect();
        let omitted: Vec<&str> =
            public.filter(|page| !listed.contains(&*page.key)).map(Page::file).collect();
        if base.is_none() || self.locations.is_empty() || omitted.is_empty() {
            return None;
        }
        let message = format!(
            "the sitemap omits {} that agents can find: {}",
            counted(omitted.len(), "page"),
            sample(omitted)
        );
        Some(Diagnostic::warning(message).help("if they were withdrawn, build into an empty folder; to keep one from agents, give it `search: false` or a `noindex` tag"))
    }
}
