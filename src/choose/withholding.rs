//! The one place that decides whether a page is public, by what its source, its markup, its
//! host's files and the configuration say of it.

use super::reason::Reason;
use crate::built::Page;
use crate::built::host::{Barrier, Host};
use crate::html::WithheldBy;
use crate::source::{Config, PageMeta, Withheld};

pub struct Rules<'a> {
    pub config: &'a Config,
    pub host: &'a Host,
    /// Whether some page marks its content, so that the others have none.
    pub content_is_marked: bool,
}

/// Whether the page's source says `search: true`, which overrides the reasons that we infer.
pub fn is_opted_in(page: &Page) -> bool {
    page.meta.as_ref().is_some_and(|meta| meta.is_opted_in)
}

/// Whether the settings or the host keep a file that is no page from agents.
pub fn withholds_file(config: &Config, host: &Host, file: &str) -> bool {
    let is_named = |globs: &crate::declare::Globs| globs.matches(&format!("/{file}"));
    config.withhold.as_ref().is_some_and(is_named) || host.barrier(file).is_some()
}

impl Rules<'_> {
    /// What keeps a page from agents whatever the other pages hold, and the mark that tells a
    /// later run, which may lack the sources or the settings.
    pub fn judge(&self, page: &Page) -> (Option<Reason>, Option<WithheldBy>) {
        let (by_source, by_settings) = (by_source(page), self.by_settings(page));
        let is_secret = by_source.as_ref().is_some_and(|reason| reason.withheld_as.is_some());
        let mark = is_secret.then_some(WithheldBy::Source);
        let mark = mark.or(by_settings.as_ref().map(|_| WithheldBy::Settings));
        let unmarked = Reason::empty("other pages mark their content, and it does not");
        let is_unmarked = self.content_is_marked && !page.document.marks_content;
        let reason = (no_page(page).or(by_source).or(by_settings))
            .or_else(|| by_markup(page))
            .or(is_unmarked.then_some(unmarked));
        (reason, mark)
    }

    fn by_settings(&self, page: &Page) -> Option<Reason> {
        if self.config.withhold.as_ref().is_some_and(|globs| globs.matches(&page.key)) {
            return Some(Reason::withheld("named in `withhold`", "`withhold` names it"));
        }
        let barrier = self.host.barrier(&page.file);
        let has_config = !self.config.document.file().is_empty();
        let was_withheld = page.document.insertion.was_withheld == Some(WithheldBy::Settings);
        let (short, text) = match barrier
            .filter(|&it| it <= Barrier::Redirect || !is_opted_in(page))
        {
            Some(Barrier::Password) => (LOCKED, "its host asks for a password"),
            Some(Barrier::Role) => (LOCKED, "its host asks for a role"),
            Some(Barrier::Redirect) => {
                ("redirected by the host", "its host has a forced redirect for it")
            }
            Some(Barrier::NoIndexHeader) => (NOINDEX, "its host sends `X-Robots-Tag: noindex`"),
            Some(Barrier::Disallowed) => ("disallowed by robots.txt", "robots.txt disallows it"),
            None if was_withheld && !has_config && !self.host.has_rules() => {
                (EARLIER, "the settings of an earlier run kept it from agents")
            }
            None => return None,
        };
        Some(Reason::withheld(short, text))
    }
}

const LOCKED: &str = "private";
const NOINDEX: &str = "noindex";
const EXCLUDED: &str = "kept out of search";
const EARLIER: &str = "marked by an earlier run";

/// Files that are no pages to read.
fn no_page(page: &Page) -> Option<Reason> {
    Some(Reason::empty(match page.redirect() {
        _ if page.is_utf16 => "it is saved as UTF-16",
        _ if page.has_front_matter => "it is a template that still has its front matter",
        _ if !page.is_document() => "it is a fragment, not a whole page",
        Some(_) => "it is a redirect",
        None if page.is_not_found_page() => "it is the 404 page",
        None => return None,
    }))
}

/// A page without a source goes by what the last run found.
fn by_source(page: &Page) -> Option<Reason> {
    let was_withheld = page.document.insertion.was_withheld == Some(WithheldBy::Source);
    let (short, text) = match page.meta.as_ref().and_then(PageMeta::hidden_as) {
        Some(Withheld::Draft) => ("draft", "it is a draft, or has expired"),
        Some(Withheld::Locked) => (LOCKED, "its source makes it private, or gives it a password"),
        Some(Withheld::Unreadable) => ("unreadable", "its front matter cannot be read"),
        Some(Withheld::Unsearchable) => (EXCLUDED, "its source says `search: false`"),
        Some(Withheld::Excluded) => (EXCLUDED, "its source keeps it out of the site's own search"),
        Some(Withheld::Unrendered) => ("unlisted", "its source asks for no page"),
        Some(Withheld::Unlisted) => ("unlisted", "its source keeps it out of listings"),
        Some(Withheld::NoIndex) => (NOINDEX, "its source says `noindex`"),
        Some(Withheld::Listing) => return Some(Reason::LISTING),
        None if was_withheld && page.meta.is_none() => {
            (EARLIER, "its source kept it from agents in an earlier run")
        }
        None => return None,
    };
    Some(Reason::withheld(short, text))
}

fn by_markup(page: &Page) -> Option<Reason> {
    let stated = &page.document.metadata;
    let reasons = [
        (stated.is_encrypted, Reason::withheld(LOCKED, "it is encrypted")),
        (
            stated.is_ignored,
            Reason::withheld(EXCLUDED, "its `<body>` or `<html>` is marked to be ignored"),
        ),
        (
            stated.is_noindex && !is_opted_in(page),
            Reason::withheld(NOINDEX, "it is marked `noindex`"),
        ),
    ];
    reasons.into_iter().find(|(holds, _)| *holds).map(|(_, reason)| reason)
}
