//! Arranges pages into sections, and gives each its layout.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::page::{PageId, PlannedPage, default_folder, names_language};
use super::routes::Routes;
use super::settings::{Settings, page_size};
use super::theme::Theme;
use crate::Diagnostic;
use crate::address::Address;
use crate::diagnostic::{closest, sample};
use crate::paths::{folders_of, split_name};

/// A home page with more undated pages than this lists them; fewer are left to the menu.
pub const MENU_LENGTH: usize = 6;

/// Gives every page its section, and every section its pages in order.
pub fn arrange(pages: &mut Vec<PlannedPage>, routes: &mut Routes, settings: &Settings) {
    let written = pages.len();
    let mut indexes: HashMap<String, PageId> = HashMap::default();
    for (id, page) in pages.iter().enumerate() {
        indexes.extend(page.indexed_folder().map(|folder| (folder.to_owned(), id)));
    }
    // The root, a language's folder and the folders at the top of either always get a page. That is
    // a listing of ours, unless `blog.md` stands beside `blog/`. The map gives each its language.
    let mut unindexed = BTreeMap::from([(String::new(), settings.language.clone())]);
    for page in pages.iter() {
        let path = page.source.as_deref().unwrap_or_default();
        let (depth, language) = match page.language_folder() {
            Some(_) => (2, &page.language),
            None => (1, &settings.language),
        };
        for (end, _) in path.match_indices('/').take(depth) {
            unindexed.entry(path[..end].to_owned()).or_insert_with(|| language.clone());
        }
    }
    unindexed.retain(|folder, _| !indexes.contains_key(folder));
    for (folder, language) in unindexed {
        let translated = settings.translated("title", &language).and_then(|it| it.as_text());
        let title = match folder.is_empty() || names_language(&folder, &language) {
            true => translated.unwrap_or(&settings.title).to_owned(),
            false => label(split_name(&folder).1),
        };
        let listing = PlannedPage::generated(Address::of_folder(&folder), &title, "", &language);
        indexes.extend(routes.add(listing, pages).map(|id| (folder, id)));
    }
    for (id, page) in pages.iter_mut().enumerate() {
        let folder = page.source.as_deref().map_or(page.address.folder(), default_folder);
        let parent = folders_of(folder).find_map(|folder| indexes.get(folder).copied());
        page.parent = parent.filter(|parent| *parent != id && !page.address.is_home());
    }
    fill_sections(pages);
    // Backwards, so that the home page sees the languages of its sections.
    for id in (written..pages.len()).rev() {
        adopt_language(id, pages);
    }
}

/// `Case studies` for `case-studies`.
fn label(folder: &str) -> String {
    let words = folder.replace(['-', '_'], " ");
    let mut letters = words.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn fill_sections(pages: &mut [PlannedPage]) {
    let mut order: Vec<PageId> = (0..pages.len()).filter(|id| pages[*id].is_listed()).collect();
    sort(&mut order, pages);
    for id in order {
        if let Some(parent) = pages[id].parent {
            pages[parent].members.push(id);
        }
    }
    let is_section: Vec<bool> = pages.iter().map(PlannedPage::is_section).collect();
    for page in pages {
        (page.sections, page.members) = page.members.iter().partition(|id| is_section[**id]);
    }
}

/// A listing that we made speaks the language that all its pages share.
fn adopt_language(id: PageId, pages: &mut [PlannedPage]) {
    let listed = pages[id].members.iter().chain(&pages[id].sections);
    let mut languages = listed.map(|member| &pages[*member].language);
    if let Some(first) = languages.next().filter(|first| languages.all(|other| other == *first)) {
        pages[id].language = first.clone();
    }
}

/// By `weight`, then newest first, then by title.
pub fn sort(ids: &mut [PageId], pages: &[PlannedPage]) {
    ids.sort_by_cached_key(|id| {
        let page = &pages[*id];
        (page.weight(), Reverse(page.age_key()), page.title.to_lowercase(), *id)
    });
}

/// Chooses each page's template. Other generators' layouts fall back to the default.
pub fn choose_layouts(pages: &mut [PlannedPage], theme: &Theme, diagnostics: &mut Vec<Diagnostic>) {
    let mut unknown = BTreeSet::new();
    for page in pages.iter_mut().filter(|page| page.layout.is_empty()) {
        let wanted = page.text_of("layout").map(|name| name.trim().trim_end_matches(".html"));
        let found =
            theme.layouts().find(|name| wanted.is_some_and(|w| w.eq_ignore_ascii_case(name)));
        if let (Some(wanted), None) = (wanted, found) {
            match closest(wanted, theme.layouts()) {
                Some(meant) => diagnostics.push(
                    Diagnostic::warning(format!("the theme has no layout `{wanted}`"))
                        .at(page.place_of("layout"))
                        .help(format!("did you mean `{meant}`?")),
                ),
                None => drop(unknown.insert(format!("`{wanted}`"))),
            }
        }
        page.layout = found.unwrap_or_else(|| default_layout(page)).to_owned();
    }
    if !unknown.is_empty() {
        let message = format!("the default layout stands in for {}", sample(unknown));
        let help = format!("the theme has {}; add others to theme/", sample(theme.layouts()));
        diagnostics.push(Diagnostic::note(message).help(help));
    }
}

fn default_layout(page: &PlannedPage) -> &'static str {
    match page.address.as_str() {
        "" => "home",
        path if page.is_section() && page.is_language_folder(path.trim_end_matches('/')) => "home",
        _ if page.is_not_found_page() => "404",
        _ if page.is_section() => "list",
        _ => "page",
    }
}

