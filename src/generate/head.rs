//! What a page tells search engines and link previews.

use serde_json::json;
use tera::Value;

use super::body::Body;
use super::model::Model;
use super::page::PlannedPage;
use super::values::map;
use crate::address::Address;

/// The `head` variable of `page`, served at `address`.
pub fn head(model: &Model, page: &PlannedPage, address: &Address, body: &Body) -> Value {
    let url = model.absolute_url(address).filter(|_| !page.is_not_found_page());
    let summary = Some(&*body.markdown.summary).filter(|summary| !summary.is_empty());
    let of_site = model.site_description(&page.language).filter(|_| page.layout == "home");
    let description = page.meta.description.as_deref().or(of_site).or(summary);
    let image = body.image.as_ref().or(model.image_url.as_ref());
    let image = image.and_then(|image| model.settings.absolute(image));
    let is_article = page.meta.date.is_some() && !page.is_section();

    let kind = match page.layout.as_str() {
        "home" => "WebSite",
        "contact" => "ContactPage",
        _ if is_article => "BlogPosting",
        _ if page.is_section() => "CollectionPage",
        _ => "WebPage",
    };
    let author = page.author().or_else(|| model.site_author().map(str::to_owned));
    let data = json!({
        "@context": "https://schema.org",
        "@type": kind,
        "name": if kind == "WebSite" { model.site_title(&page.language) } else { &page.title },
        "headline": is_article.then_some(&page.title),
        "description": description,
        "url": url,
        "image": image,
        "inLanguage": page.language,
        "datePublished": page.meta.date.map(|date| date.to_string()),
        "dateModified": page.updated().map(|date| date.to_string()),
        "author": author.map(|name| json!({ "@type": "Person", "name": name })),
        "keywords": Some(&page.meta.tags).filter(|tags| !tags.is_empty()),
    });
    map([
        ("canonical", url.into()),
        ("description", description.into()),
        ("image", image.into()),
        ("type", if is_article { "article" } else { "website" }.into()),
        ("noindex", (!page.is_announced()).into()),
        ("json_ld", Value::safe_string(&script_text(data))),
    ])
}

/// `data` without its empty fields, and with nothing that could end a `<script>`.
fn script_text(mut data: serde_json::Value) -> String {
    if let Some(fields) = data.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    data.to_string().replace('<', "\\u003c")
}
