//! Gives every page and file its address, before anything is rendered.

use std::collections::BTreeMap;

use super::announce::{FEED, ROBOTS, SITEMAP};
use super::content::Inventory;
use super::page::PlannedPage;
use super::routes::{Redirect, Routes};
use super::settings::Settings;
use super::theme::Theme;
use super::{outline, tags};
use crate::Diagnostic;
use crate::address::Address;
use crate::diagnostic::Place;
use crate::paths::join;

pub struct SitePlan {
    pub routes: Routes,
    pub redirects: Vec<Redirect>,
    /// Where each language has its tags and its page for missing addresses.
    pub language_folders: BTreeMap<String, String>,
}

impl SitePlan {
    /// Adds the listings to `content`. The order here is the order of precedence.
    pub fn new(
        content: &mut Inventory,
        settings: &Settings,
        theme: &Theme,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let Inventory { pages, assets, .. } = content;
        let mut routes = Routes::new(pages, assets, diagnostics);
        outline::arrange(pages, &mut routes, settings);
        let language_folders = language_folders(pages, settings);
        for (language, folder) in &language_folders {
            let words = theme.words(language);
            tags::add_pages(pages, &mut routes, words.get("tags"), language, folder);
            let address = Address::of_file(&join(folder, "404.html"));
            let page = PlannedPage::generated(address, words.get("not_found"), "404", language);
            routes.add(page, pages);
        }
        outline::choose_layouts(pages, theme, diagnostics);
        outline::paginate(pages, &mut routes, settings, diagnostics);
        let sitemap = settings.absolute_root.as_ref().map(|_| SITEMAP);
        let own_files = [FEED, ROBOTS].into_iter().chain(sitemap).map(Address::of_file);
        for address in own_files.chain(theme.assets.keys().map(|name| Theme::asset_address(name))) {
            routes.reserve(&address);
        }
        diagnostics.extend(pages.iter().filter_map(form_without_action));
        Self { redirects: routes.redirects(pages, diagnostics), routes, language_folders }
    }
}

/// The home page's language has the root. Any other has the folder that its pages lie in, or one
/// named by its code.
fn language_folders(pages: &[PlannedPage], settings: &Settings) -> BTreeMap<String, String> {
    let home = pages.iter().find(|page| page.address.is_home());
    let main = home.map_or(&settings.language, |home| &home.language);
    let mut folders = BTreeMap::from([(main.clone(), String::new())]);
    let in_folders = pages.iter().filter_map(|page| Some((page, page.language_folder()?)));
    for (page, folder) in in_folders {
        if !folders.contains_key(&page.language) && !folders.values().any(|it| it == folder) {
            folders.insert(page.language.clone(), folder.to_owned());
        }
    }
    for PlannedPage { language, .. } in pages {
        if !folders.contains_key(language) {
            folders.insert(language.clone(), tags::slug(&language.to_lowercase()));
        }
    }
    folders
}

fn form_without_action(page: &PlannedPage) -> Option<Diagnostic> {
    (page.layout == "contact" && page.text_of("action").is_none()).then(|| {
        Diagnostic::warning("this contact form has nowhere to send its messages")
            .at(Place::file(page.file()))
            .help("set `action` in the front matter to the address of your form service")
    })
}
