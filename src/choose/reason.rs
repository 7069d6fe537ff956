//! Why agents do not get a page, or a block of one.

use std::fmt;

/// A page or a block that agents do not get.
#[derive(Clone, Debug)]
pub struct Omission {
    /// The page's path below the output folder.
    pub file: String,
    /// How the block starts. It is absent where the whole page is left out.
    pub block: Option<String>,
    pub reason: String,
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.block {
            Some(block) => write!(f, "dropped \"{block}\" from {}: {}", self.file, self.reason),
            None => write!(f, "left out {}: {}", self.file, self.reason),
        }
    }
}

/// For each page, why agents do not see it.
pub type Reasons = [Option<String>];
