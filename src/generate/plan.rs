//! Gives every page and file its address, before anything is rendered.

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

pub struct SitePlan {
    pub routes: Routes,
    pub redirects: Vec<Redirect>,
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
        let words = theme.words(&settings.language);
        let mut routes = Routes::new(pages, assets, diagnostics);
        outline::arrange(pages, &mut routes, settings);
        tags::add_pages(pages, &mut routes, words.get("tags"), &settings.language);
        let address = Address::of_file("404.html");
        routes.add(
            PlannedPage::generated(address, words.get("not_found"), "404", &settings.language),
            pages,
        );
        outline::choose_layouts(pages, theme, diagnostics);
        outline::paginate(pages, &mut routes, settings, diagnostics);
        let sitemap = settings.absolute_root.as_ref().map(|_| SITEMAP);
        let own_files = [FEED, ROBOTS].into_iter().chain(sitemap).map(Address::of_file);
        for address in own_files.chain(theme.assets.keys().map(|name| Theme::asset_address(name))) {
            routes.reserve(&address);
        }
        diagnostics.extend(pages.iter().filter_map(form_without_action));
        Self { redirects: routes.redirects(pages, diagnostics), routes }
    }
}

fn form_without_action(page: &PlannedPage) -> Option<Diagnostic> {
    (page.layout == "contact" && page.text_of("action").is_none()).then(|| {
        Diagnostic::warning("this contact form has nowhere to send its messages")
            .at(Place::file(page.file()))
            .help("set `action` in the front matter to the address of your form service")
    })
}
