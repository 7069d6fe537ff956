//! `toolmatter.yaml`.

use std::path::Path;

use super::Fields;
use crate::Result;
use crate::declare::Tool;
use crate::diagnostic::Place;

/// A value and where it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Located<T> {
    pub value: T,
    pub place: Place,
}

/// Where a site is served.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BaseUrl {
    /// As in `https://example.org`; absent where only a path was given.
    pub origin: Option<String>,
    /// Percent-encoded; starts and ends with a slash.
    pub path: String,
}

impl std::str::FromStr for BaseUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let host = url::Url::parse("https://host.invalid").expect("a valid URL");
        let url = host.join(text).map_err(|cause| cause.to_string())?;
        let origin = (url.origin() != host.origin()).then(|| url.origin().ascii_serialization());
        Ok(Self { origin, path: format!("{}/", url.path().trim_end_matches('/')) })
    }
}

impl std::fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.origin.as_deref().unwrap_or_default(), self.path)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub title: Option<String>,
    pub description: Option<String>,
    pub base_url: Option<BaseUrl>,
    pub language: Option<String>,
    pub origin_trial: Vec<Located<String>>,
    /// The site-wide `webmcp` declarations.
    pub tools: Vec<Tool>,
    /// CSS selectors that work as `data-toolmatter-body` does.
    pub body_selectors: Vec<Located<String>>,
    /// CSS selectors that work as `data-toolmatter-ignore` does.
    pub ignore_selectors: Vec<Located<String>>,
    /// Globs naming sources that are not pages.
    pub ignore_sources: Vec<Located<String>>,
    /// Whether to write `llms.txt` and a Markdown copy of each page. `build` defaults to yes.
    pub llms_txt: Option<bool>,
    /// Builds the word index for `search.js` even where no tool and no search box needs it.
    pub site_search: bool,
    /// The generator's own keys, such as `menu`.
    pub site: Fields,
}

impl Config {
    pub fn read(file: &Path) -> Result<Self> {
        todo!("{file:?}")
    }
}
