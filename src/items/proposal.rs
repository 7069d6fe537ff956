//! Words a declaration for items that we found, for their owner to paste.

use std::fmt;

use foldhash::HashSet;
use rayon::prelude::*;

use super::Site;
use crate::choose::Public;
use crate::html::items::selector_for;

/// Finding a selector takes two more readings of a page, and nobody wants more tools than this.
const MOST_PROPOSALS: usize = 12;

/// A tool for the items of one section of a page. It prints as an entry of `webmcp`.
pub struct Proposal {
    name: String,
    subject: String,
    page: String,
    /// Without one, the tool covers the page with all the items that we find in it.
    selector: Option<String>,
}

/// One for each run of `found` items that have the same subject.
pub fn propose(site: &Site, found: &[Public]) -> Vec<Proposal> {
    // Of the names above an item the shortest is the plainest, unless it is a year.
    let subject = |public: &Public| {
        let names = public.item.iter().flat_map(|item| item.labels.iter().chain([&item.section]));
        names
            .filter(|it| it.contains(char::is_alphabetic))
            .min_by_key(|it| it.len())
            .cloned()
            .unwrap_or_default()
    };
    let are_together = |left: &Public, right: &Public| {
        left.page.file() == right.page.file() && subject(left) == subject(right)
    };
    let sections: Vec<_> =
        found.chunk_by(are_together).filter(|it| it.len() > 1).take(MOST_PROPOSALS).collect();
    let propose = |items: &&[Public]| {
        let nodes: Vec<_> =
            items.iter().filter_map(|it| Some(it.item.as_ref()?.nodes.clone())).collect();
        let page = items[0].page;
        let selector = selector_for(&page.html(), site.selectors, &nodes);
        Proposal {
            name: String::new(),
            subject: subject(&items[0]),
            page: globset::escape(&page.key),
            selector,
        }
    };
    let mut proposals: Vec<Proposal> = sections.par_iter().map(propose).collect();
    proposals.dedup_by(|next, first| next.page == first.page && next.selector == first.selector);
    // Where no selector fits, a tool that names the page is the best that can be had.
    let is_named = |page: &str| {
        site.tools.iter().filter_map(|it| it.pages.as_ref()).any(|it| it.matches(page))
    };
    proposals.retain(|it| it.selector.is_some() || !is_named(&it.page));
    let mut taken: HashSet<String> = site.tools.iter().map(|tool| tool.name.clone()).collect();
    for proposal in &mut proposals {
        let folded = crate::words::fold(&proposal.subject.to_lowercase()).into_owned();
        let words = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let words = Some(Vec::from_iter(words.take(3)).join("_")).filter(|it| !it.is_empty());
        let name = format!("search_{}", words.as_deref().unwrap_or("items"));
        let mut names =
            [name.clone()].into_iter().chain((2..).map(|number| format!("{name}_{number}")));
        proposal.name = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
    proposals
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // YAML takes JSON's strings.
        let quoted = |text: &str| serde_json::Value::from(text);
        writeln!(f, "  - name: {}", self.name)?;
        writeln!(
            f,
            "    description: {}",
            quoted(&format!("Searches the entries under “{}”.", self.subject))
        )?;
        write!(f, "    pages: {}", quoted(&self.page))?;
        self.selector.iter().try_for_each(|selector| write!(f, "\n    items: {}", quoted(selector)))
    }
}
