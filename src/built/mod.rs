//! A built site as it is read: its pages, its sitemap, its host's files and where it is served.

mod audit;
pub mod base;
mod directory;
pub mod folder;
pub mod host;
mod page;
mod sitemap;

pub use audit::audit;
pub use directory::Directory;
pub use page::Page;
pub use sitemap::Sitemap;
