//! The tools as agents and owners see them.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// What an agent is told about a tool. A form has no schemas here, since the browser makes them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Definition {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input_schema: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output_schema: Option<Value>,
    pub annotations: Map<String, Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub exposed_to: Vec<String>,
}

/// What an entry script holds, so that it registers the tools without a fetch.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EntrySettings {
    /// The folder of the runtime and the search box, below `toolmatter/`.
    pub scripts: String,
    pub tools: Vec<Registration>,
    /// The names of the forms that have a `run`.
    pub answered_forms: Vec<String>,
    /// A hash of the other fields.
    pub version: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Registration {
    #[serde(flatten)]
    pub definition: Definition,
    /// Whether `kinds.js` answers it.
    pub needs_kinds: bool,
    /// Regular expressions for the pages to include, and for those to exclude.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer_on: Option<(Vec<String>, Vec<String>)>,
}

/// A site's tools in full, for `tools`, `check` and the inspector.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub base_url: Option<String>,
    pub tools: Vec<ListedTool>,
    /// The files in the folder of scripts that the site may load.
    #[serde(default)]
    pub scripts: Vec<String>,
}

/// Page paths are percent-encoded, start with `/` and lie below the site root.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListedTool {
    #[serde(flatten)]
    pub definition: Definition,
    pub kind: String,
    pub offered_on: OfferedOn,
    /// The pages that it covers.
    pub pages: Vec<String>,
    /// How many items it covers.
    #[serde(default)]
    pub items: usize,
    /// The front-matter fields that it publishes.
    pub fields: Vec<String>,
    pub needs_browser: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum OfferedOn {
    All,
    #[serde(untagged)]
    Pages(Vec<String>),
}

impl std::ops::Deref for ListedTool {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

impl Manifest {
    pub fn tool(&self, name: &str) -> Option<&ListedTool> {
        self.tools.iter().find(|tool| tool.name == name)
    }
}

impl Definition {
    /// Each parameter's name and schema.
    pub fn parameters(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.input_schema.iter().filter_map(|schema| schema["properties"].as_object()).flatten()
    }
}
