//! Makes our insertion in each page.

use std::collections::BTreeMap;

use super::assets::ENTRY;
use super::{discovery, origin_trial, policy};
use crate::Diagnostic;
use crate::address::{self, BaseUrl};
use crate::built::Page;
use crate::diagnostic::counted;
use crate::fit::forms::Annotations;
use crate::html::{MARKER, WithheldBy, escape_attribute as escape};
use crate::output::Files;
use crate::parallel;
use crate::source::Config;

pub fn add_pages(
    pages: Vec<Page>,
    marks: &[Option<WithheldBy>],
    forms: &Annotations,
    config: &Config,
    base: Option<&BaseUrl>,
    files: &mut Files,
) {
    let token_tag = |token: &str| {
        format!(
            "<meta http-equiv=\"origin-trial\" content=\"{}\" {MARKER}>",
            escape(&origin_trial::unwrapped(token))
        )
    };
    let tokens: String = config.origin_trial.iter().map(|token| token_tag(&token.value)).collect();
    // The script's URL is relative where that works, since an inferred base may not be where the site
    // is served. But a lone page at a host's root is mostly an app, which is shown at every address.
    let is_app = base.is_some_and(|base| base.path == "/")
        && pages.iter().filter(|page| page.is_visited() && !page.is_not_found_page()).count() == 1;
    let is_fixed = config.base_url.is_some() || is_app;
    let finish = |(index, page): (usize, Page)| {
        let mut insertions = forms.insertions.get(&index).cloned().unwrap_or_default();
        if page.is_visited() {
            let copy = discovery::copy_of(page.file(), files);
            let base = base.filter(|_| is_fixed || !is_served_at_its_depth(&page));
            insertions.insert(0, head_insertion(&page, marks[index], &tokens, copy, base));
        }
        page.into_file(insertions)
    };
    for (path, content, claim) in parallel::map(pages.into_iter().enumerate(), finish) {
        files.insert(path, content, claim);
    }
}

/// Whether a relative URL is right. Some hosts serve `a/index.html` as `/a`, or `a.html` as `/a/`.
fn is_served_at_its_depth(page: &Page) -> bool {
    let canonical = page.document.metadata.canonical.as_deref();
    let is_index =
        |path: &str| path.rsplit('/').next().is_some_and(|name| name.starts_with("index."));
    let is_moved = canonical.and_then(|url| address::split("/", url)).is_some_and(|(_, path)| {
        page.key != "/" && is_index(&page.file) != (path.ends_with('/') || is_index(&path))
    });
    !is_moved && !page.is_not_found_page()
}

fn head_insertion(
    page: &Page,
    mark: Option<WithheldBy>,
    tokens: &str,
    copy: Option<String>,
    base: Option<&BaseUrl>,
) -> (usize, String) {
    let insertion = &page.document.insertion;
    let root = match base {
        Some(base) => base.path.clone(),
        // A host shows this page at any depth, so no relative URL is right.
        None if page.is_not_found_page() => "/".to_owned(),
        None => "../".repeat(page.file.matches('/').count()),
    };
    let base_names_host =
        page.document.metadata.base.as_deref().is_some_and(|href| href.contains("//"));
    // After a `<base>`, our URL would be resolved against that.
    let at = insertion
        .before_base
        .filter(|_| base_names_host || !root.starts_with('/'))
        .unwrap_or(insertion.at);
    let value = mark.map(|by| format!("=\"{}\"", by.mark())).unwrap_or_default();
    let tag = match (insertion.has_owners_script, mark) {
        (false, _) => format!(
            "<script type=\"module\" src=\"{}{ENTRY}\" {MARKER}{value}></script>",
            escape(&root)
        ),
        (true, Some(_)) => {
            format!("<meta name=\"toolmatter\" content=\"withheld\" {MARKER}{value}>")
        }
        (true, None) => String::new(),
    };
    let link = copy.map_or_default(|copy| {
        let href = escape(&(root + &address::encode(&copy)));
        format!("<link rel=\"alternate\" type=\"text/markdown\" href=\"{href}\" {MARKER}>")
    });
    (at, format!("{tokens}{link}{tag}"))
}

/// Says so where the 404 page's script had to be guessed.
pub fn audit_not_found_page(pages: &[Page], base: Option<&BaseUrl>) -> Option<Diagnostic> {
    let page = pages
        .iter()
        .find(|page| base.is_none() && page.is_visited() && page.is_not_found_page())?;
    let message = format!(
        "without a base URL, {} has tools only if the site is at its host's root",
        page.file
    );
    Some(Diagnostic::note(message).help("if it is on a sub-path, pass `--base-url`"))
}

/// A policy is the owner's to change, so we only say that it is in the way.
pub fn audit_policies(pages: &[Page], base: Option<&BaseUrl>) -> Vec<Diagnostic> {
    let origin = base.map(BaseUrl::to_string);
    let mut by_policy: BTreeMap<&str, Vec<&Page>> = BTreeMap::new();
    for page in pages.iter().filter(|page| page.is_visited()) {
        page.policies().iter().for_each(|policy| by_policy.entry(policy).or_default().push(page));
    }
    let warn = |(policy, pages): (&str, Vec<&Page>)| {
        let directive = policy::blocking_directive(policy, origin.as_deref())?;
        let message = format!(
            "the Content-Security-Policy of {} blocks the tools through {directive}",
            counted(pages.len(), "page")
        );
        Some(
            Diagnostic::warning(message)
                .at(pages[0].place())
                .help("allow 'self' there, without 'strict-dynamic'"),
        )
    };
    by_policy.into_iter().filter_map(warn).collect()
}
