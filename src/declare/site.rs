//! The tools of a whole site.

use std::collections::BTreeMap;

use super::{Kind, Parameter, Tool};
use crate::{Diagnostic, Error, Result, limits};

/// The tools of a site that declares `declared`: exactly those, or the defaults if there are none.
pub fn site_tools(declared: Vec<Tool>) -> Result<Vec<Tool>> {
    if declared.is_empty() {
        return Ok(defaults());
    }
    if let Some(first_over) = declared.get(limits::TOOLS) {
        let places = first_over.place.iter().cloned().collect();
        return Err(Diagnostic { places, ..too_many(declared.len()) }.into());
    }
    let mut by_name: BTreeMap<&str, Vec<&Tool>> = BTreeMap::new();
    for tool in &declared {
        by_name.entry(&tool.name).or_default().push(tool);
    }
    let clashes = by_name.iter().filter(|(_, tools)| tools.len() > 1).map(|(name, tools)| {
        let places = tools.iter().filter_map(|tool| tool.place.clone()).collect();
        let clash = Diagnostic::error(format!("{} tools are named `{name}`", tools.len()));
        Diagnostic { places, ..clash }.help("give each its own name, or keep only one")
    });
    Error::check(clashes.collect())?;
    Ok(declared)
}

pub(super) fn too_many(count: usize) -> Diagnostic {
    Diagnostic::error(format!("{count} tools are over the limit of {}", limits::TOOLS))
        .help("merge tools that differ only in their pages, and add a filter")
}

fn defaults() -> Vec<Tool> {
    let parameter = |name: &str| Parameter { name: name.to_owned(), description: None };
    let tool = |name: &str, description: &str, kind| Tool {
        name: name.to_owned(),
        description: description.to_owned(),
        title: None,
        kind,
        pages: None,
        offer_on: None,
        max_chars: None,
        untrusted: false,
        exposed_to: Vec::new(),
        examples: Vec::new(),
        place: None,
    };
    vec![
        tool(
            "search_site",
            "Search this site by keywords or a question. Returns the best pages with title, URL \
             and excerpt, and says which words it did not find.",
            Kind::Search {
                query: parameter("query"),
                filters: Vec::new(),
                returns: None,
                engine: None,
            },
        ),
        tool(
            "list_pages",
            "List this site's pages, newest first, with title, URL, date and description.",
            Kind::List { filters: Vec::new(), returns: None, sort: None },
        ),
        tool(
            "read_page",
            "Read a page of this site, or one section of it, as Markdown. Name it by URL, path \
             or title; the default is the current page.",
            Kind::Read { page: parameter("page") },
        ),
    ]
}
