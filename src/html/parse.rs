//! Runs `lol_html` over a page, with the owner's selectors.

use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::LazyLock;

use lol_html::errors::RewritingError;
use lol_html::html_content::{Comment, Doctype, Element};
use lol_html::{
    DocumentContentHandlers, ElementContentHandlers, HtmlRewriter, MemorySettings, OutputSink,
    Selector, Settings,
};

use super::builder::Builder;
use super::role::Role;
use super::tree::{Tree, find_byte};
use super::{panels, sections};

const PARSER_MEMORY: usize = 512 << 20;

/// The owner's CSS selectors, parsed once for all pages.
#[derive(Clone, Default)]
pub struct Selectors {
    pub body: Vec<Selector>,
    pub ignore: Vec<Selector>,
    pub forms: Vec<Selector>,
}

static EVERY_ELEMENT: LazyLock<Selector> = LazyLock::new(|| "*".parse().expect("a valid selector"));

type Handler<'h> = Box<dyn Fn(&mut Builder, &Element) + 'h>;

/// The page's tree, with its panels opened and its navigation marked.
pub fn parse<'a>(html: &'a [u8], selectors: &Selectors) -> Result<Tree<'a>, String> {
    let mut tree = build(html, selectors)?;
    panels::open(&mut tree);
    sections::exclude(&mut tree);
    sections::mark_navigation(&mut tree);
    Ok(tree)
}

/// The tree as the markup gives it.
pub fn build<'a>(html: &'a [u8], selectors: &Selectors) -> Result<Tree<'a>, String> {
    let builder = RefCell::new(Builder::new(html));
    let start = |builder: &mut Builder, element: &Element| builder.start_tag(element);
    let mut handlers: Vec<(&Selector, Handler)> = vec![(&*EVERY_ELEMENT, Box::new(start))];
    for (list, role) in [(&selectors.body, Role::Marked), (&selectors.ignore, Role::Unseen)] {
        for selector in list {
            handlers.push((selector, Box::new(move |builder, _| builder.assign(role))));
        }
    }
    for (index, selector) in selectors.forms.iter().enumerate() {
        handlers.push((selector, Box::new(move |builder, _| builder.match_form(index))));
    }

    let memory = MemorySettings::new().with_max_allowed_memory_usage(PARSER_MEMORY);
    let mut settings = Settings::new().with_strict(false).with_memory_settings(memory);
    for (selector, handle) in &handlers {
        let handler = ElementContentHandlers::default().element(|element: &mut Element| {
            handle(&mut builder.borrow_mut(), element);
            Ok(())
        });
        settings = settings.append_element_content_handler((Cow::Borrowed(*selector), handler));
    }
    let document = DocumentContentHandlers::default()
        .comments(|comment: &mut Comment| {
            builder.borrow_mut().comment(&comment.source_location());
            Ok(())
        })
        .doctype(|doctype: &mut Doctype| {
            builder.borrow_mut().doctype(&doctype.source_location());
            Ok(())
        });
    let mut parser =
        HtmlRewriter::new(settings.append_document_content_handler(document), |_: &[u8]| {});
    // The owner's selectors can only match what `lol_html` sees.
    let written = match handlers.len() {
        1 => write_without_repeats(html, &builder, &mut parser),
        _ => parser.write(html),
    };
    written.and_then(|()| parser.end()).map_err(|cause| cause.to_string())?;
    Ok(builder.into_inner().finish())
}

/// Writes a tag at a time, and leaves out what the builder can read by itself.
fn write_without_repeats(
    html: &[u8],
    builder: &RefCell<Builder>,
    parser: &mut HtmlRewriter<impl OutputSink>,
) -> Result<(), RewritingError> {
    let mut at = 0;
    while at < html.len() {
        // Within a long script or comment the pieces grow, since `lol_html` copies what it holds back.
        let least = (at + at.saturating_sub(builder.borrow().read_to()) / 4).min(html.len());
        let end = find_byte(b'>', &html[least..]).map_or(html.len(), |length| least + length + 1);
        parser.write(&html[at..end])?;
        at = builder.borrow_mut().pass_repeats(end);
    }
    Ok(())
}
