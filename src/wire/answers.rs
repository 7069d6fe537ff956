//! What a call gives. The tools' `outputSchema` is made from these types.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// How a call ended. A site's data or script may answer with any key, `error` included.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Answer(Value),
    /// What was wrong, and what would work.
    Failure(String),
}

impl Outcome {
    /// The JSON that an agent gets.
    pub fn into_reply(self) -> Value {
        match self {
            Self::Answer(answer) => answer,
            Self::Failure(error) => serde_json::json!(FailureReply { error }),
        }
    }
}

/// A failure as an agent gets it.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FailureReply {
    pub error: String,
}

/// The answer of a search or a list.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ResultsAnswer {
    pub total: usize,
    /// Each has the fields that the tool `returns`.
    pub results: Vec<Map<String, Value>>,
    pub next_offset: Option<usize>,
    /// The words of a query that no covered page holds.
    pub unmatched: Option<Vec<String>>,
    /// Each word of a query that was guessed at, with the word used in its place.
    pub corrected: Option<Map<String, Value>>,
    /// Unmatched words, each with a list of near words that were not used in its place.
    pub similar: Option<Map<String, Value>>,
    /// What the covered pages are about, where a word is unmatched.
    pub outline: Option<Vec<String>>,
    pub note: Option<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadAnswer {
    pub title: String,
    pub url: String,
    pub markdown: String,
    pub sections: Option<Vec<String>>,
    pub next_offset: Option<usize>,
}
