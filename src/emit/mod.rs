//! Makes the files of a run.
//!
//! `assets` makes what goes under `toolmatter/`, `discovery` what agents without a browser read,
//! and `insert` the change to each page. `origin_trial` and `policy` find what would keep that
//! change from working.

pub mod assets;
pub mod discovery;
pub mod insert;
pub mod origin_trial;
pub mod policy;
