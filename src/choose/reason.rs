//! Why agents do not get a page, or a block of one.

use std::borrow::Cow;
use std::fmt;

/// A page or a block that agents do not get.
#[derive(Clone, Debug)]
pub struct Omission {
    /// The page's path below the output folder.
    pub file: String,
    /// How the block starts. It is absent where the whole page is left out.
    pub block: Option<String>,
    pub reason: String,
    /// For a page that its owner hid, the short form of the reason, as in "noindex".
    pub withheld_as: Option<&'static str>,
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.block {
            Some(block) => write!(f, "dropped \"{block}\" from {}: {}", self.file, self.reason),
            None => write!(f, "left out {}: {}", self.file, self.reason),
        }
    }
}

/// Why a page is left out.
#[derive(Clone)]
pub struct Reason {
    pub text: Cow<'static, str>,
    /// Absent for a page that only has nothing of its own.
    pub withheld_as: Option<&'static str>,
}

impl Reason {
    pub const LISTING: Self = Self::empty("it is a listing of other pages");

    /// Its owner hid the page, so its text must not reach agents by way of other pages either.
    pub const fn withheld(short: &'static str, text: &'static str) -> Self {
        Self { text: Cow::Borrowed(text), withheld_as: Some(short) }
    }

    pub const fn empty(text: &'static str) -> Self {
        Self { text: Cow::Borrowed(text), withheld_as: None }
    }
}

/// For each page, why agents do not see it.
pub type Reasons = [Option<Reason>];

pub fn is_withheld(reason: &Option<Reason>) -> bool {
    reason.as_ref().is_some_and(|reason| reason.withheld_as.is_some())
}
