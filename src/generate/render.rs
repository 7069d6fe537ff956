//! Fills each page's template.

use std::collections::BTreeMap;

use tera::{Context, Value};

use super::body::Body;
use super::model::Model;
use super::page::{PageId, PlannedPage};
use super::values::{self, list, map};
use crate::Result;
use crate::address::Address;

/// A page with fewer headings gets a table of contents only if it asks for one.
const TOC_HEADINGS: usize = 3;
/// How many pages of a section the home page shows, unless some are `featured`.
const PREVIEW_LENGTH: usize = 3;
const GLOSSARY_PREVIEW_LENGTH: usize = 12;

pub struct PageRenderer<'a> {
    model: &'a Model<'a>,
    pages: Vec<Value>,
    /// `site` and `words` in each language.
    shared: BTreeMap<&'a str, Context>,
}

impl<'a> PageRenderer<'a> {
    pub fn new(model: &'a Model<'a>, bodies: &[Body]) -> Self {
        let mut shared = BTreeMap::new();
        for (code, language) in &model.languages.by_code {
            let mut context = Context::new();
            context.insert_value("site", values::site(model, code, language));
            context.insert("words", &language.words.list);
            context.insert("words_language", &language.words.language);
            shared.insert(code.as_str(), context);
        }
        Self { model, pages: values::pages(model, bodies), shared }
    }

    /// The page `id`; for a listing, its page `number`. Only the first has the page's own text.
    pub fn render(&self, id: PageId, number: usize, body: &Body) -> Result<Vec<u8>> {
        let page = &self.model.pages[id];
        let address = page.address.numbered(number);
        let content = if number == 1 { &*body.markdown.html } else { "" };
        let shown = page.members.chunks(page.page_size).nth(number - 1).unwrap_or_default();
        let section = page.parent.filter(|parent| self.model.pages[*parent].layout != "home");
        let mut context = self.shared[&*page.language].clone();
        for (name, value) in [
            ("page", self.pages[id].clone()),
            ("head", super::head::head(self.model, page, &address, body)),
            ("content", Value::safe_string(content)),
            ("title_id", body.markdown.title_id.as_deref().into()),
            ("toc", table_of_contents(page, body)),
            ("facts", values::facts(&body.facts)),
            ("actions", values::labelled(&body.actions)),
            ("action", body.action.as_deref().into()),
            ("method", page.form_method().into()),
            ("section", self.page(section)),
            ("previous", self.page(page.previous)),
            ("next", self.page(page.next)),
            ("pages", self.list(shown)),
            ("sections", self.sections(page, number)),
            ("pagination", self.pagination(page, number)),
            ("languages", self.other_languages(page)),
        ] {
            context.insert_value(name, value);
        }
        let mut html = self.model.theme.render(&page.layout, &context)?.into_bytes();
        // Every page is held until the index is built.
        html.shrink_to_fit();
        Ok(html)
    }

    fn page(&self, id: Option<PageId>) -> Value {
        id.map(|id| self.pages[id].clone()).into()
    }

    fn list(&self, ids: &[PageId]) -> Value {
        list(ids.iter().map(|id| self.pages[*id].clone()))
    }

    /// The sections below `page`, each with a few of its pages. A home page with something to
    /// show in its own language leaves the others to the header.
    fn sections(&self, page: &PlannedPage, number: usize) -> Value {
        let pages = self.model.pages;
        let mut listed = page.sections.iter().chain(&page.members);
        let has_own =
            page.layout == "home" && listed.any(|id| pages[*id].language == page.language);
        let is_shown = |id: &&PageId| {
            let section = &pages[**id];
            let is_foreign = has_own && section.language != page.language;
            number == 1 && !is_foreign && !["contact", "tags"].contains(&&*section.layout)
        };
        list(page.sections.iter().filter(is_shown).map(|id| {
            let members = &pages[*id].members;
            let is_featured = |id: &PageId| pages[*id].flag("featured") == Some(true);
            let mut preview: Vec<PageId> = members.iter().copied().filter(is_featured).collect();
            if preview.is_empty() {
                let is_glossary = pages[*id].layout == "glossary";
                let length = if is_glossary { GLOSSARY_PREVIEW_LENGTH } else { PREVIEW_LENGTH };
                preview.extend(members.iter().take(length));
            }
            map([("page", self.pages[*id].clone()), ("preview", self.list(&preview))])
        }))
    }

    fn pagination(&self, page: &PlannedPage, number: usize) -> Value {
        let total = page.listing_length();
        let url = |number| {
            (1..=total).contains(&number).then(|| self.url(&page.address.numbered(number)))
        };
        map([
            ("number", number.into()),
            ("total", total.into()),
            ("previous", url(number - 1).into()),
            ("next", url(number + 1).into()),
        ])
    }

    /// For each other language, this page's translation or else that language's home.
    fn other_languages(&self, page: &PlannedPage) -> Value {
        let languages = self.model.languages;
        let others = languages.by_code.iter().filter(|(code, _)| **code != page.language);
        list(others.filter_map(|(code, language)| {
            let translation = languages.translation(page, code);
            let address = &self.model.pages[translation.or(language.home)?].address;
            Some(map([
                ("code", code.as_str().into()),
                ("name", language.name.as_str().into()),
                ("url", self.url(address).into()),
                ("canonical", translation.and_then(|_| self.model.absolute_url(address)).into()),
            ]))
        }))
    }

    fn url(&self, address: &Address) -> String {
        address.url(&self.model.settings.root)
    }
}

/// The headings of the two outermost levels.
fn table_of_contents(page: &PlannedPage, body: &Body) -> Value {
    let headings = &body.markdown.headings;
    let top = headings.iter().map(|heading| heading.level).min().unwrap_or_default();
    let is_wanted = page.flag("toc").unwrap_or(headings.len() >= TOC_HEADINGS);
    let entries =
        headings.iter().filter(|it| is_wanted && it.level <= top + 1 && !it.text.is_empty());
    list(entries.map(|it| {
        map([
            ("id", (*it.id).into()),
            ("title", (*it.text).into()),
            ("depth", (it.level - top).into()),
        ])
    }))
}
