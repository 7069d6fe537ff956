//! What the configuration and the options say about the whole site.

use crate::Diagnostic;
use crate::conventions::primary_language;
use crate::fields::{Document, Fields, Value};
use crate::source::Config;

const DEFAULT_PAGE_SIZE: usize = 10;

pub struct Settings {
    pub title: String,
    pub description: Option<String>,
    pub language: String,
    /// The base path; starts and ends with a slash.
    pub root: String,
    /// The base URL, where its host is known.
    pub absolute_root: Option<String>,
    pub page_size: usize,
    /// Whether drafts are rendered.
    pub drafts: bool,
    pub fields: Fields,
    pub document: Document,
}

impl Settings {
    pub fn new(config: &Config, drafts: bool, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let base_url = config.base_url.as_ref();
        let mut settings = Self {
            // Not the folder's name: the same sources must give the same site anywhere.
            title: config.title.clone().unwrap_or_else(|| "Home".to_owned()),
            description: config.description.clone(),
            language: language_tag(config.language.as_deref().unwrap_or("en")),
            root: base_url.map_or("/", |url| &url.path).to_owned(),
            absolute_root: base_url.filter(|url| url.origin.is_some()).map(ToString::to_string),
            page_size: DEFAULT_PAGE_SIZE,
            drafts,
            fields: config.site.clone(),
            document: config.document.clone(),
        };
        match config.site.get("paginate").filter(|value| !value.is_blank()).map(page_size) {
            Some(Ok(size)) => settings.page_size = size,
            Some(Err(error)) => diagnostics.push(error.at(config.document.place("paginate"))),
            None => {}
        }
        settings
    }

    /// The value of `key` under `languages` for this language.
    pub fn translated(&self, key: &str, language: &str) -> Option<&Value> {
        let languages = self.fields.get("languages")?.as_map()?;
        let own = languages.get(language).or_else(|| languages.get(primary_language(language)))?;
        own.as_map()?.get(key)
    }

    /// The value of `key` for pages in this language.
    pub fn get(&self, key: &str, language: &str) -> Option<&Value> {
        self.translated(key, language).or_else(|| self.fields.get(key))
    }

    /// `url`, which is a link as pages have it, with the host. `None` if the host is unknown.
    pub fn absolute(&self, url: &str) -> Option<String> {
        match url.strip_prefix(&self.root).filter(|_| !url.starts_with("//")) {
            Some(below) => Some(format!("{}{below}", self.absolute_root.as_ref()?)),
            None => url.contains("://").then(|| url.to_owned()),
        }
    }
}

/// `pt-BR` for `PT_br`, so that one language has one spelling.
pub fn language_tag(written: &str) -> String {
    let parts =
        written.trim().split(['-', '_']).enumerate().map(|(position, part)| match position {
            0 => part.to_lowercase(),
            _ if part.len() == 2 => part.to_uppercase(),
            _ => part.to_owned(),
        });
    parts.collect::<Vec<_>>().join("-")
}

/// The value of `paginate`, where 0 and `false` put everything on one page.
pub fn page_size(value: &Value) -> Result<usize, Diagnostic> {
    match (value.as_text().and_then(|text| text.parse().ok()), value.as_bool()) {
        (Some(0), _) | (_, Some(false)) => Ok(usize::MAX),
        (Some(size), _) => Ok(size),
        (_, Some(true)) => Ok(DEFAULT_PAGE_SIZE),
        _ => Err(Diagnostic::error("`paginate` must be a whole number")
            .help("write how many pages a listing shows at once, or 0 for all")),
    }
}
