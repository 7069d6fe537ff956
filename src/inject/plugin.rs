//! What a generator's plugin knows besides the folders and the base URL.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::Result;
use crate::fields::Document;

/// The JSON that `inject --plugin` reads.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plugin {
    /// The folder of the generator's settings.
    pub root: Option<PathBuf>,
    /// Keys of the configuration, besides those in its file.
    pub options: serde_json::Map<String, serde_json::Value>,
    /// Exactly these files are the sources, wherever they lie.
    pub sources: Option<Vec<PathBuf>>,
    /// Globs naming sources that the generator leaves out.
    pub excluded: Vec<String>,
}

impl Plugin {
    /// The options as a file that messages can quote.
    pub(super) fn document(&self) -> Result<Document> {
        let text = format!("{:#}", serde_json::Value::from(self.options.clone()));
        Document::yaml(Path::new("the plugin's options"), &text)
    }
}
