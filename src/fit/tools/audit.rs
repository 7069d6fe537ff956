//! Finds where a declaration does not fit the site.

use std::collections::BTreeSet;
use std::iter::repeat;

use super::fitted::{ChosenSite, Fitted};
use crate::Diagnostic;
use crate::choose::Public;
use crate::declare::{Engine, Function, Globs, Kind};
use crate::diagnostic::{Place, sample};
use crate::wire::{LEAST_BUDGET, PAGEFIND_SCRIPT};

impl Fitted<'_> {
    /// A filter's parameters depend on its field's type, so clashes show only once that is known.
    pub(super) fn clashing_parameters(&self) -> Vec<Diagnostic> {
        let mut taken = vec!["limit".to_owned(), "offset".to_owned()];
        taken.extend(self.tool.kind.parameter().map(|parameter| parameter.name.clone()));
        let mut clashes = Vec::new();
        for (column, name) in self.columns.iter().flat_map(|it| repeat(it).zip(it.parameters())) {
            if taken.contains(&name) {
                let (field, tool) = (&column.field, &self.tool.name);
                let clash = Diagnostic::error(format!(
                    "the filter `{field}` gives `{tool}` a second parameter named `{name}`"
                ));
                let help = "rename the field, or the other parameter";
                clashes.push(clash.at(column.place.clone()).help(help));
            }
            taken.push(name);
        }
        clashes
    }

    /// Warns of what a declaration names and the site lacks.
    pub(super) fn audit(&self, content: &ChosenSite, diagnostics: &mut Vec<Diagnostic>) {
        let listings = if self.tool.items.is_some() { content.listings } else { &[] };
        let keys = || content.public.iter().chain(listings).map(Public::key);
        let is_idle =
            |globs: &&Globs| self.covered.is_empty() && !keys().any(|key| globs.matches(key));
        diagnostics.extend(
            self.tool.pages.as_ref().filter(is_idle).map(|it| unmatched_globs("pages", it, keys())),
        );
        let visited =
            || content.pages.iter().filter(|page| page.is_visited()).map(|page| page.key.as_str());
        if let Some(globs) =
            self.tool.offer_on.as_ref().filter(|globs| !visited().any(|key| globs.matches(key)))
        {
            diagnostics.push(unmatched_globs("offer_on", globs, visited()));
        }
        let missing = |path: &str, place: &Place, help: &str| {
            let is_missing =
                (content.read)(crate::address::decode(path).trim_start_matches('/')).is_none();
            is_missing.then(|| {
                Diagnostic::warning(format!("the site has no file {path}"))
                    .at(place.clone())
                    .help(help)
            })
        };
        if let Some(Function::Export { path, place, .. }) = self.tool.kind.function() {
            diagnostics.extend(missing(path, place, "give the module's path below the site root"));
        }
        if let Some(Engine::Pagefind(place)) = self.engine() {
            diagnostics.extend(missing(
                PAGEFIND_SCRIPT,
                place,
                "run Pagefind on the built site first",
            ));
            diagnostics.extend(self.split_by_language(content, place));
        }
        if let Kind::Data(data) = &self.tool.kind {
            let (size, budget) =
                (data.to_string().chars().count(), self.tool.max_chars.unwrap_or(LEAST_BUDGET));
            let (name, places) = (&self.tool.name, self.tool.place.iter().cloned().collect());
            let message =
                format!("the data of `{name}` has {size} characters, over its budget of {budget}");
            let warning = Diagnostic::warning(message).help("shorten it, or raise `max_chars`");
            diagnostics.extend((size > budget).then_some(Diagnostic { places, ..warning }));
        }
    }

    /// Pagefind has an index for each language and searches only that of the open page, so an
    /// agent would take a page in another language for absent.
    fn split_by_language(&self, content: &ChosenSite, place: &Place) -> Option<Diagnostic> {
        let language = |&page: &usize| content.public[page].details.language.as_str();
        let languages = BTreeSet::from_iter(self.covered.iter().map(language));
        let indexes = || {
            let entry = (content.read)("pagefind/pagefind-entry.json")?;
            let entry: serde_json::Value = serde_json::from_slice(&entry).ok()?;
            Some(entry["languages"].as_object()?.len())
        };
        (languages.len() > 1 && indexes() != Some(1)).then(|| {
            let (name, languages) = (&self.tool.name, sample(languages));
            Diagnostic::warning(format!(
                "`{name}` covers several languages ({languages}), but Pagefind searches only that \
                 of the open page"
            ))
            .at(place.clone())
            .help(
                "run Pagefind with `--force-language`, give each language a tool with its own \
                 `pages` and `offer_on`, or remove `engine`",
            )
        })
    }
}

fn unmatched_globs<'k>(
    key: &str,
    globs: &Globs,
    pages: impl Iterator<Item = &'k str>,
) -> Diagnostic {
    let mut existing: Vec<String> = pages
        .map(|page| match page[1..].split_once('/') {
            Some((folder, _)) => format!("/{folder}/**"),
            None => page.to_owned(),
        })
        .collect();
    existing.sort_by_key(|pattern| (!pattern.ends_with("**"), pattern.clone()));
    existing.dedup();
    Diagnostic::warning(format!("`{key}` matches no page: {}", globs.patterns.join(", ")))
        .at(globs.place.clone())
        .help(format!("globs name paths below the site root; this site has {}", sample(existing)))
}
