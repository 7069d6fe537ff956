//! Links in a line of the configuration or of front matter. All else in it stays as it was typed.

use htmlize::{escape_attribute, escape_text};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::dialect::Dialect;
use super::plain_text;

/// `text` as HTML. `link` gives the URL for each link as written.
pub fn with_links(text: &str, link: &mut dyn FnMut(&str) -> String) -> String {
    let dialect = Dialect::new(text);
    let mut events = dialect.events();
    let (mut html, mut from) = (String::new(), 0);
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::Link { link_type, dest_url, .. }) = event else { continue };
        let inside = events.by_ref().map(|(event, _)| event);
        let inside: Vec<_> = inside.take_while(|it| *it != Event::End(TagEnd::Link)).collect();
        let (url, label) = match link_type {
            LinkType::Email => (format!("mailto:{dest_url}"), plain_text(&inside)),
            LinkType::Autolink => (link(&dest_url), dest_url.replacen("https://", "", 1)),
            _ => (link(&dest_url), plain_text(&inside)),
        };
        html += &escape_text(&text[from..range.start.max(from)]);
        html += &format!("<a href=\"{}\">{}</a>", escape_attribute(url), escape_text(label));
        from = range.end.max(from);
    }
    html + &escape_text(&text[from..])
}
