//! The values that Rust and JavaScript must agree on.

/// Defines each constant, and lists it for the JavaScript.
macro_rules! shared {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $value:expr;)*) => {
        $($(#[$doc])* pub const $name: $type = $value;)*
        #[cfg(test)]
        pub(super) fn all_constants() -> Vec<(&'static str, serde_json::Value)> {
            vec![$((stringify!($name), serde_json::json!($name))),*]
        }
    };
}

shared! {
    /// The version of this format. The runtime refuses any other.
    FORMAT: u32 = 1;

    // Directly below `toolmatter/`. Caches keep entry scripts, so these names must never change.
    HEAD_FILE: &str = "index.json";
    TOOLS_SCRIPT: &str = "tools.js";
    SEARCH_SCRIPT: &str = "search.js";
    // In the folder of scripts.
    RUNTIME_SCRIPT: &str = "runtime.js";
    KINDS_SCRIPT: &str = "kinds.js";
    MISSES_SCRIPT: &str = "misses.js";
    BOX_SCRIPT: &str = "box.js";
    RESULTS_SCRIPT: &str = "results.js";
    PHRASES_FOLDER: &str = "phrases/";
    // In the index folder. A series of files is numbered: `words0.json`, `words1.json` and so on.
    ENTRY_FILE: &str = "entry.json";
    NEIGHBOURS_FILE: &str = "neighbours.json";
    /// The `Outline` of the whole site.
    OUTLINE_FILE: &str = "outline.json";
    WORDS_SERIES: &str = "words";
    POSITIONS_SERIES: &str = "positions";
    BACKWARDS_SERIES: &str = "backwards";
    TEXT_SERIES: &str = "text";
    CARDS_SERIES: &str = "cards";
    /// One file of positions serves this many word shards, since only phrases need it.
    SHARDS_PER_POSITIONS: usize = 4;
    /// Below the site root.
    PAGEFIND_SCRIPT: &str = "/pagefind/pagefind.js";

    /// The most characters in a query.
    QUERY_CHARS: usize = 4000;
    /// The characters that an answer may always have, unless its tool has `max_chars`.
    LEAST_BUDGET: usize = 1500;
    DEFAULT_SEARCH_LIMIT: usize = 5;
    MAX_SEARCH_LIMIT: usize = 20;
    DEFAULT_SEARCH_FIELDS: &[&str] = &["title", "url", "date", "section", "excerpt"];
    /// A filter on numbers or dates has two parameters, which add these to the field's name.
    RANGE_SUFFIXES: &[&str] = &["_from", "_to"];
    /// How many cards the start of a list holds.
    FIRST_CARDS: usize = 50;

    /// A result's `section` and an entry of an outline are cut to this many characters.
    LABEL_CHARS: usize = 70;

    /// Longer runs are hashes or ciphertext. In UTF-16 units, which JavaScript counts.
    MAX_WORD_LENGTH: usize = 64;
    /// Longer chains are URLs and slugs, which nobody types as one word.
    MAX_JOINED_PARTS: usize = 4;
    /// The most words that an abbreviation stands for.
    MAX_PHRASE_WORDS: usize = 8;
    /// These stay whole inside a longer name: there is no `java` in `useJavaScript`.
    WHOLE_NAMES: &[&str] = &["JavaScript", "TypeScript", "GitHub", "GitLab", "YouTube"];
    /// The articles, conjunctions and prepositions that Arabic and then Hebrew attach to a word.
    PREFIXES: &str = "ال وال بال كال فال لل وبال ولل و ה ו ב כ ל מ ש וה וב ול ומ מה שה שב של כש";
    /// Starts a word that pages hold only as a part of another.
    PART_MARK: char = '^';
    /// Starts the stem of a group whose forms are not one word's, but mean the same.
    EQUIVALENTS_MARK: char = '~';
    /// Stands between the words of a phrase in the index.
    PHRASE_JOINER: char = '_';
    /// A title's length is stored in these fractions of a word.
    TITLE_STEPS: u32 = 2;

    // The last digit of a number is one of the characters `#` to `[`, and its higher digits are
    // `]` to `~`. JSON escapes none of them.
    LAST_DIGIT_START: u8 = b'#';
    LAST_DIGITS: u32 = 57;
    HIGHER_DIGIT_START: u8 = b']';
    HIGHER_DIGITS: u32 = 34;
    // A weight is stored as an exponent, counted from the least, and a few binary digits.
    LEAST_WEIGHT_EXPONENT: i32 = -8;
    WEIGHT_BITS: u32 = 2;
    // A page's row of neighbours is a confidence, in this many steps, and then the neighbours.
    CONFIDENCE_STEPS: u8 = 8;
    NEIGHBOURS: usize = 5;
    // How a segment starts, if not with a heading.
    MID_SECTION: i8 = 0;
    MID_CODE: i8 = -1;
    /// Levels below 6 are the terms of definition lists.
    LOWEST_HEADING_LEVEL: u8 = 9;
    // Page keys are hashed with FNV-1a over their UTF-16 units.
    FNV_OFFSET: u32 = 0x811c_9dc5;
    FNV_PRIME: u32 = 0x0100_0193;
}
