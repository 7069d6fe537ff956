//! Withholds the pages that no indexed page links to, if the sitemap omits them or they lie among
//! drafts. They are unlisted, or left over from an earlier build.

use super::reason::{Reason, Reasons};
use super::withholding::is_opted_in;
use crate::built::{Directory, Page, Sitemap};
use crate::parallel;

/// Pelican publishes drafts here, linked from nowhere.
const DRAFTS: &str = "/drafts/";

pub fn reason(page: &Page) -> Reason {
    match page.key.starts_with(DRAFTS) {
        true => Reason::withheld("draft", "it lies in drafts/, and no indexed page links to it"),
        false => {
            Reason::withheld("unlisted", "the sitemap omits it, and no indexed page links to it")
        }
    }
}

/// Pages are read again for their links, in batches, since the first few mostly settle it.
const BATCH: usize = 32;

/// The positions of the unlisted pages among those that have none of the other `reasons`.
pub fn find(directory: &Directory, sitemap: &Sitemap, reasons: &Reasons) -> Vec<usize> {
    let pages = directory.pages;
    let mut is_known = vec![false; pages.len()];
    let listed = sitemap.locations.iter().filter_map(|(_, path)| directory.at_path(path));
    listed.for_each(|at| is_known[at] = true);
    let has_sitemap = is_known.contains(&true);
    let is_safe = |at: &usize| {
        let page = &pages[*at];
        let needs_link =
            (has_sitemap && sitemap.speaks_for(&page.file)) || page.key.starts_with(DRAFTS);
        is_known[*at] || page.key == "/" || is_opted_in(page) || !needs_link
    };
    let (mut indexed, mut omitted): (Vec<usize>, Vec<usize>) =
        (0..pages.len()).filter(|&at| reasons[at].is_none()).partition(is_safe);
    let mut read = 0;
    while read < indexed.len() && !omitted.is_empty() {
        let batch = &indexed[read..indexed.len().min(2 * read + BATCH)];
        let targets = |&at: &usize| {
            pages[at]
                .links()
                .into_iter()
                .filter_map(move |link| directory.target(&pages[at], &link))
        };
        let linked = parallel::flat_map(batch, targets);
        linked.into_iter().for_each(|at| is_known[at] = true);
        read += batch.len();
        indexed.extend(omitted.extract_if(.., |at| is_known[*at]));
    }
    omitted
}
