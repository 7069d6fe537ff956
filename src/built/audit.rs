//! What an owner should know about the way the pages were saved.

use super::Page;
use crate::Diagnostic;
use crate::diagnostic::{counted, sample};
use crate::source::Config;

pub fn audit(pages: &[Page], config: &Config) -> impl Iterator<Item = Diagnostic> {
    let named = |test: &dyn Fn(&Page) -> bool| {
        let files: Vec<&str> = pages.iter().filter(|page| test(page)).map(Page::file).collect();
        (!files.is_empty()).then(|| (counted(files.len(), "page"), sample(files)))
    };
    let utf16 = named(&|page| page.is_utf16).map(|(count, files)| {
        Diagnostic::warning(format!("left {count} in UTF-16 without tools: {files}"))
            .help("save pages as UTF-8")
    });
    let lacks_language = |page: &Page| {
        let stated =
            page.meta.as_ref().and_then(|meta| meta.language.as_deref()).or(page.language());
        config.language.is_none() && stated.is_none() && page.is_visited()
    };
    let language = named(&lacks_language).map(|(count, files)| {
        Diagnostic::note(format!("took {count} without a `lang` attribute for English: {files}"))
            .help("for another language, set `language` in toolmatter.yaml, as in `language: fr`")
    });
    utf16.into_iter().chain(language)
}
