//! What a site's files ask of its host and of crawlers, and which pages that keeps from agents.

mod file;
pub mod headers;
mod pattern;
mod redirects;
mod robots;

use std::path::Path;

pub use file::HostFile;
use headers::Header;
use redirects::Redirect;
use robots::CrawlRule;

use crate::address::{self, BaseUrl, page_key};
use crate::diagnostic::Place;
use crate::fields::{Cursor, Document};
use crate::html::refuses_indexing;
use crate::{Diagnostic, Result};

/// How a host's files keep a page from agents.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Barrier {
    Password,
    Role,
    Redirect,
    NoIndexHeader,
    Disallowed,
}

/// The headers that can keep a page from agents, each with the test of its value.
type Bars = fn(&str) -> bool;
const HEADERS: [(&str, Bars, Barrier); 2] = [
    ("basic-auth", |_| true, Barrier::Password),
    ("x-robots-tag", refuses_indexing, Barrier::NoIndexHeader),
];

/// A rule that covers both of these covers the whole site, and so singles no page out.
const EVERYWHERE: [&str; 2] = ["index.html", "toolmatter/index.json"];

#[derive(Default)]
pub struct Host {
    pub headers: Vec<Header>,
    redirects: Vec<Redirect>,
    crawl_rules: Vec<CrawlRule>,
    base_path: String,
}

impl Host {
    /// `open` gives a file of the built site, and `settings` is the project's `netlify.toml`.
    pub fn read(
        open: impl Fn(&str) -> Option<HostFile>,
        settings: Option<&Path>,
        base: Option<&BaseUrl>,
    ) -> Result<Self> {
        let origin = base.and_then(|base| base.origin.as_deref());
        let mut host = Self {
            headers: open("_headers").map_or_default(|it| headers::in_lines(&it, origin)),
            redirects: open("_redirects").map_or_default(|it| redirects::in_lines(&it, origin)),
            crawl_rules: open("robots.txt").map_or_default(|it| robots::read(&it)),
            base_path: address::decode(base.map_or("/", |base| &base.path)).into_owned(),
        };
        let settings = settings.map(Document::read).transpose()?.unwrap_or_default();
        let tables =
            |key| settings.root().get(key).iter().flat_map(Cursor::items).collect::<Vec<_>>();
        host.headers.extend(
            tables("headers").iter().filter_map(|it| headers::in_table(it, origin)).flatten(),
        );
        host.redirects
            .extend(tables("redirects").iter().filter_map(|it| redirects::in_table(it, origin)));
        host.redirects.retain(|rule| !rule.paths.is_elsewhere);
        Ok(host)
    }

    pub fn has_rules(&self) -> bool {
        !(self.headers.is_empty() && self.redirects.is_empty())
    }

    /// The firmest barrier that singles out the page at `file`.
    pub fn barrier(&self, file: &str) -> Option<Barrier> {
        let barriers = self.barriers(file).into_iter();
        barriers.filter(|(_, place)| !self.covers_site(place)).map(|(barrier, _)| barrier).min()
    }

    /// A note for each rule that would hide pages, if it were not about all of them or about
    /// another host.
    pub fn notes(&self) -> Vec<Diagnostic> {
        let of_site = self.barriers(EVERYWHERE[0]).into_iter().map(|(_, place)| place);
        let elsewhere =
            self.headers.iter().filter(|it| it.paths.is_elsewhere && barrier_of(it).is_some());
        let of_site =
            of_site.filter(|place| self.covers_site(place)).map(|place| (place, "the whole site"));
        let note = |(place, subject): (&Place, &str)| {
            Diagnostic::note(format!(
                "this rule is about {subject}, so it withholds no page from agents"
            ))
            .at(place.clone())
            .help("to withhold pages, name them under `withhold` in toolmatter.yaml")
        };
        of_site.chain(elsewhere.map(|it| (&it.place, "another host"))).map(note).collect()
    }

    fn covers_site(&self, place: &Place) -> bool {
        EVERYWHERE
            .iter()
            .all(|file| self.barriers(file).iter().any(|(_, own)| std::ptr::eq(*own, place)))
    }

    fn barriers(&self, file: &str) -> Vec<(Barrier, &Place)> {
        let mut found = Vec::new();
        for (index, header) in self.headers.iter().enumerate() {
            let is_sent =
                |_: &Barrier| headers::is_sent(&self.headers, index, file, &self.base_path);
            found
                .extend(barrier_of(header).filter(is_sent).map(|barrier| (barrier, &header.place)));
        }
        // The host follows the first rule that matches.
        if let Some(rule) = self.redirects.iter().find(|it| it.paths.matches(file, &self.base_path))
        {
            let leads_away = rule.leads_away_from(&page_key(file));
            let barrier = rule
                .needs_role
                .then_some(Barrier::Role)
                .or(leads_away.then_some(Barrier::Redirect));
            found.extend(barrier.map(|barrier| (barrier, &rule.place)));
        }
        if !self.crawl_rules.is_empty() {
            let path = address::decode(&address::of_file(file)).into_owned();
            // Hosts serve `a.html` at `/a` too, and an owner may write a rule with the base path or without.
            let paths = [
                path.trim_end_matches(".html"),
                &path,
                &format!("{}{}", self.base_path, &path[1..]),
            ]
            .map(str::to_owned);
            let matching =
                self.crawl_rules.iter().filter(|rule| paths.iter().any(|path| rule.matches(path)));
            let rule = matching.max_by_key(|rule| rule.precedence()).filter(|rule| !rule.allows);
            found.extend(rule.map(|rule| (Barrier::Disallowed, &rule.place)));
        }
        found
    }
}

fn barrier_of(header: &Header) -> Option<Barrier> {
    let (_, bars, barrier) = HEADERS.iter().find(|(name, ..)| *name == header.name)?;
    bars(header.value.as_deref()?).then_some(*barrier)
}
