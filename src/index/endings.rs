//! Lists the endings with which the runtime recognises a form that no page has.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::vocabulary::Vocabulary;
use crate::words::{Language, fold};

/// An ending is learned from the site once this many stems take it.
const MIN_STEMS: usize = 4;
const MAX_ENDINGS: usize = 120;

/// The inflections, and the other endings that the site's words have. Where a language has no list
/// of inflections, all that is learned from its words counts as one.
pub fn list(vocabulary: &Vocabulary, languages: &[Language]) -> (String, String) {
    let mut counts: BTreeMap<&str, (usize, bool)> = BTreeMap::new();
    for form in vocabulary.groups.iter().flat_map(|group| vocabulary.forms(group)) {
        let ending = form[0].word.strip_prefix(&*form[0].stem).filter(|ending| !ending.is_empty());
        if let Some(ending) = ending {
            let (stems, is_inflection) = counts.entry(ending).or_default();
            *stems += 1;
            *is_inflection |= languages[form[0].language].common_endings().is_empty();
        }
    }
    let mut learned: Vec<_> =
        counts.into_iter().filter(|(_, (stems, _))| *stems >= MIN_STEMS).collect();
    learned.sort_by_key(|(_, (stems, _))| std::cmp::Reverse(*stems));
    let listed = languages.iter().flat_map(|language| language.common_endings().split_whitespace());
    let mut inflections: BTreeSet<Cow<str>> = listed.map(Cow::from).collect();
    let mut others = BTreeSet::new();
    for (ending, (_, is_inflection)) in learned.into_iter().take(MAX_ENDINGS) {
        if is_inflection { &mut inflections } else { &mut others }.insert(fold(ending));
    }
    let joined = |endings: BTreeSet<Cow<str>>| Vec::from_iter(endings).join(" ");
    let others = &others - &inflections;
    (joined(inflections), joined(others))
}
