//! Writes a run's files, and touches no file of anyone else's.
//!
//! 1. `listing`, `record` and `survey` say what the folder holds and which of it we wrote.
//! 2. `plan` decides what to write and remove, and refuses clashes. Nothing is written yet.
//! 3. `staging` writes all new bytes beside the site, where a full disk harms nothing.
//! 4. `moves` renames them into place, in the order that `delivery` gives, or takes all back.

mod content;
mod delivery;
mod files;
mod folder;
mod listing;
mod moves;
mod paths;
mod plan;
mod record;
mod refusal;
mod staging;
mod survey;
#[cfg(test)]
mod tests;
mod write;

pub use content::Content;
pub(crate) use content::Edit;
pub use files::{Claim, Files};
pub(crate) use folder::Folder;
pub use write::Written;
