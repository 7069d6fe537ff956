//! Builds the files that the runtime searches and reads. `docs/architecture.md` gives the format.
//!
//! Pages are cut into [`parts`], whose text is stored in [`packs`]. The [`occurrences`] of words
//! are gathered in parallel, merged into a [`vocabulary`] grouped by stem, and written as [`shards`].

mod cards;
mod neighbours;
mod numbers;
mod occurrences;
mod packs;
mod parts;
mod postings;
mod ranges;
mod shards;
mod sizes;
mod spellings;
mod vocabulary;

pub use numbers::encode_set;
pub use ranges::compare;

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use crate::html::Text;
use crate::words::Language;
use parts::Part;

/// The version of the index format. The runtime refuses any other.
pub const FORMAT: u32 = 1;

/// A page that agents may see. Entries are in order of their `key`.
pub struct Entry<'a> {
    pub key: &'a str,
    pub title: &'a str,
    pub description: Option<&'a str>,
    /// Its tags and keywords.
    pub labels: Vec<&'a str>,
    /// A primary subtag.
    pub language: &'a str,
    pub text: &'a Text,
    /// The block that repeats the title.
    pub title_block: Option<usize>,
    /// Its published fields, as a JSON object.
    pub card: String,
}

/// Which files anything will ask for.
#[derive(Clone, Copy)]
pub struct Needs {
    pub words: bool,
    pub text: bool,
    pub cards: bool,
}

#[derive(Default)]
pub struct Index {
    /// What the index head says of these files.
    pub head: Map<String, Value>,
    pub files: Vec<(String, Vec<u8>)>,
}

impl Index {
    fn describe(&mut self, key: &str, value: impl Into<Value>) {
        self.head.insert(key.to_owned(), value.into());
    }

    fn add_numbered(&mut self, prefix: &str, files: Vec<Vec<u8>>) {
        let named = files
            .into_iter()
            .enumerate()
            .map(|(number, bytes)| (format!("{prefix}{number}.json"), bytes));
        self.files.extend(named);
    }

    fn merge(&mut self, other: Self) {
        self.head.extend(other.head);
        self.files.extend(other.files);
    }
}

pub fn build(entries: &[Entry], needs: Needs) -> Index {
    let mut index = Index::default();
    index.describe("pageCount", entries.len());
    if needs.cards {
        index.merge(cards::write(entries));
    }
    if needs.words || needs.text {
        let parts: Vec<Vec<Part>> = entries.par_iter().map(parts::cut).collect();
        let (words, text) = rayon::join(
            || needs.words.then(|| index_words(entries, &parts)),
            || packs::write(entries, &parts),
        );
        index.merge(text);
        index.merge(words.unwrap_or_default());
    }
    index
}

fn index_words(entries: &[Entry], parts: &[Vec<Part>]) -> Index {
    // Agents ask in English whatever the site's language.
    let codes: BTreeSet<&str> = entries.iter().map(|entry| entry.language).chain(["en"]).collect();
    let languages: Vec<Language> = codes.into_iter().map(Language::new).collect();
    let occurrences = occurrences::gather(entries, parts, &languages);
    let vocabulary = vocabulary::merge(&occurrences, &languages);
    let (mut index, spellings) = rayon::join(
        || shards::write(&vocabulary, &occurrences),
        || spellings::write(&vocabulary, &languages),
    );
    index.merge(spellings);

    let describe = |language: &Language| {
        let pages = encode_set(entries.iter().map(|entry| entry.language == language.code));
        let function_words: Vec<&str> =
            language.function_words.iter().map(String::as_str).collect();
        (
            language.code.clone(),
            json!({ "pages": pages, "functionWords": function_words.join(" "), "framingWords": language.framing_words(), "compounds": language.writes_compounds() }),
        )
    };
    index.describe("languages", json!(languages.iter().map(describe).collect::<BTreeMap<_, _>>()));
    index
}
