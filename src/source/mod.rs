//! What an owner's sources and configuration mean.
//!
//! A [`Source`] is one file, and its [`PageMeta`] is what that file says about its page. `inherit`
//! adds what a page gets from its folders and from the generator's settings.

mod config;
mod file;
mod generators;
mod hugo_settings;
mod ignored;
mod inherit;
mod meta;
mod project;
mod settings;
mod source_path;
mod switches;
#[cfg(test)]
mod tests;
mod unreadable;
mod visibility;

pub use config::Config;
pub use file::Source;
pub(crate) use generators::DATA_EXTENSIONS;
pub(crate) use ignored::IgnoredSources;
pub(crate) use inherit::{Heir, inherit};
pub use meta::{PageMeta, TagStyle};
pub(crate) use project::{Mount, Project, tidy};
pub(crate) use source_path::SourcePath;
pub use switches::Withheld;
pub(crate) use unreadable::Unreadable;
pub(crate) use visibility::hides_record;

pub use crate::address::BaseUrl;
pub use crate::fields::{Document, Fields, Located, Value};
