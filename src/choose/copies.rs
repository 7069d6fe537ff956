//! Leaves out the pages whose canonical link shows them to be copies of another.

use std::collections::BTreeMap;

use super::Details;
use super::listing_address::has_listing_address;
use super::listings::paragraphs;
use super::reason::{Reason, Reasons, is_withheld};
use crate::built::{Directory, Page};
use crate::diagnostic::{counted, sample};
use crate::{Diagnostic, address};

pub fn leave_out(
    directory: &Directory,
    details: &[Details],
    reasons: &mut Reasons,
) -> Option<Diagnostic> {
    let pages = directory.pages;
    // The original is the page that a canonical link names, or else the first page with that link.
    let (mut first_to_name, mut mislabelled) = (BTreeMap::new(), Vec::new());
    for (at, page) in pages.iter().enumerate() {
        let Some((_, path)) = canonical(page).filter(|_| reasons[at].is_none()) else { continue };
        let named = directory.at_path(&path);
        let original = named.unwrap_or_else(|| *first_to_name.entry(path).or_insert(at));
        if original == at || (reasons[original].is_some() && !is_withheld(&reasons[original])) {
            continue;
        }
        let prose = |at: usize| paragraphs(&pages[at].document.text);
        let has_same_title = details[at].title == details[original].title;
        let has_same_text = prose(at).eq(prose(original));
        // A link to the home page, or to no page at all, is a theme's mistake and shows no copy.
        let is_believable = named.is_some()
            && pages[original].key != "/"
            && pages[original].key != page.key
            && details[at].language == details[original].language;
        let is_secret = is_withheld(&reasons[original]);
        if (has_same_title && has_same_text)
            || (is_believable && (has_same_title || has_same_text || is_secret))
        {
            let text = format!("it is a copy of {}", pages[original].file).into();
            let withheld_as = reasons[original].as_ref().and_then(|reason| reason.withheld_as);
            reasons[at] = Some(Reason { text, withheld_as });
        } else if !has_listing_address(&page.key) && pages[original].key != page.key {
            mislabelled.push(page.file());
        }
    }
    let message = format!(
        "kept {} whose canonical link names a different page: {}",
        counted(mislabelled.len(), "page"),
        sample(&mislabelled)
    );
    (!mislabelled.is_empty()).then(|| {
        Diagnostic::warning(message).help("have the theme give each page its own canonical URL")
    })
}

fn canonical(page: &Page) -> Option<(Option<String>, String)> {
    address::split(&address::of_file(&page.file), page.document.metadata.canonical.as_deref()?)
}
