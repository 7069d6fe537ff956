//! A built site as it is read: its pages, its sitemap and where it is served.

pub mod base;
pub mod folder;
mod page;
mod sitemap;

pub use page::Page;
pub use sitemap::Sitemap;
