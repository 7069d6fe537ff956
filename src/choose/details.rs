//! Each page's title, date, description and tags. A source has the last word on all but the
//! title. A page's own metadata counts only where it is not what the theme writes everywhere.

use foldhash::HashMap;
use jiff::civil::Date;

use crate::built::Page;
use crate::conventions::TITLE_SEPARATORS;
use crate::html::{Block, Text};
use crate::parallel;
use crate::source::{Config, PageMeta};
use crate::words::{Language, letters};

const MAX_TITLE_CHARS: usize = 300;
const MAX_DESCRIPTION_CHARS: usize = 1000;

#[derive(Default)]
pub struct Details {
    pub title: String,
    /// Its `<title>`, where that calls it something else.
    pub other_title: Option<String>,
    pub description: Option<String>,
    pub date: Option<Date>,
    pub tags: Vec<String>,
    pub keywords: Vec<String>,
    /// A primary subtag.
    pub language: String,
    /// Whether its `h1` names the site.
    pub heading_is_shared: bool,
}

impl Details {
    /// The block of `text` that repeats the title.
    pub fn title_block(&self, text: &Text) -> Option<usize> {
        const LOOKED_AT: usize = 12;
        let title = letters(&self.title);
        let is_title =
            |it: &Block| it.heading_level().is_some() && text.letters(it.range()) == title;
        text.blocks().iter().take(LOOKED_AT).position(is_title)
    }
}

/// How many pages state each value.
struct Frequency<'a> {
    counts: HashMap<&'a str, usize>,
    pages: usize,
}

impl<'a> Frequency<'a> {
    fn of<T>(pages: &'a [T], value: impl Fn(&'a T) -> Option<&'a str>) -> Self {
        let mut counts = HashMap::default();
        pages.iter().filter_map(value).for_each(|value| *counts.entry(value).or_default() += 1);
        Self { counts, pages: pages.len() }
    }

    fn count(&self, value: &str) -> usize {
        self.counts.get(value).copied().unwrap_or(0)
    }

    fn is_on_most(&self, value: &str) -> bool {
        self.count(value) >= 2 && self.count(value) * 2 > self.pages
    }

    fn is_repeated(&self, value: &str) -> bool {
        self.count(value) >= 3 || self.is_on_most(value)
    }
}

struct Frequencies<'a> {
    config: &'a Config,
    headings: Frequency<'a>,
    subheadings: Frequency<'a>,
    titles: Frequency<'a>,
    title_starts: Frequency<'a>,
    title_ends: Frequency<'a>,
    descriptions: Frequency<'a>,
    timestamps: Frequency<'a>,
    keywords: Frequency<'a>,
}

pub fn describe(pages: &[Page], config: &Config) -> Vec<Details> {
    let visited: Vec<&Page> = pages.iter().filter(|page| page.is_visited()).collect();
    let keywords: Vec<String> =
        visited.iter().map(|page| page.document.metadata.keywords.join(",")).collect();
    fn title(page: &Page) -> Option<&str> {
        page.document.metadata.title.as_deref()
    }
    let site = Frequencies {
        config,
        headings: Frequency::of(&visited, |page| page.document.heading.as_deref()),
        subheadings: Frequency::of(&visited, |page| page.document.first_subheading.as_deref()),
        titles: Frequency::of(&visited, |page| title(page)),
        title_starts: Frequency::of(&visited, |page| {
            title(page).map(|title| split_start(title).map_or(title, |(start, _)| start))
        }),
        title_ends: Frequency::of(&visited, |page| {
            title(page).map(|title| split_end(title).map_or(title, |(_, end)| end))
        }),
        descriptions: Frequency::of(&visited, |page| page.document.metadata.description.as_deref()),
        timestamps: Frequency::of(&visited, |page| page.document.metadata.timestamp.as_deref()),
        keywords: Frequency::of(&keywords, |list| Some(list)),
    };
    parallel::map(pages, |page| site.describe(page))
}

fn split_start(title: &str) -> Option<(&str, &str)> {
    TITLE_SEPARATORS
        .iter()
        .filter_map(|separator| title.split_once(separator))
        .min_by_key(|(start, _)| start.len())
}

fn split_end(title: &str) -> Option<(&str, &str)> {
    TITLE_SEPARATORS
        .iter()
        .filter_map(|separator| title.rsplit_once(separator))
        .min_by_key(|(_, end)| end.len())
}

/// Another generator's template in a field says nothing about the page.
fn is_template(text: &str, page: &Page) -> bool {
    let shown = page.titles().chain(page.document.metadata.description.as_deref());
    (text.contains("{{") || text.contains("{%"))
        && !shown.into_iter().any(|shown| shown.contains(text))
}

fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

