//! Decides which pages agents see, under which titles, and with how much of their text.

mod copies;
mod details;
mod frame;
mod listings;
mod teasers;
mod trimming;

pub use details::Details;

use rayon::prelude::*;

use super::Page;
use crate::Diagnostic;
use crate::diagnostic::{counted, sample};
use crate::html::BlockKind;
use crate::source::{Config, Withheld};
use crate::words::letters;

/// For each page, why agents do not see it.
type Reasons = [Option<String>];

pub struct Audience {
    reasons: Vec<Option<String>>,
    details: Vec<Details>,
}

/// A page that agents see.
pub struct Public<'a> {
    pub page: &'a Page,
    pub details: &'a Details,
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

/// Also removes from the pages' text what belongs to other pages or to the whole site.
pub fn select(pages: &mut [Page], config: &Config, diagnostics: &mut Vec<Diagnostic>) -> Audience {
    let content_is_marked = pages.iter().any(|page| page.document.marks_content);
    let mut reasons: Vec<_> =
        pages.iter().map(|page| own_reason(page, content_is_marked).map(String::from)).collect();
    let details = details::describe(pages, config);
    diagnostics.extend(copies::leave_out(pages, &details, &mut reasons));
    let teased = trimming::trim(pages, &details, &reasons);
    listings::leave_out(pages, &teased, &mut reasons);

    let unreadable: Vec<&str> = pages.iter().filter(|page| page.is_utf16).map(Page::file).collect();
    if !unreadable.is_empty() {
        let message = format!(
            "left {} in UTF-16 without tools: {}",
            counted(unreadable.len(), "page"),
            sample(unreadable)
        );
        diagnostics.push(Diagnostic::warning(message).help("save pages as UTF-8"));
    }
    Audience { reasons, details }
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

impl Audience {
    pub fn public_pages<'a>(&'a self, pages: &'a [Page]) -> Vec<Public<'a>> {
        let all = pages.par_iter().zip(&self.details).zip(&self.reasons);
        let seen = all.filter(|(_, reason)| reason.is_none());
        seen.map(|((page, details), _)| Public {
            page,
            details,
            path: page.path(),
            title_block: title_block(page, details),
        })
        .collect()
    }

    pub fn left_out(&self, pages: &[Page]) -> Vec<(String, String)> {
        let with_reason =
            |(page, reason): (&Page, &Option<String>)| Some((page.file.clone(), reason.clone()?));
        pages.iter().zip(&self.reasons).filter_map(with_reason).collect()
    }
}

fn title_block(page: &Page, details: &Details) -> Option<usize> {
    const LOOKED_AT: usize = 12;
    let (text, title) = (&page.document.text, letters(&details.title));
    let is_title = |block: &crate::html::Block| {
        matches!(block.kind, BlockKind::Heading { .. }) && text.letters(block) == title
    };
    text.blocks().iter().take(LOOKED_AT).position(is_title)
}
