//! What a built site says about its tools.

use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Clone, Debug, Deserialize)]
pub struct Manifest {
    pub tools: Vec<ListedTool>,
}

/// Page paths are percent-encoded, start with `/` and lie below the site root.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ListedTool {
    pub name: String,
    pub kind: String,
    pub title: Option<String>,
    pub description: String,
    /// Absent for a form, whose schema the browser makes.
    pub input_schema: Option<Value>,
    #[serde(default)]
    pub annotations: Map<String, Value>,
    #[serde(default)]
    pub exposed_to: Vec<String>,
    pub offered_on: OfferedOn,
    /// The pages that it covers.
    #[serde(default)]
    pub pages: Vec<String>,
    /// The front-matter fields that it publishes.
    #[serde(default)]
    pub fields: Vec<String>,
    #[serde(default)]
    pub needs_browser: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferedOn {
    All,
    #[serde(untagged)]
    Pages(Vec<String>),
}

impl Manifest {
    pub fn tool(&self, name: &str) -> Option<&ListedTool> {
        self.tools.iter().find(|tool| tool.name == name)
    }
}

impl ListedTool {
    /// Each parameter's name and schema.
    pub fn parameters(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.input_schema.iter().filter_map(|schema| schema["properties"].as_object()).flatten()
    }
}
