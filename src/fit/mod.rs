//! Fits the declarations to the site: tools to the pages that agents see, and forms to the markup.

pub mod forms;
pub mod tools;
