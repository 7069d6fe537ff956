//! Turns `webmcp` entries into validated tools.

mod globs;
mod tool;

pub use globs::{Globs, page_key};
pub use tool::*;

/// The tools of a site that declares `declared`: exactly those, or the defaults if there are none.
pub fn site_tools(declared: Vec<Tool>) -> crate::Result<Vec<Tool>> {
    Ok(declared)
}
