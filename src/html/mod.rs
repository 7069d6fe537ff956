//! Reads one built page.
//!
//! `lol_html` parses the bytes once, into a flat [`tree`] of byte ranges. Everything else is read
//! off that tree: the page's [`Metadata`], its main content as Markdown [`Text`], its forms, and
//! the places where the pass inserts. Nothing is serialised again, so every other byte stays.

mod builder;
mod byline;
#[cfg(feature = "cli")]
mod concealed;
mod content;
mod dateline;
mod dating;
mod encoding;
mod footer;
mod forms;
mod formula;
mod furniture;
mod hiding;
mod insertion;
mod introduction;
pub mod items;
mod labels;
mod link_list;
mod markdown;
mod meta_line;
mod metadata;
mod names;
mod outline;
mod panels;
mod parse;
mod plain;
mod regions;
mod role;
mod scripted;
mod sections;
mod tag;
mod text;
mod tree;

pub use byline::{Piece, is_byline};
#[cfg(feature = "cli")]
pub use concealed::Concealed;
pub use forms::{Control, FormMatch, StartTag};
pub use insertion::{Insertion, MARKER, WithheldBy, escape_attribute};
pub use markdown::{Composer, escape_markdown};
pub use metadata::{Metadata, refuses_indexing};
pub use parse::Selectors;
pub use regions::Regions;
pub use text::{Block, BlockKind, LOWEST_LEVEL, Link, Text};

use content::MainContent;
use meta_line::MetaLine;
use tree::Tree;

/// All that the pass needs of a page.
#[derive(Debug)]
pub struct Parsed {
    pub metadata: Metadata,
    pub insertion: Insertion,
    /// The heading that names the page.
    pub heading: Option<String>,
    /// What may name it where the `h1` and the `<title>` name only the site.
    pub first_subheading: Option<String>,
    /// The day that stands as plain text by its title, if its markup states none.
    pub written_date: Option<String>,
    pub text: Text,
    /// Whether the page marks its content explicitly.
    pub marks_content: bool,
    /// Whether its content is little but links to the site's other pages.
    pub is_link_list: bool,
    pub regions: Regions,
    pub forms: Vec<FormMatch>,
    /// The `toolname` of each form that the author annotated.
    pub authored_tools: Vec<String>,
    /// The name of its encoding, if it has bytes that are not in that encoding.
    pub broken_encoding: Option<&'static str>,
}

impl Parsed {
    pub fn read(html: &[u8], is_home: bool, selectors: &Selectors) -> Result<Self, String> {
        let tree: Tree = parse::parse(html, selectors)?;
        let content = MainContent::find(&tree);
        let metadata = Metadata::read(&tree, &content);
        let title = metadata.title.as_deref();
        let heading = outline::main_heading(&content, title);
        let subheading = outline::first_subheading(&content, heading);
        let meta_line =
            heading.or(subheading).and_then(|title| MetaLine::find(&content, title, metadata.date));
        let introduction = match is_home && !content.is_marked() {
            true => introduction::find(&content),
            false => Default::default(),
        };
        let mut text =
            markdown::render(&content, &introduction, metadata.base.as_deref(), meta_line);
        outline::mark_periphery(&mut text, &content, [heading, subheading], title);
        let written_date = || dateline::written(&content, title, heading, subheading);
        Ok(Self {
            written_date: metadata.date.is_none().then(written_date).flatten(),
            insertion: Insertion::find(&tree),
            heading: heading.map(|heading| content.plain_text(heading)),
            first_subheading: subheading.map(|heading| content.plain_text(heading)),
            marks_content: content.is_marked(),
            is_link_list: content.is_link_list(),
            regions: Regions::find(&content, &text),
            forms: forms::matches(&tree),
            authored_tools: forms::authored_tools(&tree),
            broken_encoding: encoding::broken(&tree),
            metadata,
            text,
        })
    }
}

/// The target of each link and frame in a page, wherever it stands.
pub fn links(html: &[u8]) -> Vec<String> {
    let Ok(tree) = parse::build(html, &Selectors::default()) else { return Vec::new() };
    let base = tree.base();
    let link = |node| match tree.tag(node) {
        tag::Tag::A => tree.filled_attribute(node, "href"),
        tag::Tag::Img | tag::Tag::Script => None,
        _ => tree.filled_attribute(node, "src"),
    };
    let links = tree.subtree(0).filter_map(link);
    links
        .map(|link| base.as_ref().map_or(link.clone(), |it| crate::address::join(it, &link)))
        .collect()
}
