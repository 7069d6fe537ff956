//! Reads what owners write: front matter and the configuration file.

mod config;
mod meta;
mod value;

pub use config::{BaseUrl, Config, Located};
pub use meta::{PageMeta, Withheld};
pub use value::{Fields, Value};

use std::path::Path;

use crate::Result;
use crate::declare::Tool;

/// One source file, split and read.
#[derive(Clone, Debug)]
pub struct Source {
    pub meta: PageMeta,
    /// Empty for a draft.
    pub tools: Vec<Tool>,
    /// The whole file.
    pub text: String,
    /// Where the text after the front matter starts.
    pub body_start: usize,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self> {
        todo!("{file:?}")
    }
}
