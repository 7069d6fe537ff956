//! Tests that run the binary on small sites: a module for each topic.

#![cfg(feature = "cli")]

mod architecture;
mod build_code;
mod build_drafts;
mod build_formulas;
mod build_hidden;
mod build_languages;
mod build_links;
mod build_markdown;
mod build_pages;
mod build_posts;
mod build_refusals;
mod build_theme;
mod check;
mod faults;
mod hidden;
mod html;
mod in_memory;
mod init;
mod inject;
mod items;
mod limits;
mod output;
mod search;
mod serve;
pub mod support;
mod tools;
mod upgrade;
