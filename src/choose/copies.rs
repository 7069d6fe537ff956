//! Of pages that share a canonical URL, keeps one, provided that they really are copies.

use std::collections::BTreeMap;

use super::{Details, Reasons};
use crate::address::page_key;
use crate::built::Page;
use crate::diagnostic::{counted, sample};
use crate::{Diagnostic, address};

pub fn leave_out(pages: &[Page], details: &[Details], reasons: &mut Reasons) -> Option<Diagnostic> {
    let mut groups: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, page) in pages.iter().enumerate().filter(|(index, _)| reasons[*index].is_none()) {
        let canonical = page
            .document
            .metadata
            .canonical
            .as_deref()
            .and_then(|url| address::split(&address::of_file(&page.file), url));
        groups
            .entry(canonical.map_or(page.key.clone(), |(_, path)| page_key(&path)))
            .or_default()
            .push(index);
    }
    let mut mislabelled = Vec::new();
    for (canonical, group) in groups.iter().filter(|(_, group)| group.len() > 1) {
        let at_canonical = address::without_base(canonical)
            .find_map(|key| group.iter().find(|&&index| pages[index].key == key));
        let original = *at_canonical.unwrap_or(&group[0]);
        for &index in group.iter().filter(|&&index| index != original) {
            let prose = |index: usize| {
                super::listings::paragraphs(&pages[index].document.text)
                    .map(|(markdown, _)| markdown)
            };
            let has_same_title = details[index].title == details[original].title;
            let has_same_text = prose(index).eq(prose(original));
            // A theme that is wrong names the home page, or no page at all.
            let is_believable = at_canonical.is_some()
                && pages[original].key != "/"
                && details[index].language == details[original].language;
            if (has_same_title && has_same_text)
                || (is_believable && (has_same_title || has_same_text))
            {
                reasons[index] = Some(format!("it is a copy of {}", pages[original].file));
            } else if pages[index].document.metadata.canonical.is_some()
                && !super::listing_address::has_listing_address(&pages[index].key)
            {
                mislabelled.push(pages[index].file());
            }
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
