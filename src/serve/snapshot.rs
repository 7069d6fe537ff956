//! One build of a site, looked up by URL as a static host would.

use std::path::Path;

use crate::address::BaseUrl;
use crate::address::decode;
use crate::pass::Site;
use crate::quickjs::Bundle;

/// A site that can be served.
#[derive(Default)]
pub struct Snapshot {
    site: Site,
    base_url: Option<BaseUrl>,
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

impl From<Site> for Snapshot {
    fn from(site: Site) -> Self {
        let base_url = site.report.base_url.clone().map(|(url, _)| url);
        Self { site, base_url }
    }
}

impl Snapshot {
    /// `folder` as it is, if `build` or `inject` has already given it tools.
    pub fn of_finished(folder: &Path) -> Option<Self> {
        let base_url = Bundle::in_folder(folder).ok()?.root().parse().ok();
        Some(Self { site: Site { folder: Some(folder.to_owned()), ..Site::default() }, base_url })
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
        let file = |name: String| self.site.read(&name).map(|bytes| Served::File { name, bytes });
        let found = if name.is_empty() || name.ends_with('/') {
            file(format!("{name}index.html")).or_else(|| file(format!("{name}index.htm")))
        } else {
            let as_folder = || file(format!("{name}/index.html"));
            (file(name.to_owned()).or_else(|| file(format!("{name}.html"))))
                .or_else(|| as_folder().map(|_| Served::Redirect(format!("{path}/"))))
        };
        found.unwrap_or(Served::Missing)
    }

    pub(super) fn not_found_page(&self) -> Option<Vec<u8>> {
        self.site.read("404.html").or_else(|| self.site.read("404/index.html"))
    }
}
