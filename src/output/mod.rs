//! Writes a run's files, and touches no file of anyone else's.
//!
//! 1. `listing`, `record` and `survey` say what the folder holds and which of it we wrote.
//! 2. `plan` decides what to write and remove, and refuses clashes. `remains` refuses to leave
//!    withdrawn text behind. Nothing is written yet.
//! 3. `staging` writes all new bytes beside the site, where a full disk harms nothing.
//! 4. `moves` renames them into place, in the order that `delivery` gives, or takes all back.

mod content;
mod delivery;
mod earlier;
mod files;
mod folder;
mod listing;
mod moves;
mod paths;
mod plan;
mod record;
mod refusal;
mod remains;
mod staging;
mod survey;
#[cfg(test)]
mod tests;
mod write;

pub use content::Content;
pub(crate) use content::Edit;
pub(crate) use earlier::EarlierRun;
pub use files::{Claim, Files};
pub(crate) use folder::Folder;
pub(crate) use remains::original_of;
pub use write::Written;
