//! Treats the links, pictures and tables of HTML that stands in Markdown like Markdown's own.

use std::cell::{Cell, RefCell};

use htmlize::{escape_attribute, unescape_attribute};
use lol_html::html_content::{ContentType, Element, TextChunk};
use lol_html::{RewriteStrSettings, element, rewrite_str, text};

use super::{PictureHandler, table};
use crate::generate::css;

const URL_ATTRIBUTES: [&str; 8] =
    ["href", "src", "poster", "action", "srcset", "data", "style", "xlink:href"];

/// `html` with each URL passed through `link`, which also gets the name of its attribute.
pub fn with_links(
    html: &str,
    link: &mut dyn FnMut(&str, &str) -> String,
    picture: &PictureHandler,
) -> Option<String> {
    if !may_have_links(&html.to_ascii_lowercase()) {
        return None;
    }
    let (link, mut sheet) = (RefCell::new(link), String::new());
    let elements = element!("*", |element: &mut Element| {
        if let Some(source) = element.get_attribute("src").filter(|_| element.tag_name() == "img") {
            let is_sized = ["width", "height", "srcset"].iter().any(|it| element.has_attribute(it));
            let mut picture = picture(&unescape_attribute(source));
            picture.size.take_if(|_| is_sized);
            for (name, value) in picture.attributes() {
                if !element.has_attribute(name) {
                    element.set_attribute(name, &value)?;
                }
            }
        }
        for name in URL_ATTRIBUTES {
            let Some(written) = element.get_attribute(name) else { continue };
            let written = unescape_attribute(written);
            let mut link = |url: &str| link.borrow_mut()(name, url);
            let url = match name {
                "srcset" => source_set(&written, &mut link),
                "style" => css::with_links(&written, &mut link),
                "data" if element.tag_name() != "object" => continue,
                _ => link(&written),
            };
            if url != written {
                element.set_attribute(name, &escape_attribute(url))?;
            }
        }
        Ok(())
    });
    let sheets = text!("style", |chunk: &mut TextChunk| {
        sheet.push_str(chunk.as_str());
        let whole = if chunk.last_in_text_node() { std::mem::take(&mut sheet) } else { "".into() };
        let linked = css::with_links(&whole, &mut |url| link.borrow_mut()("style", url));
        chunk.replace(&linked, ContentType::Html);
        Ok(())
    });
    let settings = RewriteStrSettings::new().with_strict(false);
    let settings = settings.append_element_content_handler(elements);
    rewrite_str(html, settings.append_element_content_handler(sheets)).ok()
}

/// Most tags have no URL or link to another site, and starting a parser for each is slow.
fn may_have_links(html: &str) -> bool {
    let may_be_link = |(at, _)| {
        let (before, value) = html.split_at(at);
        let is_outside = before.ends_with("href") && value.starts_with("=\"https://");
        let mut names = URL_ATTRIBUTES.iter().filter(|name| **name != "style");
        !is_outside && names.any(|name| before.trim_end().ends_with(name))
    };
    html.contains("url(") || html.match_indices('=').any(may_be_link)
}

/// The one of `names` that the tag at the start of `html` has, and whether it is an end tag.
pub fn known_tag(html: &[u8], names: &[&'static str]) -> (Option<&'static str>, bool) {
    let is_end = html.starts_with(b"</");
    let rest = &html[1 + usize::from(is_end)..];
    let name = rest.split(|byte| !byte.is_ascii_alphanumeric()).next().unwrap_or_default();
    (names.iter().copied().find(|known| name.eq_ignore_ascii_case(known.as_bytes())), is_end)
}

/// A list such as `small.png 1x, large.png 2x`.
fn source_set(written: &str, link: &mut dyn FnMut(&str) -> String) -> String {
    // The URLs of image services and `data:` hold commas of their own.
    if written.contains(':') {
        return written.to_owned();
    }
    let candidate = |candidate: &str| match candidate.trim().split_once(' ') {
        Some((url, size)) => format!("{} {size}", link(url)),
        None => link(candidate.trim()),
    };
    written.split(',').map(candidate).collect::<Vec<_>>().join(", ")
}

/// Takes all the `html` of `markdown`, since a table may span several blocks.
pub fn with_boxed_tables(markdown: &str, html: String) -> String {
    if !markdown.contains("<table") && !markdown.contains("<TABLE") {
        return html;
    }
    let is_boxed = Cell::new(false);
    let boxed = element!(".table > table", |_: &mut Element| {
        is_boxed.set(true);
        Ok(())
    });
    let any = element!("table", |element: &mut Element| {
        if !is_boxed.take() && !element.has_attribute("hidden") {
            element.before(table::BOX, ContentType::Html);
            element.after("</div>", ContentType::Html);
        }
        Ok(())
    });
    let settings = RewriteStrSettings::new().with_strict(false);
    let settings = settings.append_element_content_handler(boxed);
    rewrite_str(&html, settings.append_element_content_handler(any)).unwrap_or(html)
}