/// Settles what each listing shows and on how many pages, and links neighbours.
pub fn paginate(
    pages: &mut [PlannedPage],
    routes: &mut Routes,
    settings: &Settings,
    diagnostics: &mut Vec<Diagnostic>,
) {
    for id in 0..pages.len() {
        let mut members = std::mem::take(&mut pages[id].members);
        let undated = members.iter().filter(|id| pages[**id].meta.date.is_none()).count();
        match pages[id].layout.as_str() {
            "home" if undated <= MENU_LENGTH => members.retain(|id| pages[*id].meta.date.is_some()),
            "glossary" => members.sort_by_cached_key(|id| dictionary_key(&pages[*id].title)),
            _ => {}
        }
        link_neighbours(id, &members, pages);
        let page = &mut pages[id];
        page.members = members;
        let shows_all = ["glossary", "tags"].contains(&page.layout.as_str());
        match page.field("paginate").filter(|_| page.is_section()).map(page_size) {
            Some(Ok(size)) => page.page_size = size,
            Some(Err(error)) => diagnostics.push(error.at(page.place_of("paginate"))),
            None if shows_all || ["page", "contact"].contains(&page.layout.as_str()) => {}
            None => page.page_size = settings.page_size,
        }
        let later = |number| page.address.numbered(number);
        if (2..=page.listing_length()).all(|number| routes.is_free(&later(number))) {
            for number in 2..=page.listing_length() {
                routes.reserve(&later(number));
            }
        } else {
            // The owner's own `page/2/` stays, and the listing still reaches every member.
            page.page_size = usize::MAX;
        }
    }
}

/// The title without accents or capitals.
pub fn dictionary_key(title: &str) -> String {
    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
    title.nfd().filter(|letter| !is_combining_mark(*letter)).flat_map(char::to_uppercase).collect()
}

/// "Previous" is the older of two dated pages, and otherwise the one listed first.
fn link_neighbours(section: PageId, members: &[PageId], pages: &mut [PlannedPage]) {
    let mut last_in_language: HashMap<String, PageId> = HashMap::default();
    let mut order: Vec<PageId> =
        members.iter().copied().filter(|id| pages[*id].parent == Some(section)).collect();
    let is_by_date =
        |id: &PageId| pages[*id].meta.date.is_some() && pages[*id].field("weight").is_none();
    if pages[section].layout != "glossary" && order.first().is_some_and(is_by_date) {
        order.reverse();
    }
    for id in order {
        if let Some(previous) = last_in_language.insert(pages[id].language.clone(), id) {
            pages[id].previous = Some(previous);
            pages[previous].next = Some(id);
        }
    }
}
