//! A page's own content as HTML, and what its links turned out to be.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use super::broken::{BrokenLink, Fault};
use super::links::{Link, Links, Target};
use super::markdown::{self, Rendered};
use super::page::{PageId, PlannedPage};
use super::words::Words;
use crate::Diagnostic;
use crate::address::decode;
use crate::diagnostic::Place;
use crate::fields::Value;
use crate::paths::composed;

/// For each page.
const BAD_FORMULAS_SHOWN: usize = 20;

/// An entry of a menu, or a button.
pub struct Labelled {
    pub title: String,
    pub url: String,
}

/// An entry of a page's `facts`.
pub struct Fact {
    pub label: String,
    pub value: String,
    /// The value, with its links.
    pub html: String,
}

/// A link to a place within a page, to be checked once that page is rendered.
pub struct AnchorLink {
    pub page: PageId,
    pub id: String,
    pub written: String,
    pub place: Place,
}

#[derive(Default)]
pub struct Body {
    pub markdown: Rendered,
    /// The URLs that its front matter gives.
    pub image: Option<String>,
    pub image_size: Option<(usize, usize)>,
    pub action: Option<String>,
    pub actions: Vec<Labelled>,
    pub facts: Vec<Fact>,
    pub warnings: Vec<Diagnostic>,
    pub linked_assets: Vec<usize>,
    pub anchor_links: Vec<AnchorLink>,
    pub broken_links: Vec<BrokenLink>,
    /// Where it first has a tag of another generator's templates.
    pub template_tag: Option<Place>,
}

impl Body {
    pub fn render(page: &PlannedPage, text: &str, links: &Links, words: &Words) -> Self {
        let mut body = Self::default();
        let shared_text = OnceCell::new();
        let place = |range: Range<usize>| {
            let text = shared_text.get_or_init(|| Arc::<str>::from(text));
            let range = page.body_start + range.start..page.body_start + range.end;
            Place::span(page.file(), Arc::clone(text), range)
        };
        let mut link = |written: &str, range: Option<Range<usize>>| {
            let link = links.resolve(written, Some(page));
            match range {
                Some(range) => body.note(written, link, || place(range)),
                None => link.url,
            }
        };
        let options = markdown::Options {
            title: &page.title,
            reserved_id: (page.layout == "contact").then_some("contact"),
            words,
            picture: &|written| links.picture(written, page),
        };
        let mut rendered = markdown::render(&text[page.body_start..], &options, &mut link);
        body.template_tag = rendered.template_tag.clone().map(place);
        for (range, fault) in rendered.bad_formulas.drain(..).take(BAD_FORMULAS_SHOWN) {
            let warning = Diagnostic::warning(format!("this formula is shown as code: {fault}"));
            let help = "mend its TeX; if it is no formula, write \\$ for each dollar sign";
            body.warnings.push(warning.at(place(range)).help(help));
        }
        body.markdown = rendered;
        body.read_front_matter(page, links);
        body
    }

    fn read_front_matter(&mut self, page: &PlannedPage, links: &Links) {
        let mut url = |key, written: &str| {
            self.note(written, links.resolve(written, Some(page)), || page.place_of(key))
        };
        let image = page.text_of("image").map(|written| url("image", written));
        let is_form = page.layout == "contact";
        // A form service may be a path that only the host knows.
        let action = page.text_of("action").filter(|_| is_form);
        let mut actions = page.field("actions").and_then(labelled).unwrap_or_default();
        actions.retain(|_| page.layout == "home");
        actions.iter_mut().for_each(|action| action.url = url("actions", &action.url));
        let facts = page.field("facts").and_then(Value::as_map).into_iter().flat_map(|it| &it.0);
        let fact = |(label, value): &(String, Value)| {
            let value = Vec::from_iter(value.items().iter().filter_map(Value::as_text)).join(", ");
            let html = markdown::with_links(&value, &mut |written| url("facts", written));
            Fact { label: label.clone(), value, html }
        };
        self.facts = facts.map(fact).collect();
        let action = action.map(|written| links.resolve(written, Some(page)));
        let is_static = action.as_ref().is_some_and(|it| matches!(it.target, Target::Page(_)));
        if is_static && page.form_method() == "post" {
            let note = Diagnostic::note("most static hosts refuse a form that posts to a page");
            let help = "set `action` to the address of your form service";
            self.warnings.push(note.at(page.place_of("action")).help(help));
        }
        self.action = action.map(|link| link.url);
        self.image_size = page.text_of("image").and_then(|it| links.picture(it, page).size);
        self.actions = actions;
        let exists = |written| links.resolve(written, Some(page)).target != Target::Missing;
        self.image = image.filter(|_| page.text_of("image").is_some_and(exists));
    }

    /// Records where `link` leads, and gives its URL.
    fn note(&mut self, written: &str, link: Link, place: impl FnOnce() -> Place) -> String {
        match (link.target, link.url.split_once('#')) {
            (Target::Asset(id), _) => self.linked_assets.push(id),
            // Browsers give a meaning of their own to `#`, `#top` and `#:~:text=`.
            (Target::Page(page), Some((_, id)))
                if !["", "top"].contains(&id) && !id.contains(":~:") =>
            {
                let (id, written) = (composed(&decode(id)), written.to_owned());
                self.anchor_links.push(AnchorLink { page, id, written, place: place() });
            }
            (target, _) => {
                let broken =
                    |fault| BrokenLink { written: written.to_owned(), fault, place: place() };
                self.broken_links.extend(Fault::of(target).map(broken));
            }
        }
        link.url
    }
}

/// A list of `{title, url}`; `None` if `value` is anything else.
pub fn labelled(value: &Value) -> Option<Vec<Labelled>> {
    let entry = |value: &Value| {
        let fields = value.as_map()?;
        let title = fields.text("title").or_else(|| fields.text("name"))?;
        Some(Labelled { title: title.to_owned(), url: fields.text("url")?.to_owned() })
    };
    value.items().iter().map(entry).collect()
}
