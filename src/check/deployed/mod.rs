//! Audits a site as its host really sends it.

mod files;
mod pages;

use jiff::Timestamp;
use serde_json::{Map, Value};

use super::{Findings, Tally, budgets, examples};
use crate::quickjs::{Bundle, Deployed, ListedTool, Manifest, Outcome, Source};
use crate::{Diagnostic, Result};

pub fn run(site: Deployed, now: Timestamp) -> Result<Findings> {
    let bundle = Bundle::open(Source::Deployed(site.clone()))?;
    let Manifest { tools, scripts, .. } = bundle.manifest()?;
    let head: Value = serde_json::from_str(&bundle.head_text).unwrap_or_default();
    let mut settings = head["tools"].as_array().into_iter().flatten();
    let uses_pagefind = settings.any(|tool| tool["pagefind"] == true);

    let mut diagnostics = vec![
        Diagnostic::note("examples are not published, so each tool was only called once")
            .help("check the folder that you deploy, to have its examples run"),
    ];
    diagnostics.extend(examples::browser_note(&tools, Tally::default()));
    diagnostics.extend(pages::audit(&site, bundle.root(), &tools, uses_pagefind, now));
    diagnostics.extend(files::audit(&site, &bundle, &scripts));
    diagnostics.extend(tools.iter().flat_map(budgets::of_tool));
    diagnostics.extend(try_tools(&bundle, &tools).unwrap_or_else(|error| error.diagnostics));
    diagnostics.sort_by_key(|found| found.severity);
    Ok(Findings { diagnostics, tools: tools.len(), examples: Tally::default() })
}

/// Calls each tool in a way that must work, which shows that its part of the index loads.
fn try_tools(bundle: &Bundle, tools: &[ListedTool]) -> Result<Vec<Diagnostic>> {
    let runtime = bundle.start()?;
    let mut found = Vec::new();
    for tool in tools.iter().filter(|tool| !tool.needs_browser) {
        let mut input = Map::new();
        if matches!(tool.kind.as_str(), "search" | "read") {
            let Some(((name, _), page)) = tool.parameters().next().zip(tool.pages.last()) else {
                continue;
            };
            // A path has words that its page is likely to hold.
            let words = format!("page {}", crate::address::decode(page).replace(['/', '-'], " "));
            input.insert(name.clone(), if tool.kind == "read" { page } else { &words }[..].into());
        }
        if let Outcome::Failure(why) = runtime.attempt(&tool.name, &input.into(), None)? {
            found.push(
                Diagnostic::error(format!("`{}` fails on the deployed site: {why}", tool.name))
                    .help("deploy the whole of toolmatter/, and have the host send it unchanged"),
            );
        }
    }
    Ok(found)
}
