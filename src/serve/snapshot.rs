//! One build of a site, looked up by URL as a static host would.

use std::path::Path;

use crate::address::{BaseUrl, decode};
use crate::diagnostic::Severity;
use crate::pass::Site;
use crate::paths::{folders_of, join};
use crate::quickjs::Bundle;

/// A site that can be served.
#[derive(Default)]
pub struct Snapshot {
    site: Site,
    base_url: Option<BaseUrl>,
    /// Pages in the folder that are no longer the site's.
    leftovers: Vec<String>,
}

pub(super) enum Served {
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// The URL path to go to instead.
    Redirect(String),
    Missing,
}

impl Snapshot {
    pub fn new(site: Site, leftovers: Vec<String>) -> Self {
        let base_url = site.report.base_url.clone().map(|(url, _)| url);
        Self { site, base_url, leftovers }
    }

    pub(super) fn warnings(&self) -> Vec<String> {
        let all = self.site.report.diagnostics.iter();
        all.filter(|it| it.severity > Severity::Note).map(ToString::to_string).collect()
    }

    /// `folder` as it is, if `build` or `inject` has already given it tools.
    pub fn of_finished(folder: &Path) -> Option<Self> {
        let base_url = Bundle::in_folder(folder).ok()?.root().parse().ok();
        Some(Self {
            site: Site { folder: Some(folder.to_owned()), ..Site::default() },
            base_url,
            leftovers: Vec::new(),
        })
    }

    /// The URL path of the home page.
    pub(super) fn root(&self) -> &str {
        self.base_url.as_ref().map_or("/", |url| &url.path)
    }

    /// `path` is as it was requested, without the query.
    pub(super) fn look_up(&self, path: &str) -> Served {
        let (decoded, root) = (decode(path), decode(self.root()));
        let Some(name) = decoded.strip_prefix(&*root) else {
            let leads_home = path == "/" || root.strip_suffix('/') == Some(&decoded);
            return if leads_home { Served::Redirect(self.root().into()) } else { Served::Missing };
        };
        let file = |name: String| {
            let bytes = self.site.read(&name).filter(|_| !self.leftovers.contains(&name))?;
            Some(Served::File { name, bytes })
        };
        let found = if name.is_empty() || name.ends_with('/') {
            file(format!("{name}index.html")).or_else(|| file(format!("{name}index.htm")))
        } else {
            let as_folder = || file(format!("{name}/index.html"));
            (file(name.to_owned()).or_else(|| file(format!("{name}.html"))))
                .or_else(|| as_folder().map(|_| Served::Redirect(format!("{path}/"))))
        };
        found.unwrap_or(Served::Missing)
    }

    /// The one nearest to `path`, so that each language shows its own.
    pub(super) fn not_found_page(&self, path: &str) -> Option<Vec<u8>> {
        let (path, root) = (decode(path), decode(self.root()));
        let mut folders = folders_of(path.strip_prefix(&*root).unwrap_or_default()).chain([""]);
        let nearest = folders.find_map(|folder| self.site.read(&join(folder, "404.html")));
        nearest.or_else(|| self.site.read("404/index.html"))
    }
}
