//! What a generator's sitemaps list.

use super::host::HostFile;
use crate::address;
use crate::paths::split_name;

#[derive(Default)]
pub struct Sitemap {
    /// Each page's origin, if it is given, and its decoded path with the base path still on it.
    pub locations: Vec<(Option<String>, String)>,
    /// The folders that hold a sitemap. Each speaks only for the pages below it.
    folders: Vec<String>,
}

impl Sitemap {
    pub fn is_named_like_one(path: &str) -> bool {
        path.ends_with(".xml") && split_name(path).1.contains("sitemap")
    }

    /// Reads the sitemaps at `paths` and those that they name. If one of them cannot be read, the
    /// rest speak for no folder, since the missing one may list any page.
    pub fn read(mut paths: Vec<String>, open: impl Fn(&str) -> Option<HostFile>) -> Self {
        let folders = paths.iter().map(|path| split_name(path).0.to_owned()).collect();
        let mut sitemap = Self { locations: Vec::new(), folders };
        let mut done = 0;
        while let Some(path) = paths.get(done) {
            done += 1;
            let text = open(path).map_or_default(|file| file.text);
            let is_index = text.contains("<sitemapindex");
            for rest in text.split("<loc>").skip(1) {
                let url = rest.split("</loc>").next().unwrap_or_default().trim();
                let url = url.trim_start_matches("<![CDATA[").trim_end_matches("]]>");
                let Some(location) = address::split("/", &htmlize::unescape(url)) else { continue };
                if !is_index {
                    sitemap.locations.push(location);
                    continue;
                }
                let mut endings = address::without_base(&location.1).map(|path| &path[1..]);
                let is_readable = |path: &&str| {
                    paths.iter().any(|it| it == path)
                        || open(path).is_some_and(|it| it.text.contains("<loc>"))
                };
                match endings.find(is_readable).map(str::to_owned) {
                    Some(part) if paths.contains(&part) => {}
                    Some(part) => paths.push(part),
                    None => sitemap.folders.clear(),
                }
            }
        }
        sitemap
    }

    /// Whether the page at `file` should be in it.
    pub fn speaks_for(&self, file: &str) -> bool {
        crate::paths::folders_of(file).any(|folder| self.folders.iter().any(|own| own == folder))
    }
}
