//! Withholds the pages that the sitemap omits and that no indexed page links to. They are
//! unlisted, or left over from an earlier build.

use super::reason::{Reason, Reasons};
use super::withholding::is_opted_in;
use crate::built::{Directory, Sitemap};
use crate::parallel;

pub const REASON: Reason =
    Reason::withheld("unlisted", "the sitemap omits it, and no indexed page links to it");

/// Pages are read again for their links, in batches, since the first few mostly settle it.
const BATCH: usize = 32;

/// The positions of the unlisted pages among those that have none of the other `reasons`.
pub fn find(directory: &Directory, sitemap: &Sitemap, reasons: &Reasons) -> Vec<usize> {
    let pages = directory.pages;
    let mut is_known = vec![false; pages.len()];
    let listed = sitemap.locations.iter().filter_map(|(_, path)| directory.at_path(path));
    listed.for_each(|at| is_known[at] = true);
    if !is_known.contains(&true) {
        return Vec::new();
    }
    let is_safe = |at: &usize| {
        let page = &pages[*at];
        is_known[*at] || page.key == "/" || is_opted_in(page) || !sitemap.speaks_for(&page.file)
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
