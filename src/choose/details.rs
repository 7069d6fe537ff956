//! Each page's title, date, description and tags. A source has the last word on all but the
//! title. A page's own metadata counts only where it is not what the theme writes everywhere.

use foldhash::{HashMap, HashSet};
use jiff::civil::Date;

use super::listing_address::has_listing_address;
use crate::built::Page;
use crate::conventions::TITLE_SEPARATORS;
use crate::fields::date;
use crate::html::{Block, Text};
use crate::parallel;
use crate::paths::split_name;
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
    fn of<V: IntoIterator<Item = &'a str>>(
        pages: &[&'a Page],
        values: impl Fn(&'a Page) -> V,
    ) -> Self {
        let mut counts = HashMap::default();
        pages
            .iter()
            .flat_map(|page| values(page))
            .for_each(|value| *counts.entry(value).or_default() += 1);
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
    /// Those of the pages that may be posts.
    post_timestamps: Frequency<'a>,
    written_dates: Frequency<'a>,
    keywords: Frequency<'a>,
}

pub fn describe(pages: &[Page], config: &Config) -> Vec<Details> {
    let visited: Vec<&Page> = pages.iter().filter(|page| page.is_visited()).collect();
    fn title(page: &Page) -> Option<&str> {
        page.document.metadata.title.as_deref()
    }
    let site = Frequencies {
        config,
        headings: Frequency::of(&visited, |page| page.document.heading.as_deref()),
        subheadings: Frequency::of(&visited, |page| page.document.first_subheading.as_deref()),
        titles: Frequency::of(&visited, title),
        title_starts: Frequency::of(&visited, |page| {
            title(page).map(|title| split_start(title).map_or(title, |(start, _)| start))
        }),
        title_ends: Frequency::of(&visited, |page| {
            title(page).map(|title| split_end(title).map_or(title, |(_, end)| end))
        }),
        descriptions: Frequency::of(&visited, |page| page.document.metadata.description.as_deref()),
        timestamps: Frequency::of(&visited, |page| page.document.metadata.timestamp.as_deref()),
        post_timestamps: Frequency::of(&visited, |page| {
            page.document.metadata.timestamp.as_deref().filter(|_| may_be_post(page))
        }),
        written_dates: Frequency::of(&visited, |page| page.document.written_date.as_deref()),
        keywords: Frequency::of(&visited, |page| {
            page.document.metadata.keywords.iter().map(|it| &**it).collect::<HashSet<_>>()
        }),
    };
    parallel::map(pages, |page| site.describe(page))
}

/// Whether it lies deeper than the home page and the sections, and is no tag's page.
fn may_be_post(page: &Page) -> bool {
    page.key.matches('/').count() > 1 && !has_listing_address(&page.key)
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
        let own_tags = || match &stated.tags[..] {
            [] => {
                stated.keywords.iter().filter(|it| !self.keywords.is_on_most(it)).cloned().collect()
            }
            tags => tags.to_vec(),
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
            date: source.map_or_else(|| self.own_date(page), |meta| meta.date),
            tags: source.map_or_else(own_tags, |meta| meta.tags.clone()),
            keywords: source.map_or_default(|meta| meta.keywords.clone()),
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

    /// Its `<title>` without the site's name, else a first heading of its own, else its file's name.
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
        let subheading =
            page.document.first_subheading.as_deref().filter(|it| {
                own_title.is_none() || (is_site_name && !self.subheadings.is_on_most(it))
            });
        let file_name = page
            .key
            .rsplit('/')
            .next()
            .filter(|name| !name.is_empty())
            .or(self.config.title.as_deref());
        subheading
            .or(own_title.filter(|_| !is_site_name))
            .or(file_name)
            .unwrap_or("Home")
            .to_owned()
    }

    /// The date in its markup, else by its title, else in its address, unless it is only the build's.
    /// A theme may show the day of the build on most pages, and Jekyll stamps every undated page
    /// with that moment, to the second.
    fn own_date(&self, page: &Page) -> Option<Date> {
        let (stated, written) = (&page.document.metadata, page.document.written_date.as_deref());
        // Hugo stamps each listing with the moment of its newest post, which is still that post's.
        let timestamps = if may_be_post(page) { &self.post_timestamps } else { &self.timestamps };
        let is_build_time = |stamp: &str| {
            (page.key == "/" || stamp.get(14..19).is_some_and(|minutes| !minutes.ends_with(":00")))
                && timestamps.count(stamp) > 1
        };
        let written = written.filter(|day| !self.written_dates.is_on_most(day));
        let stated =
            stated.date.filter(|_| !stated.timestamp.as_deref().is_some_and(is_build_time));
        let (folder, name) = split_name(&page.key);
        let in_name = || date::parse(name).ok().filter(|_| name.len() == "20250304".len());
        let in_address = || date::in_path(folder).or_else(in_name).filter(|_| may_be_post(page));
        stated.or_else(|| written?.parse().ok()).or_else(in_address)
    }
}
