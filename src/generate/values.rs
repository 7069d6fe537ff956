//! Pages and settings as templates see them. Maps and lists are shared, so each is made once.

use tera::Value;

use super::announce::FEED;
use super::body::{Body, Fact, Labelled};
use super::languages::Edition;
use super::model::Model;
use super::outline::dictionary_key;
use super::page::{PageId, PlannedPage};
use super::theme::Theme;
use crate::parallel;
use crate::source;

pub fn map<const N: usize>(entries: [(&'static str, Value); N]) -> Value {
    entries.into_iter().map(|(key, value)| (key.into(), value)).collect::<tera::Map>().into()
}

pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
    items.into_iter().collect::<Vec<_>>().into()
}

pub fn labelled(entries: &[Labelled]) -> Value {
    list(entries.iter().map(|it| map([("title", (*it.title).into()), ("url", (*it.url).into())])))
}

/// What `page` and every listing hold of each page.
pub fn pages(model: &Model, bodies: &[Body]) -> Vec<Value> {
    parallel::map(bodies.iter().enumerate(), |(id, body)| page(model, id, body))
}

fn page(model: &Model, id: PageId, body: &Body) -> Value {
    let page = &model.pages[id];
    let words = &model.languages.of(page).words;
    let date = |date: Option<jiff::civil::Date>| {
        date.map(|it| map([("iso", it.to_string().into()), ("text", words.date(it).into())])).into()
    };
    let tag = |id: &PageId| {
        map([("title", (*model.pages[*id].title).into()), ("url", model.url(*id).into())])
    };
    let description = page.meta.description.as_deref();
    map([
        ("title", (*page.title).into()),
        ("url", model.url(id).into()),
        ("description", description.into()),
        ("summary", description.unwrap_or(&body.markdown.summary).into()),
        ("language", (*page.language).into()),
        ("layout", (*page.layout).into()),
        ("date", date(page.meta.date)),
        ("updated", date(page.updated().filter(|updated| Some(*updated) > page.meta.date))),
        ("author", page.author().into()),
        ("minutes", body.markdown.minutes.into()),
        ("tags", list(page.tags.iter().map(tag))),
        ("image", body.image.as_deref().into()),
        ("image_width", body.image_size.map(|(width, _)| width).into()),
        ("image_height", body.image_size.map(|(_, height)| height).into()),
        ("image_alt", page.text_of("image_alt").unwrap_or_default().into()),
        ("draft", page.is_draft().into()),
        ("count", page.members.len().into()),
        ("initial", initial(page).into()),
        ("fields", fields(&page.meta.fields)),
    ])
}

/// The letter under which a glossary files the page.
fn initial(page: &PlannedPage) -> char {
    let first = page.title.chars().next().unwrap_or_default();
    let letter = dictionary_key(first.encode_utf8(&mut [0; 4])).chars().next();
    letter.filter(|letter| letter.is_alphabetic()).unwrap_or('#')
}

pub fn facts(facts: &[Fact]) -> Value {
    list(facts.iter().map(|Fact { label, value, html }| {
        let html = Value::safe_string(html);
        map([("label", (**label).into()), ("value", (**value).into()), ("html", html)])
    }))
}

/// What `site` holds on pages in the language `code`.
pub fn site(model: &Model, code: &str, language: &Edition) -> Value {
    let settings = model.settings;
    let text = |key| settings.get(key, code).and_then(source::Value::as_text);
    let own =
        ["params", "extra"].map(|key| settings.fields.get(key).and_then(source::Value::as_map));
    map([
        ("title", model.site_title(code).into()),
        ("description", model.site_description(code).into()),
        ("author", model.site_author().into()),
        ("footer", text("footer").into()),
        ("footer_html", language.footer.as_deref().map(Value::safe_string).into()),
        ("root", (*settings.root).into()),
        ("home", model.home_url(code).into()),
        ("menu", labelled(&language.menu)),
        ("links", labelled(&language.links)),
        ("feed", format!("{}{FEED}", settings.root).into()),
        ("tags", model.tag_index(code).map(|id| model.url(id)).into()),
        ("icon", model.icon_url().into()),
        ("direction", if language.is_right_to_left { "rtl" } else { "ltr" }.into()),
        ("assets", assets(model.theme, &settings.root)),
        ("extra", own.into_iter().flatten().next().map_or_else(|| map([]), fields)),
    ])
}

/// The URL of each file of the theme. It changes with the file, for hosts that cache for long.
fn assets(theme: &Theme, root: &str) -> Value {
    let url = |(name, bytes): (&String, &std::borrow::Cow<[u8]>)| {
        let version = xxhash_rust::xxh3::xxh3_64(bytes) as u32;
        let url = format!("{}?v={version:08x}", Theme::asset_address(name).url(root));
        (name.clone().into(), url.into())
    };
    theme.assets.iter().map(url).collect::<tera::Map>().into()
}

fn fields(fields: &source::Fields) -> Value {
    let entries = fields.0.iter().map(|(key, value)| (key.clone().into(), field(value)));
    entries.collect::<tera::Map>().into()
}

fn field(value: &source::Value) -> Value {
    match value {
        source::Value::Text(text) => text.as_str().into(),
        source::Value::List(items) => list(items.iter().map(field)),
        source::Value::Map(entries) => fields(entries),
        other => Value::from_serializable(&other.to_json()),
    }
}
