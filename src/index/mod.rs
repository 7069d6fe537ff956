//! Builds the files that the runtime searches and reads. `wire` defines their format.
//!
//! Pages are cut into [`parts`], whose text is stored in [`packs`]. The [`occurrences`] of words
//! are gathered in parallel, merged into a [`vocabulary`] grouped by stem, and written as [`shards`].
//! Words that mean the same get further groups, from [`equivalents`].

mod cards;
mod endings;
mod equivalents;
mod indexable;
mod names;
mod neighbours;
mod numbers;
mod occurrences;
mod outline;
mod packs;
mod parts;
mod postings;
mod ranges;
mod shards;
mod sizes;
mod spellings;
mod vocabulary;

pub use indexable::Indexable;
pub use numbers::{encode, encode_set, encode_sorted};
pub use outline::outline;
pub use ranges::compare;

use std::collections::BTreeSet;

use crate::parallel;
use crate::wire::{self, LanguageWords, Layout};
use crate::words::Language;
use parts::Part;

/// Which kinds of file the site's tools and search box need.
#[derive(Clone, Copy)]
pub struct Needs {
    pub words: bool,
    pub text: bool,
    pub cards: bool,
}

#[derive(Default)]
pub struct Index {
    pub layout: Layout,
    pub files: Vec<(String, Vec<u8>)>,
}

pub fn build(indexables: &[Indexable], needs: Needs, synonyms: &[Vec<String>]) -> Index {
    let mut index = Index::default();
    index.layout.page_count = indexables.len();
    if needs.cards {
        let (ranges, counts, files) = cards::write(indexables);
        (index.layout.card_ranges, index.layout.card_counts) = (Some(ranges), counts);
        index.add_series(wire::CARDS_SERIES, files);
    }
    if needs.words || needs.text {
        let parts: Vec<Vec<Part>> = parallel::map(indexables, parts::cut);
        if needs.words {
            index.add_words(indexables, &parts, synonyms);
        }
        // The text comes last, so that it takes the memory that the words have given back.
        let (counts, files) = packs::write(indexables, &parts);
        index.layout.parts = encode(parts.iter().map(Vec::len));
        index.layout.packs = counts;
        index.add_series(wire::TEXT_SERIES, files);
    }
    index
}

impl Index {
    fn add_series(&mut self, series: &str, files: Vec<Vec<u8>>) {
        self.files.extend((0..).map(|number| format!("{series}{number}.json")).zip(files));
    }

    fn add_words(
        &mut self,
        indexables: &[Indexable],
        parts: &[Vec<Part>],
        synonyms: &[Vec<String>],
    ) {
        // Agents ask in English whatever the site's language.
        let codes: BTreeSet<&str> =
            indexables.iter().map(|indexable| indexable.language).chain(["en"]).collect();
        let languages: Vec<Language> = codes.into_iter().map(Language::new).collect();
        let occurrences = occurrences::gather(indexables, parts, &languages);
        let mut vocabulary = vocabulary::merge(&occurrences, &languages);
        equivalents::add(&mut vocabulary, &occurrences, &languages, synonyms);
        let for_guesses = || {
            let general = Vec::from_iter(indexables.iter().filter(|it| it.is_general));
            (self.layout.inflections, self.layout.endings) = endings::list(&vocabulary, &languages);
            self.files
                .push((wire::OUTLINE_FILE.to_owned(), wire::to_json(&outline(&general)).into()));
            spellings::write(&vocabulary, &occurrences, &languages)
        };
        let ((backward_ranges, backwards), (shards, neighbours)) =
            parallel::join(for_guesses, || shards::write(&vocabulary, &occurrences));
        self.layout.word_ranges = Some(shards.boundaries);
        self.layout.has_neighbours = neighbours.is_some();
        self.layout.backward_ranges = backward_ranges;
        self.add_series(wire::WORDS_SERIES, shards.words);
        self.add_series(wire::POSITIONS_SERIES, shards.positions);
        self.add_series(wire::BACKWARDS_SERIES, backwards);
        self.files.extend(neighbours.map(|file| (wire::NEIGHBOURS_FILE.to_owned(), file)));
        for language in languages {
            let words = LanguageWords {
                pages: encode_set(
                    indexables.iter().map(|indexable| indexable.language == language.code),
                ),
                function_words: Vec::from_iter(language.function_words.iter().cloned()).join(" "),
                framing_words: language.framing_words().to_owned(),
                compounds: language.writes_compounds(),
            };
            self.layout.languages.insert(language.code, words);
        }
    }
}
