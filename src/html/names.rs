//! What themes call their elements. To teach toolmatter another theme, add its names here.
//!
//! The tables are `match` expressions because every class of every element is looked up.

use super::role::{Part, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// It is never text, whatever element it is.
    Ornament,
    /// The role of a container with this name. An inline element or a heading keeps its own.
    Container(Role),
    Part(Part),
    /// It is `display: none`, unless another class or a control shows it.
    Hides,
    /// It holds line numbers, if it stands in or beside code.
    LineNumbers,
}

#[rustfmt::skip]
pub fn meaning(name: &[u8]) -> Option<Meaning> {
    Some(match name {
        b"hidden" | b"hide" | b"invisible" | b"d-none" | b"display-none" | b"dn" | b"is-hidden"
        | b"u-hidden" | b"uk-hidden" | b"w3-hide" | b"sl-hidden" | b"hx-hidden" | b"hx:hidden"
        | b"tw-hidden" | b"tw:hidden" | b"!hidden" | b"hidden!"
            => Meaning::Hides,

        b"lineno" | b"linenos" | b"linenodiv" | b"line-numbers-rows" | b"lnt" | b"rouge-gutter"
        | b"skip-link" | b"MathJax_Preview" | b"md-content__button" | b"headerlink"
            => Meaning::Ornament,
        b"gutter" | b"ln" | b"line-number"
            => Meaning::LineNumbers,

        b"breadcrumb" | b"breadcrumbs" | b"pagination" | b"pager" | b"paginator" | b"navbar"
        | b"toc" | b"table-of-contents" | b"TableOfContents" | b"markdown-toc" | b"post-nav"
        | b"post-navigation" | b"prev-next" | b"links-nextprev" | b"docnav" | b"navheader"
        | b"navfooter" | b"pagination-links" | b"share-buttons" | b"page__share" | b"sharedaddy"
        | b"social-share" | b"share-wrapper" | b"comment-respond" | b"page__related"
        | b"related-posts" | b"related-articles" | b"jp-relatedposts" | b"cookie-banner"
        | b"cookie-consent" | b"site-header" | b"site-footer" | b"site-nav" | b"md-sidebar"
        | b"post-prevnext" | b"related-content" | b"related-content--wrapper"
        | b"search-results" | b"search-modal" | b"search-overlay" | b"td-page-meta" | b"td-toc"
            => Meaning::Container(Role::LikelyWidget),
        b"header" | b"footer" | b"masthead" | b"nav" | b"navigation" | b"menu" | b"sidebar"
        | b"topbar" | b"top-bar" | b"colophon" | b"share" | b"related" | b"author-bio"
        | b"newsletter"
            => Meaning::Container(Role::LikelyFrame),
        b"content" | b"main" | b"main-content" | b"page-content" | b"post" | b"entry"
            => Meaning::Container(Role::LikelyMain),

        b"sr-only" | b"visually-hidden" | b"screen-reader-text" | b"hx:sr-only" | b"hx-sr-only"
            => Meaning::Part(Part::Spoken),
        b"tab-pane" | b"tab-panel" | b"tabbed-block"
            => Meaning::Part(Part::Panel),
        b"modal"
            => Meaning::Part(Part::Dialog),
        b"admonition" | b"admonitionblock" | b"theme-admonition" | b"custom-block" | b"callout"
        | b"alert" | b"markdown-alert" | b"starlight-aside" | b"book-hint" | b"hextra-callout"
        | b"notice" | b"notice--info" | b"notice--primary" | b"notice--success"
        | b"notice--warning" | b"notice--danger"
            => Meaning::Part(Part::Admonition),
        b"admonition-title" | b"custom-block-title" | b"callout-title" | b"alert-heading"
        | b"markdown-alert-title" | b"blockquote-tag-title"
            => Meaning::Part(Part::Title),
        b"katex" | b"MathJax"
            => Meaning::Part(Part::Formula),
        b"footnote-ref" | b"footnote-reference" | b"footnote-mark" | b"footnoteRef" | b"noteref"
            => Meaning::Part(Part::NoteMark),
        b"post-meta" | b"post-date" | b"post-info" | b"entry-meta" | b"entry-date" | b"page__meta"
        | b"page-meta" | b"article-meta" | b"post-metadata" | b"byline" | b"td-byline" | b"meta"
        | b"dateline" | b"reading-time"
            => Meaning::Part(Part::MetaLine),
        // Docusaurus ends its class names with a hash.
        _ if name.starts_with(b"admonitionHeading") => Meaning::Part(Part::Title),
        _ => return None,
    })
}

