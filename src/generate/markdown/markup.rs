//! Our HTML for pictures, callouts and tasks.

use htmlize::{escape_attribute, escape_text};
use pulldown_cmark::{BlockQuoteKind, Event};

use super::html;
use crate::generate::pictures::Picture;
use crate::generate::words::Words;

pub fn image<'a>(source: String, alt: String, title: &str, picture: Picture) -> Event<'a> {
    let title = (!title.is_empty()).then(|| ("title", title.to_owned()));
    let attributes = [("src", source), ("alt", alt)].into_iter().chain(title);
    let written = (attributes.chain(picture.attributes()))
        .map(|(name, value)| format!(" {name}=\"{}\"", escape_attribute(value)));
    html(format!("<img{}>", written.collect::<String>()))
}

/// Opens a callout and its title, which is the theme's word unless the author's follows.
pub fn callout<'a>(kind: BlockQuoteKind, has_title: bool, words: &Words) -> Event<'a> {
    let name = format!("{kind:?}").to_lowercase();
    let title = escape_text(if has_title { "" } else { words.get(&name) });
    html(format!("<blockquote class=\"callout {name}\">\n<p class=\"callout-title\">{title}"))
}

pub fn checkbox<'a>(is_done: bool, words: &Words) -> Event<'a> {
    let (word, state) = if is_done { ("done", " checked") } else { ("to_do", "") };
    let label = escape_attribute(words.get(word));
    html(format!("<input type=\"checkbox\" disabled{state} aria-label=\"{label}\"> "))
}
