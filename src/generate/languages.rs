//! The languages of a site: each one's words, home and menu, and which pages translate each other.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::body::{Labelled, labelled};
use super::broken::{BrokenLink, Fault};
use super::links::Links;
use super::markdown;
use super::outline::{self, MENU_LENGTH};
use super::page::{PageId, PlannedPage};
use super::settings::Settings;
use super::theme::Theme;
use super::words::Words;
use crate::Diagnostic;
use crate::conventions::primary_language;
use crate::fields::Value;
use crate::source::Withheld;

/// Each language's name for itself, which is how its readers look for it.
const NAMES: &str = "ar:العربية bg:Български bn:বাংলা ca:Català cs:Čeština da:Dansk de:Deutsch \
    el:Ελληνικά en:English es:Español fa:فارسی fi:Suomi fr:Français he:עברית hi:हिन्दी hu:Magyar \
    id:Indonesia it:Italiano ja:日本語 ko:한국어 nb:Norsk nl:Nederlands no:Norsk pl:Polski \
    pt:Português ro:Română ru:Русский sv:Svenska th:ไทย tr:Türkçe uk:Українська ur:اردو zh:中文";
/// The home page leads to the sections past this many.
const LONGEST_MENU: usize = 8;
const RIGHT_TO_LEFT: [&str; 5] = ["ar", "fa", "he", "ur", "yi"];

pub struct Edition {
    pub name: String,
    pub is_right_to_left: bool,
    pub words: Words,
    /// Its section nearest the root.
    pub home: Option<PageId>,
    pub menu: Vec<Labelled>,
    pub links: Vec<Labelled>,
    /// As HTML.
    pub footer: Option<String>,
}

pub struct Languages {
    pub by_code: BTreeMap<String, Edition>,
    /// The pages that share a translation key, one for each language.
    translations: HashMap<String, BTreeMap<String, PageId>>,
}

impl Languages {
    pub fn new(
        pages: &[PlannedPage],
        settings: &Settings,
        theme: &Theme,
        links: &Links,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut homes: BTreeMap<&str, Option<PageId>> =
            BTreeMap::from([(&*settings.language, None)]);
        let mut translations: HashMap<_, BTreeMap<_, _>> = HashMap::default();
        let depth = |id: &PageId| pages[*id].address.as_str().matches('/').count();
        for (id, page) in pages.iter().enumerate() {
            let home = homes.entry(&page.language).or_default();
            let is_front = page.layout == "home"
                || (page.is_section() && !["tag", "tags"].contains(&&*page.layout));
            if is_front && page.is_listed() && home.is_none_or(|home| depth(&id) < depth(&home)) {
                *home = Some(id);
            }
        }
        for (id, page) in
            pages.iter().enumerate().filter(|(_, page)| homes.len() > 1 && page.is_listed())
        {
            let versions = translations.entry(translation_key(page).to_owned()).or_default();
            versions.entry(page.language.clone()).or_insert(id);
        }
        let site_home = pages.iter().position(|page| page.address.is_home());
        let mut by_code = BTreeMap::new();
        for (code, home) in homes {
            let mut stated = |key| stated_links(key, code, settings, links, diagnostics);
            let language = Edition {
                name: name(code, settings),
                is_right_to_left: RIGHT_TO_LEFT.contains(&primary_language(code)),
                words: theme.words(code),
                home,
                menu: stated("menu")
                    .unwrap_or_else(|| default_menu(home.or(site_home), pages, &settings.root)),
                links: stated("links").unwrap_or_default(),
                footer: settings.get("footer", code).and_then(Value::as_text).map(|footer| {
                    markdown::with_links(footer, &mut |written| links.resolve(written, None).url)
                }),
            };
            by_code.insert(code.to_owned(), language);
        }
        Self { by_code, translations }
    }

    pub fn of(&self, page: &PlannedPage) -> &Edition {
        &self.by_code[&page.language]
    }

    /// The version of `page` in the language `code`.
    pub fn translation(&self, page: &PlannedPage, code: &str) -> Option<PageId> {
        self.translations.get(translation_key(page))?.get(code).copied()
    }
}

/// Without a stated key, `de/about.md` translates `about.md` and `en/about.md`.
fn translation_key(page: &PlannedPage) -> &str {
    let address = page.address.as_str();
    let below = address.split_once('/').filter(|(top, _)| page.is_language_folder(top));
    let stated = page.text_of("translation_key").or_else(|| page.text_of("translationKey"));
    stated.unwrap_or(below.map_or(address, |(_, rest)| rest))
}

fn name(code: &str, settings: &Settings) -> String {
    let stated = settings.translated("name", code).and_then(|name| name.as_text());
    let primary = primary_language(code);
    let known = NAMES.split(' ').find_map(|entry| entry.strip_prefix(primary)?.strip_prefix(':'));
    match (stated, known) {
        (Some(name), _) => name.to_owned(),
        (_, Some(name)) if primary == code => name.to_owned(),
        (_, Some(name)) => format!("{name} ({})", &code[primary.len() + 1..]),
        _ => code.to_owned(),
    }
}

fn stated_links(
    key: &str,
    code: &str,
    settings: &Settings,
    links: &Links,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Vec<Labelled>> {
    let is_translated = settings.translated(key, code).is_some();
    let place = || settings.document.place(if is_translated { "languages" } else { key });
    let mut report = |diagnostic| {
        if !diagnostics.contains(&diagnostic) {
            diagnostics.push(diagnostic);
        }
    };
    let Some(mut entries) = labelled(settings.get(key, code)?) else {
        let error = Diagnostic::error(format!("each entry of `{key}` needs a `title` and a `url`"));
        report(error.at(place()).help("write one as `- { title: Blog, url: /blog/ }`"));
        return None;
    };
    for entry in &mut entries {
        let link = links.resolve(&entry.url, None);
        if let Some(fault) = Fault::of(link.target) {
            report(BrokenLink { written: entry.url.clone(), fault, place: place() }.warning());
        }
        entry.url = link.url;
    }
    Some(entries)
}

/// The sections and standing pages directly below the home page.
fn default_menu(home: Option<PageId>, pages: &[PlannedPage], root: &str) -> Vec<Labelled> {
    let Some(home) = home else { return Vec::new() };
    // A language that has only a section shows that section and its neighbours.
    let top = if pages[home].layout == "home" { Some(home) } else { pages[home].parent };
    let belongs = |page: &PlannedPage| {
        page.parent == top
            && page.language == pages[home].language
            && page.is_listed()
            && page.layout != "tags"
            && page.meta.withheld != Some(Withheld::Unsearchable)
    };
    let (mut entries, mut standing): (Vec<_>, Vec<_>) = (0..pages.len())
        .filter(|id| {
            belongs(&pages[*id]) && (pages[*id].is_section() || pages[*id].meta.date.is_none())
        })
        .partition(|id| pages[*id].is_section());
    outline::sort(&mut entries, pages);
    if standing.len() <= MENU_LENGTH {
        outline::sort(&mut standing, pages);
        entries.extend(standing);
    }
    entries.sort_by_key(|id| pages[*id].weight());
    let entry =
        |id: PageId| Labelled { title: pages[id].title.clone(), url: pages[id].address.url(root) };
    entries.into_iter().take(LONGEST_MENU).map(entry).collect()
}