impl Frequencies<'_> {
    fn describe(&self, page: &Page) -> Details {
        let (stated, source) = (&page.document.metadata, page.meta.as_ref());
        let sourced = |field: fn(&PageMeta) -> &Option<String>| {
            source.and_then(|meta| field(meta).as_deref()).filter(|text| !is_template(text, page))
        };
        let heading_is_shared = self.heading_is_shared(page);
        // A source's title may be a file's name or hold markup, so it counts only as it is shown.
        let is_shown = |title: &&str| {
            let mut shown = page.titles().peekable();
            shown.peek().is_none()
                || (!title.eq_ignore_ascii_case("index")
                    && !title.contains("</")
                    && shown.any(|it| it.contains(title)))
        };
        let title = (sourced(|meta| &meta.title).filter(is_shown))
            .or(page.document.heading.as_deref().filter(|_| !heading_is_shared))
            .map(String::from)
            .unwrap_or_else(|| self.fallback_title(page));
        let own_description = stated
            .description
            .as_deref()
            .filter(|text| page.key == "/" || !self.descriptions.is_repeated(text));
        let own_tags = match &stated.tags[..] {
            [] if self.keywords.is_on_most(&stated.keywords.join(",")) => &[],
            [] => &stated.keywords[..],
            tags => tags,
        };
        let language =
            sourced(|meta| &meta.language).or(page.language()).or(self.config.language.as_deref());
        let other_title = stated
            .title
            .as_deref()
            .filter(|stated| !stated.contains(&title) && !self.titles.is_repeated(stated));
        Details {
            other_title: other_title.map(|_| shorten(&self.fallback_title(page), MAX_TITLE_CHARS)),
            title: shorten(&title, MAX_TITLE_CHARS),
            description: (sourced(|meta| &meta.description))
                .filter(|text| {
                    !text.contains("</") || own_description.is_none_or(|own| own == *text)
                })
                .or(own_description)
                .map(|text| shorten(text, MAX_DESCRIPTION_CHARS)),
            date: source.map_or_else(
                || stated.date.filter(|_| !self.is_build_time(page)),
                |meta| meta.date,
            ),
            tags: source.map_or(own_tags, |meta| &meta.tags).to_vec(),
            keywords: source.map(|meta| meta.keywords.clone()).unwrap_or_default(),
            language: Some(Language::code_of(language.unwrap_or_default()))
                .filter(|code| !code.is_empty())
                .unwrap_or("en".into()),
            heading_is_shared,
        }
    }

    /// Whether most pages have this heading although their titles or subheadings differ.
    fn heading_is_shared(&self, page: &Page) -> bool {
        let title_count =
            page.document.metadata.title.as_deref().map(|title| self.titles.count(title));
        let has_own_subheading = page
            .document
            .first_subheading
            .as_deref()
            .is_some_and(|heading| self.subheadings.count(heading) == 1);
        let is_shared = |heading| {
            self.headings.is_on_most(heading)
                && (has_own_subheading
                    || title_count.is_some_and(|count| count < self.headings.count(heading)))
        };
        page.key != "/" && page.document.heading.as_deref().is_some_and(is_shared)
    }

    /// Its `<title>` without the site's name, else its first heading, else its file's name.
    fn fallback_title(&self, page: &Page) -> String {
        let stated = &page.document.metadata;
        let names_site = |part: &str, tally: &Frequency| {
            tally.is_on_most(part)
                || [&stated.site_name, &self.config.title]
                    .iter()
                    .any(|name| name.as_deref() == Some(part))
        };
        let own_title = stated.title.as_deref().map(|title| {
            if page.key == "/" {
                return split_start(title)
                    .map(|(start, _)| start)
                    .filter(|start| names_site(start, &self.title_ends))
                    .unwrap_or(title);
            }
            let without_end = split_end(title)
                .filter(|(_, end)| names_site(end, &self.title_ends))
                .map(|(own, _)| own);
            let without_start = || {
                split_start(title)
                    .filter(|(start, _)| names_site(start, &self.title_starts))
                    .map(|(_, own)| own)
            };
            without_end.or_else(without_start).unwrap_or(title)
        });
        let is_site_name = page.key != "/"
            && stated.title.as_deref().is_some_and(|title| self.titles.is_on_most(title));
        let subheading = page
            .document
            .first_subheading
            .as_deref()
            .filter(|_| is_site_name || own_title.is_none());
        let file_name = page
            .key
            .rsplit('/')
            .next()
            .filter(|name| !name.is_empty())
            .or(self.config.title.as_deref());
        subheading.or(own_title).or(file_name).unwrap_or("Home").to_owned()
    }

    /// Whether its timestamp is only that of the build, which Jekyll gives every undated page alike.
    fn is_build_time(&self, page: &Page) -> bool {
        let has_seconds =
            |stamp: &str| stamp.get(14..19).is_some_and(|minutes| !minutes.ends_with(":00"));
        page.document
            .metadata
            .timestamp
            .as_deref()
            .is_some_and(|stamp| has_seconds(stamp) && self.timestamps.count(stamp) > 1)
    }
}
