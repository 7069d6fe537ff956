//! Finds the page that a link leads to.

use foldhash::HashMap;

use super::Page;
use crate::address::{self, BaseUrl, page_key};
use crate::paths::{resolve, split_name};

pub struct Directory<'a> {
    pub pages: &'a [Page],
    by_key: HashMap<&'a str, usize>,
    /// Some hosts ignore letter case, and some generators rely on that.
    by_lower_key: HashMap<String, usize>,
    origin: Option<&'a str>,
    /// Decoded, and without its final slash.
    base_path: Option<String>,
}

impl<'a> Directory<'a> {
    pub fn new(pages: &'a [Page], base: Option<&'a BaseUrl>) -> Self {
        let keys = || pages.iter().enumerate().map(|(at, page)| (page.key.as_str(), at));
        let has_capitals = |(key, _): &(&str, usize)| key.contains(char::is_uppercase);
        Self {
            pages,
            by_key: keys().collect(),
            by_lower_key: keys()
                .filter(has_capitals)
                .map(|(key, at)| (key.to_lowercase(), at))
                .collect(),
            origin: base.and_then(|base| base.origin.as_deref()),
            base_path: base
                .map(|base| address::decode(&base.path).trim_end_matches('/').to_owned()),
        }
    }

    /// The position of the page that `link` on the page `from` leads to.
    pub fn target(&self, from: &Page, link: &str) -> Option<usize> {
        let first = self.named(from, link)?;
        let page = &self.pages[first];
        page.redirect().map_or(Some(first), |onwards| self.named(page, onwards))
    }

    /// The decoded path below the site root of the file that `link` on the page `from` leads to,
    /// if the site `has` it. A site whose address we do not know may name itself by any host.
    pub fn file(&self, from: &Page, link: &str, has: impl Fn(&str) -> bool) -> Option<String> {
        let here = self.base_path.clone().unwrap_or_default() + &address::of_file(&from.file);
        let (origin, path) = address::split(&here, link)?;
        let is_own = origin.zip(self.origin).is_none_or(|(it, own)| host(&it) == host(own));
        let below = self.base_path.as_ref().and_then(|base| path.strip_prefix(base));
        let mut paths = below
            .into_iter()
            .chain(address::without_base(&path).take(3).filter(|_| below.is_none()));
        paths
            .find_map(|path| path.strip_prefix('/').filter(|path| is_own && has(path)))
            .map(str::to_owned)
    }

    /// Whether `link` names the site's own host.
    pub fn is_own_host(&self, link: &str) -> bool {
        self.origin.is_some_and(|origin| host(origin) == host(link))
    }

    /// What stands before the paths of the site's pages in a link.
    pub fn root(&self) -> String {
        let path = address::encode(self.base_path.as_deref().unwrap_or_default());
        self.origin.unwrap_or_default().to_owned() + &path
    }

    fn named(&self, from: &Page, link: &str) -> Option<usize> {
        let end = memchr::memchr2(b'#', b'?', link.as_bytes()).unwrap_or(link.len());
        let link = Some(&link[..end]).filter(|link| !link.is_empty())?;
        if link.starts_with("//") || link.split('/').next()?.contains(':') {
            let is_own = host(link).is_some() && (self.origin.is_none() || self.is_own_host(link));
            // Without a known origin, a bare host is more likely someone else's home page.
            let path = is_own.then(|| address::path_of(link))??;
            return self.at_path(&path).filter(|_| self.origin.is_some() || path != "/");
        }
        let link = address::decode(link);
        if link.starts_with('/') {
            return self.at_path(&link);
        }
        self.at_key(&page_key(&resolve(split_name(&from.file).0, &link)?), &link)
    }

    /// The page at a decoded `path` that has the site's base path on it.
    pub fn at_path(&self, path: &str) -> Option<usize> {
        let below = self.base_path.as_ref().and_then(|base| path.strip_prefix(base));
        match below.filter(|below| below.is_empty() || below.starts_with('/')) {
            Some(below) => self.at_key(&page_key(below), path),
            None => {
                let key = page_key(path);
                let mut keys =
                    address::without_base(&key).filter(|rest| *rest != "/" || key == "/");
                keys.find_map(|key| self.at_key(key, path))
            }
        }
    }

    /// `api.html` and `api/index.html` share a key and stand side by side. Only `written` tells
    /// which one is meant.
    fn at_key(&self, key: &str, written: &str) -> Option<usize> {
        let loosely = || {
            let lower = key.to_lowercase();
            self.by_key.get(&*lower).or(self.by_lower_key.get(&lower))
        };
        let at = *self.by_key.get(key).or_else(loosely)?;
        let has_twin = at > 0 && self.pages[at - 1].key == self.pages[at].key;
        let names_folder = written.ends_with('/') || written.ends_with("index.html");
        Some(at - usize::from(has_twin && !names_folder))
    }
}

fn host(url: &str) -> Option<&str> {
    let name = url.split('/').nth(2)?;
    Some(name.trim_prefix("www."))
}
