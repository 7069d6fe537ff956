//! The tools of a whole site.

use std::collections::BTreeMap;

use super::{Kind, Parameter, Tool};
use crate::{Diagnostic, Error, Result, limits};

/// The tools of a site that declares `declared`: exactly those, or the defaults if there are none.
/// Where it `keeps_defaults`, it has each default tool whose name it has not taken.
pub fn site_tools(mut declared: Vec<Tool>, keeps_defaults: bool) -> Result<Vec<Tool>> {
    if declared.is_empty() || keeps_defaults {
        let is_free = |default: &Tool| declared.iter().all(|tool| tool.name != default.name);
        declared.extend(Vec::from_iter(defaults().into_iter().filter(is_free)));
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

/// An agent that finds a page but cannot read it has only the excerpt.
pub fn audit_reading(tools: &[Tool]) -> Option<Diagnostic> {
    let reads = |tool: &Tool| matches!(tool.kind, Kind::Read { .. }) && tool.items.is_none();
    (!tools.iter().any(reads)).then(|| {
        Diagnostic::note("no tool lets an agent read a page").help(
            "`default_tools: true` in toolmatter.yaml keeps search_site, list_pages and read_page \
             beside your own tools; `false` turns this note off",
        )
    })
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
        items: None,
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
