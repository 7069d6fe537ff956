//! A page of the site: written by the owner, or made to list others.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;

use super::markdown;
use super::settings::{Settings, language_tag};
use crate::address::Address;
use crate::conventions::primary_language;
use crate::diagnostic::Place;
use crate::fields::date::{self, split_dated_name};
use crate::fields::{Document, Value};
use crate::paths::{split_name, stem};
use crate::source::{PageMeta, Source, Withheld};
use crate::{Diagnostic, limits};

const UPDATE_KEYS: [&str; 2] = ["updated", "lastmod"];

/// A page's position in the list of all pages.
pub type PageId = usize;

pub struct PlannedPage {
    /// Its source's path below `content/`; absent for a page that we make.
    pub source: Option<String>,
    pub address: Address,
    pub title: String,
    pub language: String,
    /// The name of its template, without `.html`.
    pub layout: String,
    pub meta: PageMeta,
    /// Its date, with the time of day where it states one.
    pub moment: Option<Timestamp>,
    pub front_matter: Document,
    /// The whole source file.
    pub text: String,
    pub body_start: usize,
    /// The section that it belongs to.
    pub parent: Option<PageId>,
    /// The pages that it lists, in order.
    pub members: Vec<PageId>,
    /// The sections directly below it, in order.
    pub sections: Vec<PageId>,
    pub previous: Option<PageId>,
    pub next: Option<PageId>,
    pub tags: Vec<PageId>,
    /// How many members each page of its listing shows.
    pub page_size: usize,
}

impl PlannedPage {
    /// A listing that the owner did not write.
    pub fn generated(address: Address, title: &str, layout: &str, language: &str) -> Self {
        Self {
            source: None,
            address,
            title: title.to_owned(),
            language: language.to_owned(),
            layout: layout.to_owned(),
            meta: PageMeta { withheld: Some(Withheld::Listing), ..PageMeta::default() },
            moment: None,
            front_matter: Document::default(),
            text: String::new(),
            body_start: 0,
            parent: None,
            members: Vec::new(),
            sections: Vec::new(),
            previous: None,
            next: None,
            tags: Vec::new(),
            page_size: usize::MAX,
        }
    }

    /// The page of the source at `path`. Its layout is chosen once its place in the site is known.
    pub fn written(path: String, source: Source, settings: &Settings) -> Result<Self, Diagnostic> {
        let Source { meta, front_matter, text, body_start, .. } = source;
        let text = markdown::with_line_feeds(text);
        if let Some(range) = markdown::first_too_deep(&text[body_start..]) {
            let limit = limits::MARKDOWN_NESTING;
            let message = format!("quotes and lists are nested past the limit of {limit} levels");
            let (start, end) = (body_start + range.start, body_start + range.end);
            // A message quotes the line, which may be megabytes long.
            let shown = &text[..text.floor_char_boundary(start + 60)];
            let place = Place::span(&meta.file, shown.into(), start..end);
            return Err(Diagnostic::error(message)
                .at(place)
                .help("remove some of this line's marks"));
        }
        let language = language_tag(meta.language.as_deref().unwrap_or(&settings.language));
        let name = split_name(default_folder(&path)).1;
        let name = split_dated_name(name).map_or(name, |(_, rest)| rest);
        let title = (meta.title.clone())
            .or_else(|| markdown::first_heading(&text[body_start..]))
            .unwrap_or_else(|| if name.is_empty() { &settings.title } else { name }.to_owned());
        let blank = Self::generated(Address::default(), &title, "", &language);
        let mut page =
            Self { moment: meta.moment(), meta, front_matter, text, body_start, ..blank };
        page.address = page.chosen_address(&path)?;
        page.source = Some(path);
        Ok(page)
    }

    fn chosen_address(&self, path: &str) -> Result<Address, Diagnostic> {
        let folder = default_folder(path);
        let (key, written, base) = match (self.text_of("permalink"), self.text_of("slug")) {
            (Some("false"), _) => {
                return Err(Diagnostic::error("`permalink: false` gives this page no address")
                    .at(self.place_of("permalink"))
                    .help("write `draft: true` to leave the page out"));
            }
            (Some(permalink), _) => ("permalink", permalink, ""),
            (_, Some(slug)) if !folder.is_empty() => ("slug", slug, split_name(folder).0),
            _ if self.is_not_found_path(folder) => {
                return Ok(Address::of_file(&format!("{folder}.html")));
            }
            _ => return Ok(Address::of_folder(folder)),
        };
        Address::parse(written, base).map_err(|cause| {
            Diagnostic::error(format!("the {key} `{written}` {}", cause.reason()))
                .at(self.place_of(key))
                .help("write a plain path within the site, such as /blog/kiln/")
        })
    }

