//! Resolves the links in HTML that stands in Markdown.

use htmlize::{escape_attribute, unescape_attribute};
use lol_html::html_content::Element;
use lol_html::{RewriteStrSettings, element, rewrite_str};

const URL_ATTRIBUTES: [&str; 4] = ["href", "src", "poster", "action"];

/// `html` with each attribute that holds a URL passed through `link`; `None` if none changes.
pub fn with_links(html: &str, link: &mut dyn FnMut(&str, &str) -> String) -> Option<String> {
    let lower = html.to_ascii_lowercase();
    if !URL_ATTRIBUTES.iter().any(|name| lower.contains(name)) {
        return None;
    }
    let mut is_changed = false;
    let handler = element!("*", |element: &mut Element| {
        for name in URL_ATTRIBUTES.into_iter().chain(["srcset"]) {
            let Some(written) = element.get_attribute(name) else { continue };
            let written = unescape_attribute(written);
            let mut link = |url: &str| link(name, url);
            let url =
                if name == "srcset" { source_set(&written, &mut link) } else { link(&written) };
            if url != written {
                element.set_attribute(name, &escape_attribute(url))?;
                is_changed = true;
            }
        }
        Ok(())
    });
    let settings = RewriteStrSettings::new().with_strict(false);
    let rewritten = rewrite_str(html, settings.append_element_content_handler(handler)).ok();
    rewritten.filter(|_| is_changed)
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