/// Attributes whose value names the element that a control opens.
#[rustfmt::skip]
pub fn names_target(attribute: &[u8]) -> bool {
    matches!(
        attribute,
        b"aria-controls" | b"popovertarget" | b"commandfor" | b"data-target" | b"data-bs-target"
        | b"data-tab" | b"data-tab-target" | b"data-tabs-target" | b"data-modal"
        | b"data-modal-target" | b"data-modal-toggle" | b"data-collapse-toggle"
        | b"data-accordion-target" | b"data-micromodal-trigger" | b"data-open"
    )
}

/// Attributes that make a link open the element that its `href` names.
pub fn is_toggle(attribute: &[u8]) -> bool {
    matches!(attribute, b"data-toggle" | b"data-bs-toggle" | b"uk-toggle" | b"aria-expanded")
}

/// Attributes that hold the script that a click runs.
pub fn is_click_handler(attribute: &[u8]) -> bool {
    matches!(attribute, b"onclick" | b"@click" | b"x-on:click")
}

/// Whether a class names a box of tabs.
pub fn is_for_tabs(class: &str) -> bool {
    class.split(['-', '_']).any(|word| matches!(word, "tab" | "tabs" | "tabbed" | "tabset"))
}

/// A class that holds one of these marks a button that opens what follows it.
pub const OPENERS: &[&str] = &["accordion", "collaps", "expand", "faq", "question", "toggle"];

/// The values of `display` and `visibility` that follow a variant, as in `md:block` or `d-md-flex`.
#[rustfmt::skip]
pub const DISPLAYS: &[&str] = &[
    "block", "inline", "inline-block", "flex", "inline-flex", "grid", "inline-grid", "table",
    "table-cell", "table-row", "contents", "list-item", "visible", "sl-block", "sl-flex",
];
/// Classes that undo a hiding class by themselves, at least on some screens.
pub const SHOWING: &[&str] =
    &["w3-show", "db-ns", "db-m", "db-l", "dib-ns", "dib-l", "flex-ns", "flex-l"];

/// The classes of a line of code that a diff adds or removes.
pub const DIFF_LINES: &[(&str, char)] = &[
    ("add", '+'),
    ("ins", '+'),
    ("diff-add", '+'),
    ("code-block-diff-add-line", '+'),
    ("remove", '-'),
    ("del", '-'),
    ("diff-remove", '-'),
    ("code-block-diff-remove-line", '-'),
];
/// The classes of the badge that names a code block's language.
pub const LANGUAGE_BADGES: &[&str] = &["lang", "code-lang", "code-language", "language-label"];

/// Attributes with the name of a code block's file, which a style sheet prints above it.
pub const CODE_TITLES: &[&str] = &["file", "data-filename"];

/// How the classes of icon fonts start.
pub const ICON_PREFIXES: &[&str] = &["fa-", "bi-", "mdi-", "ti-", "ai-", "icon", "glyphicon-"];
/// The icons that state a fact, by what follows the prefix.
pub const ICON_SIGNS: &[(&str, &str)] = &[
    ("check", "✓"),
    ("check-lg", "✓"),
    ("check-circle", "✓"),
    ("circle-check", "✓"),
    ("ok", "✓"),
    ("times", "✗"),
    ("times-circle", "✗"),
    ("xmark", "✗"),
    ("circle-xmark", "✗"),
    ("x", "✗"),
    ("x-lg", "✗"),
    ("close", "✗"),
];

/// A link with one of these in its target passes the page on to a network.
#[rustfmt::skip]
pub const SHARING_TARGETS: &[&str] = &[
    "/intent/tweet", "/intent/post", "/intent/compose", "/sharer", "/shareArticle", "/share-offsite",
    "/share/url", "/share?", "reddit.com/submit", "/submitlink?", "/send?text=", "wa.me/?",
    "/pin/create", "mailto:?",
];

pub const IMAGE_EXTENSIONS: &[&str] = &["avif", "gif", "jpeg", "jpg", "png", "svg", "webp"];
/// With or without a number, these describe no image.
pub const EMPTY_DESCRIPTIONS: &[&str] = &[
    "alt",
    "alttext",
    "dsc",
    "image",
    "imagealttext",
    "img",
    "pxl",
    "screenshot",
    "thumbnail",
    "projectthumbnail",
    "untitled",
];