    /// The folder below `content/` whose page this is, if its source is an index.
    pub fn indexed_folder(&self) -> Option<&str> {
        indexed_folder(self.source.as_deref()?)
    }

    pub fn is_draft(&self) -> bool {
        self.meta.is_draft()
    }

    pub fn is_not_found_page(&self) -> bool {
        let address = self.address.as_str();
        let path = address.strip_suffix(".html").or(address.strip_suffix('/'));
        (self.source.is_none() && self.layout == "404")
            || path.is_some_and(|it| self.is_not_found_path(it))
    }

    fn is_not_found_path(&self, path: &str) -> bool {
        let (folder, name) = split_name(path);
        name == "404" && (folder.is_empty() || self.is_language_folder(folder))
    }

    /// Whether `folder` is named for its language, as `de` is for `de` and `de-CH`.
    pub fn is_language_folder(&self, folder: &str) -> bool {
        names_language(folder, &self.language)
    }

    /// The folder of its language, if its source lies in one.
    pub fn language_folder(&self) -> Option<&str> {
        let (top, _) = self.source.as_deref()?.split_once('/')?;
        self.is_language_folder(top).then_some(top)
    }

    /// Sorts pages from old to new, by the day that they show and then by the time.
    pub fn age_key(&self) -> (Option<Date>, Option<Timestamp>) {
        (self.meta.date, self.moment)
    }

    pub fn form_method(&self) -> &'static str {
        let is_get = self.text_of("method").is_some_and(|it| it.eq_ignore_ascii_case("get"));
        if is_get { "get" } else { "post" }
    }

    pub fn is_section(&self) -> bool {
        let is_marked = self.source.as_ref().is_some_and(|path| stem(path).ends_with("_index"));
        is_marked || !self.members.is_empty() || !self.sections.is_empty()
    }

    /// Whether listings, menus and tag pages show it.
    pub fn is_listed(&self) -> bool {
        !self.meta.says(Withheld::Unlisted) && !self.is_not_found_page()
    }

    /// Whether the feed and the sitemap have it, and search engines may.
    pub fn is_announced(&self) -> bool {
        self.is_listed() && !self.is_draft() && !self.meta.says(Withheld::NoIndex)
    }

    /// How many pages its listing takes.
    pub fn listing_length(&self) -> usize {
        self.members.len().div_ceil(self.page_size).max(1)
    }

    pub fn field(&self, key: &str) -> Option<&Value> {
        self.meta.fields.get(key)
    }

    /// A front-matter value that is text and not blank.
    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.meta.fields.text(key)
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.field(key)?.as_bool()
    }

    /// Its position among its neighbours; pages without one come last.
    pub fn weight(&self) -> i64 {
        self.text_of("weight").and_then(|weight| weight.parse().ok()).unwrap_or(i64::MAX)
    }

    /// Its `author`, or its `authors` in one line.
    pub fn author(&self) -> Option<String> {
        let authors = self.field("author").or_else(|| self.field("authors"))?;
        let names: Vec<&str> = authors.items().iter().filter_map(name_of).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    pub fn updated(&self) -> Option<Date> {
        UPDATE_KEYS.iter().find_map(|key| self.field(key)?.as_date())
    }

    /// When it was last updated, or else published.
    pub fn last_moment(&self) -> Option<Timestamp> {
        UPDATE_KEYS.iter().find_map(|key| date::moment(self.text_of(key)?)).max(self.moment)
    }

    pub fn file(&self) -> &Path {
        &self.meta.file
    }

    /// Where its front matter sets `key`.
    pub fn place_of(&self, key: &str) -> Place {
        self.front_matter.place(key)
    }
}

pub fn names_language(folder: &str, code: &str) -> bool {
    [code, primary_language(code)].iter().any(|it| it.eq_ignore_ascii_case(folder))
}

/// A person, written as a name or as `{name: …}`.
pub fn name_of(person: &Value) -> Option<&str> {
    person.as_map().map_or(person.as_text(), |fields| fields.text("name"))
}

/// The folder whose page the source at `path` is, if it is an index.
pub fn indexed_folder(path: &str) -> Option<&str> {
    let (folder, name) = split_name(stem(path));
    name.trim_prefix('_').eq_ignore_ascii_case("index").then_some(folder)
}

/// The folder at which the source at `path` is served, unless it says otherwise.
pub fn default_folder(path: &str) -> &str {
    indexed_folder(path).unwrap_or(stem(path))
}
