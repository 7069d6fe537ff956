//! Decides which pages agents see, under which titles, and with how much of their text.

mod copies;
mod details;
mod frame;
mod listing_address;
mod listings;
mod reason;
mod teasers;
mod trimming;

pub use details::Details;
pub use reason::Omission;
use reason::Reasons;

use crate::Diagnostic;
use crate::built::Page;
use crate::diagnostic::{counted, sample};
use crate::html::{BlockKind, Text};
use crate::source::{Config, Withheld};
use crate::words::letters;

/// What agents get of a site, and why they do not get the rest.
pub struct Choice<'a> {
    pub public: Vec<Public<'a>>,
    pub left_out: Vec<Omission>,
}

/// A page that agents see.
pub struct Public<'a> {
    pub page: &'a Page,
    pub details: Details,
    /// The blocks that are the page's own.
    pub text: Text,
    /// Percent-encoded, below the site root.
    pub path: String,
    /// The block of its text that repeats its title.
    pub title_block: Option<usize>,
}

impl Public<'_> {
    pub fn key(&self) -> &str {
        &self.page.key
    }
}

pub fn choose<'a>(
    pages: &'a [Page],
    config: &Config,
    diagnostics: &mut Vec<Diagnostic>,
) -> Choice<'a> {
    let content_is_marked = pages.iter().any(|page| page.document.marks_content);
    let mut reasons: Vec<_> =
        pages.iter().map(|page| own_reason(page, content_is_marked).map(String::from)).collect();
    let details = details::describe(pages, config);
    diagnostics.extend(copies::leave_out(pages, &details, &mut reasons));
    let trimmed = trimming::trim(pages, &details, &reasons);
    listings::leave_out(pages, &trimmed, &mut reasons);

    let unreadable: Vec<&str> = pages.iter().filter(|page| page.is_utf16).map(Page::file).collect();
    if !unreadable.is_empty() {
        let message = format!(
            "left {} in UTF-16 without tools: {}",
            counted(unreadable.len(), "page"),
            sample(unreadable)
        );
        diagnostics.push(Diagnostic::warning(message).help("save pages as UTF-8"));
    }
    let mut choice = Choice { public: Vec::new(), left_out: Vec::new() };
    for (((page, details), trimmed), reason) in pages.iter().zip(details).zip(trimmed).zip(reasons)
    {
        if let Some(reason) = reason {
            choice.left_out.push(Omission { file: page.file.clone(), block: None, reason });
            continue;
        }
        choice.left_out.extend(trimmed.dropped);
        let (text, path) = (trimmed.text, page.path());
        let title_block = title_block(&text, &details);
        choice.public.push(Public { page, details, text, path, title_block });
    }
    choice
}

/// What keeps a page from agents whatever the other pages hold.
fn own_reason(page: &Page, content_is_marked: bool) -> Option<&'static str> {
    Some(match page.meta.as_ref().and_then(|meta| meta.withheld) {
        _ if page.is_utf16 => "it is saved as UTF-16",
        _ if !page.is_document() => "it is a fragment, not a whole page",
        Some(Withheld::Draft) => "it is a draft",
        Some(Withheld::Unsearchable) => "its source says `search: false`",
        Some(Withheld::Unreadable) => "its front matter cannot be read",
        _ if page.is_withheld() => "its source kept it from agents in an earlier run",
        _ if page.redirect().is_some() => "it is a redirect",
        _ if page.is_not_found_page() => "it is the 404 page",
        Some(Withheld::Listing) => listings::REASON,
        _ if page.document.metadata.is_noindex => "it is marked `noindex`",
        _ if page.is_search_page() => "it is a search page, with no text of its own",
        _ if content_is_marked && !page.document.marks_content => {
            "other pages mark their content, and it does not"
        }
        _ => return None,
    })
}

fn title_block(text: &Text, details: &Details) -> Option<usize> {
    const LOOKED_AT: usize = 12;
    let title = letters(&details.title);
    let is_title = |block: &crate::html::Block| {
        matches!(block.kind, BlockKind::Heading { .. }) && text.letters(block) == title
    };
    text.blocks().iter().take(LOOKED_AT).position(is_title)
}
