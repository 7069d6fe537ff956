//! The addresses of pages: their URLs, their keys and the site's base URL.

mod base_url;
mod key;
mod url;
mod written;

pub use base_url::BaseUrl;
pub use key::{page_key, typed_page_key, without_base};
pub use url::{decode, encode, join, of_file, path_of, split};
pub use written::{Address, Unusable};

/// Where the scripts and the index lie, below the site root.
pub const TOOLS_FOLDER: &str = "toolmatter/";
