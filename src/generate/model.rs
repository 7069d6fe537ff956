//! A site whose every page and file has its place.

use super::languages::Languages;
use super::page::{PageId, PlannedPage, name_of};
use super::plan::SitePlan;
use super::routes::Owner;
use super::settings::Settings;
use super::theme::Theme;
use crate::address::Address;
use crate::paths::join;

/// An icon of the owner's at one of these paths takes the place of the theme's.
const ICONS: [&str; 3] = ["favicon.svg", "favicon.png", "favicon.ico"];

pub struct Model<'a> {
    pub settings: &'a Settings,
    pub theme: &'a Theme,
    pub pages: &'a [PlannedPage],
    pub plan: &'a SitePlan,
    pub languages: &'a Languages,
    /// The picture for link previews of pages that have none.
    pub image_url: Option<String>,
}

impl Model<'_> {
    pub fn icon_url(&self) -> String {
        let own = ICONS.into_iter().find(|file| self.plan.routes.owner(file).is_some());
        own.map_or_else(|| Theme::asset_address("icon.svg"), Address::of_file)
            .url(&self.settings.root)
    }

    pub fn url(&self, id: PageId) -> String {
        self.pages[id].address.url(&self.settings.root)
    }

    /// `None` where the site's host is unknown.
    pub fn absolute_url(&self, address: &Address) -> Option<String> {
        Some(address.url(self.settings.absolute_root.as_ref()?))
    }

    /// Where the site's title leads readers of the language `code`.
    pub fn home_url(&self, code: &str) -> String {
        let home = self.languages.by_code[code].home;
        home.map_or_else(|| self.settings.root.clone(), |id| self.url(id))
    }

    pub fn tag_index(&self, code: &str) -> Option<PageId> {
        let file = join(self.plan.language_folders.get(code)?, "tags/index.html");
        if let Owner::Page(id) = self.plan.routes.owner(&file)? { Some(id) } else { None }
    }

    pub fn site_title(&self, code: &str) -> &str {
        self.translated("title", code).unwrap_or(&self.settings.title)
    }

    pub fn site_description(&self, code: &str) -> Option<&str> {
        self.translated("description", code).or(self.settings.description.as_deref())
    }

    pub fn site_author(&self) -> Option<&str> {
        name_of(self.settings.fields.get("author")?)
    }

    fn translated(&self, key: &str, code: &str) -> Option<&str> {
        self.settings.translated(key, code)?.as_text()
    }
}
