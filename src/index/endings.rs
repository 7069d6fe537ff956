//! Lists the endings with which the runtime recognises a form that no page has.

use std::collections::{BTreeMap, BTreeSet};

use super::vocabulary::Vocabulary;
use crate::words::{Language, fold};

/// An ending is learned from the site once this many stems take it.
const MIN_STEMS: usize = 4;
const MAX_ENDINGS: usize = 120;

/// The inflections, listed or learned from the site's words, and the listed derivations.
pub fn list(vocabulary: &Vocabulary, languages: &[Language]) -> (String, String) {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let forms = vocabulary.groups.iter().flat_map(|group| vocabulary.forms(group));
    for form in forms.filter(|form| languages[form[0].language].derivations().is_empty()) {
        let ending = form[0].word.strip_prefix(&*form[0].stem).filter(|ending| !ending.is_empty());
        ending.into_iter().for_each(|ending| *counts.entry(ending).or_default() += 1);
    }
    let mut learned: Vec<_> = counts.into_iter().filter(|(_, stems)| *stems >= MIN_STEMS).collect();
    learned.sort_by_key(|(_, stems)| std::cmp::Reverse(*stems));
    let learned = learned.into_iter().take(MAX_ENDINGS).map(|(ending, _)| ending);
    let inflections = learned.chain(languages.iter().map(|language| language.inflections()));
    (joined(inflections), joined(languages.iter().map(Language::derivations)))
}

fn joined<'a>(lists: impl Iterator<Item = &'a str>) -> String {
    let endings = lists.flat_map(str::split_whitespace);
    Vec::from_iter(BTreeSet::from_iter(endings.map(fold))).join(" ")
}
