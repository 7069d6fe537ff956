//! Writes a run's files, and touches no file of anyone else's.

mod files;

pub use files::{Claim, Content, Edit, Files, Written};
