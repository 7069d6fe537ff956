//! The front-matter keys by which generators and themes hide a page. Add a theme's key here.

/// Why a source keeps its page from agents. Of several reasons, the first in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Withheld {
    /// It is a draft, or has expired.
    Draft,
    /// It is private, or has a password.
    Locked,
    /// Its front matter cannot be read, so it may be any of the others.
    Unreadable,
    /// It says `search: false`.
    Unsearchable,
    /// It asks the generator for no page of its own.
    Unrendered,
    /// It is kept out of listings.
    Unlisted,
    /// It is kept from search engines.
    NoIndex,
    /// It is kept out of the search of its generator or theme.
    Excluded,
    /// The generator made it as a list of other pages.
    Listing,
}

/// Which values of a key hide the page.
#[derive(Clone, Copy)]
pub(super) enum Hides {
    /// This yes or no. Any value that is neither is a fault.
    Switch(bool),
    /// A no. The key has other uses too, as in `published: Nature`.
    No,
    /// Any value but a no.
    Filled,
    /// One of these words, alone or in a list.
    Words(&'static [&'static str]),
    /// A date that has come.
    Past,
}

use Hides::{Filled, No, Past, Switch, Words};
use Withheld::{Draft, Excluded, Locked, NoIndex, Unlisted, Unrendered, Unsearchable};

/// Keys count in any letter case and with or without `_` and `-`, so they are written without.
/// A dot leads into a map.
pub(super) const SWITCHES: &[(&str, Hides, Withheld)] = &[
    ("draft", Switch(true), Draft),
    ("isdraft", Switch(true), Draft),
    ("published", No, Draft),
    ("publish", No, Draft),
    ("status", Words(&["draft"]), Draft),
    ("expirydate", Past, Draft),
    ("unpublishdate", Past, Draft),
    ("private", Switch(true), Locked),
    ("password", Filled, Locked),
    ("search", Switch(false), Unsearchable),
    ("search.exclude", Switch(true), Unsearchable), // MkDocs Material
    ("headless", Switch(true), Unrendered),         // Hugo
    ("build.render", Words(&["never", "link", "false"]), Unrendered),
    ("build.list", Words(&["never", "false"]), Unlisted),
    ("render", No, Unrendered), // Zola
    ("unlisted", Switch(true), Unlisted),
    ("noindex", Switch(true), NoIndex),
    ("robotsnoindex", Switch(true), NoIndex), // PaperMod
    ("robots", Words(&["noindex", "none", "false"]), NoIndex),
    ("robots.index", Switch(false), NoIndex),
    ("robots.noindex", Switch(true), NoIndex),
    (ZOLA_SEARCH, Switch(false), Excluded),
    ("searchhidden", Switch(true), Excluded),  // PaperMod
    ("excludesearch", Switch(true), Excluded), // Docsy, Hextra
    ("booksearchexclude", Switch(true), Excluded), // Hugo Book
    ("excludefromsearch", Switch(true), Excluded),
    ("searchexclude", Switch(true), Excluded), // Just the Docs
    ("indexing", No, Excluded),                // Hexo
    ("pagefind", Switch(false), Excluded),     // Starlight
];

/// On a section, this switch covers the section's pages too.
pub(super) const ZOLA_SEARCH: &str = "insearchindex";

pub(super) const YES_WORDS: [&str; 6] = ["true", "yes", "on", "1", "y", "t"];
pub(super) const NO_WORDS: [&str; 10] =
    ["false", "no", "off", "0", "n", "f", "never", "not yet", "exclude", "draft"];

/// Text that cannot be read may be meant to hide pages if it has one of these.
pub(super) const HIDING_WORDS: [&str; 12] = [
    "draft", "publish", "search", "private", "password", "noindex", "robots", "unlisted",
    "headless", "expiry", "pagefind", "never",
];
