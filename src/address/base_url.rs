//! The address of a site's root.

use url::Url;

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
        let text = text.trim();
        let only_path = text.starts_with('/') && !text.starts_with("//");
        let url = Url::parse(&format!("{}{text}", if only_path { "https://host" } else { "" }));
        let url = url.ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("write it as in `https://example.org/blog/`, or just `/blog/`")?;
        if url.query().is_some() || url.fragment().is_some() {
            return Err("leave out the part that starts with `?` or `#`".to_owned());
        }
        let origin = (!only_path).then(|| url.origin().ascii_serialization());
        Ok(Self { origin, path: format!("{}/", url.path().trim_end_matches('/')) })
    }
}

impl std::fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.origin.as_deref().unwrap_or_default(), self.path)
    }
}
