//! The site's pages as other pages name them: by link and by title.

use foldhash::{HashMap, HashSet};

use super::Details;
use super::listing_address::has_listing_address;
use super::reason::{Reasons, is_withheld};
use super::wording::{Wording, pieces};
use crate::built::{Directory, Page};
use crate::html::Block;
use crate::paths::split_name;
use crate::words::letters;

/// A label may be a title cut short or added to, down to this many letters.
const SHORTEST_CUT: usize = 12;

pub struct Catalogue<'a> {
    pub directory: &'a Directory<'a>,
    pub details: &'a [Details],
    pub wordings: Vec<Wording<'a>>,
    /// Whether a page's title and text must reach no agent. A tag's page has no secrets.
    pub is_secret: Vec<bool>,
    /// The last names in the keys of those pages, in lower case.
    secret_names: HashSet<String>,
    /// The letters of each page's title and heading.
    titles: Vec<Vec<String>>,
    by_title: HashMap<String, Vec<usize>>,
    /// The keys of the pages that have others below them.
    parents: HashSet<&'a str>,
}

impl<'a> Catalogue<'a> {
    pub fn new(directory: &'a Directory, details: &'a [Details], reasons: &Reasons) -> Self {
        let (wordings, is_secret, secret_names, titles, by_title, parents) = Default::default();
        let mut all = Self {
            directory,
            details,
            wordings,
            is_secret,
            secret_names,
            titles,
            by_title,
            parents,
        };
        for (at, page) in directory.pages.iter().enumerate() {
            let is_tag_page = has_listing_address(&page.key) && page.meta.is_none();
            let is_secret = is_withheld(&reasons[at]) && !is_tag_page;
            let heading = page.document.heading.iter().filter(|_| !details[at].heading_is_shared);
            let sourced = page.meta.iter().filter_map(|meta| meta.title.as_ref());
            let titles = heading.chain([&details[at].title]).chain(sourced);
            let mut titles: Vec<String> =
                titles.map(|title| unnumbered(&letters(title)).to_owned()).collect();
            titles.retain(|title| !title.is_empty() && page.is_visited());
            titles.dedup();
            titles.iter().for_each(|title| all.by_title.entry(title.clone()).or_default().push(at));
            if page.is_visited() && page.key != "/" {
                all.parents
                    .extend(page.key.match_indices('/').map(|(end, _)| &page.key[..end.max(1)]));
            }
            all.wordings.push(Wording::new(page, &details[at], is_secret));
            all.secret_names.extend(is_secret.then(|| split_name(&page.key).1.to_lowercase()));
            all.is_secret.push(is_secret);
            all.titles.push(titles);
        }
        all
    }

    pub fn page(&self, at: usize) -> &'a Page {
        &self.directory.pages[at]
    }

    pub fn is_parent(&self, page: &Page) -> bool {
        self.parents.contains(&*page.key)
    }

    /// Whether it lies where sites present their other pages.
    pub fn gathers(&self, page: &Page) -> bool {
        page.key == "/" || self.is_parent(page) || has_listing_address(&page.key)
    }

    /// The pages whose title has these letters.
    pub fn titled(&self, letters: &str) -> &[usize] {
        self.by_title.get(unnumbered(letters)).map_or(&[], Vec::as_slice)
    }

    /// Whether a link with these letters for its label calls the page `at` by its title.
    pub fn is_title(&self, at: usize, label: &str) -> bool {
        let label = unnumbered(label);
        self.titles[at].iter().any(|title| {
            title == label
                || (title.len().min(label.len()) >= SHORTEST_CUT
                    && (label.contains(title) || title.starts_with(label)))
        })
    }

    /// As [`is_title`](Self::is_title), but a few words such as "Next" may stand beside a short title.
    pub fn holds_title(&self, at: usize, label: &str) -> bool {
        let is_beside =
            |title: &String| label.len() < title.len() + SHORTEST_CUT && label.contains(title);
        self.is_title(at, label) || self.titles[at].iter().any(is_beside)
    }

    /// A quick test, which spares most links being resolved.
    pub fn may_lead_to_secret(&self, link: &str) -> bool {
        let name = || {
            let key =
                crate::address::typed_page_key(link.split(['#', '?']).next().unwrap_or_default());
            split_name(&key).1.to_lowercase()
        };
        !self.secret_names.is_empty()
            && Some(name())
                .is_some_and(|it| self.secret_names.contains(&it) || it.is_empty() || it == "..")
    }

    /// Whether a `block` of `page` is mostly text that the page `at` has.
    pub fn repeats(&self, page: &Page, block: &Block, at: usize) -> bool {
        let text: String = page.document.text.readable(block.range()).collect();
        let (shared, own): (Vec<&str>, Vec<&str>) =
            pieces(&text).partition(|it| self.wordings[at].has(it));
        !shared.is_empty() && shared.concat().len() >= own.concat().len()
    }
}

/// A print page or a menu may put a chapter's number before its title.
fn unnumbered(letters: &str) -> &str {
    Some(letters.trim_start_matches(char::is_numeric))
        .filter(|rest| !rest.is_empty())
        .unwrap_or(letters)
}
