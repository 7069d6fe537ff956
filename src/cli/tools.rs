//! `toolmatter tools`: shows a built site's tools and what they expose.

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::Value;

use super::messages::print_data;
use crate::Result;
use crate::diagnostic::{counted, sample};
use crate::quickjs::{Bundle, ListedTool, OfferedOn};

#[derive(clap::Args)]
pub struct Args {
    /// A folder that `build` wrote or `inject` ran on, or the URL of a deployed site
    site: PathBuf,
    /// Print JSON, with the schemas and every page
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let manifest = Bundle::named(&args.site)?.manifest()?;
    print_data(&if args.json {
        format!("{:#}", serde_json::json!(manifest))
    } else {
        Vec::from_iter(manifest.tools.iter().map(describe)).join("\n\n")
    });
    Ok(ExitCode::SUCCESS)
}

fn describe(tool: &ListedTool) -> String {
    let hints = tool.annotations.iter().filter(|(_, value)| **value == true);
    let offered_on = match &tool.offered_on {
        OfferedOn::All => "every page".to_owned(),
        OfferedOn::Pages(pages) => page_list(pages),
    };
    let covers_pages = matches!(tool.kind.as_str(), "search" | "list" | "read");
    let rows = [
        ("title", tool.title.clone().unwrap_or_default()),
        ("description", tool.description.split_whitespace().collect::<Vec<_>>().join(" ")),
        ("parameters", parameters(tool).join(", ")),
        ("covers", if covers_pages { coverage(tool) } else { String::new() }),
        ("fields", tool.fields.join(", ")),
        ("offered on", offered_on),
        ("exposed to", tool.exposed_to.join(", ")),
        ("hints", hints.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")),
    ];
    let browser = if tool.needs_browser { ", needs a browser" } else { "" };
    let mut lines = vec![format!("{} ({}{browser})", tool.name, tool.kind)];
    let filled = rows.iter().filter(|(_, text)| !text.is_empty());
    lines.extend(filled.map(|(label, text)| format!("  {label:<12} {text}")));
    // A deployed site's words must not steer the terminal.
    Vec::from_iter(lines.iter().map(|line| line.replace(char::is_control, " "))).join("\n")
}

fn parameters(tool: &ListedTool) -> Vec<String> {
    let required = tool.input_schema.as_ref().and_then(|schema| schema["required"].as_array());
    let is_required = |name: &str| required.is_some_and(|all| all.contains(&Value::from(name)));
    let mark = |name| if is_required(name) { " (required)" } else { "" };
    tool.parameters().map(|(name, _)| format!("{name}{}", mark(name))).collect()
}

fn coverage(tool: &ListedTool) -> String {
    match (tool.items, &tool.pages[..]) {
        (0, pages) => page_list(pages),
        (items, []) => counted(items, "item"),
        (items, pages) => format!("{} and {}", counted(items, "item"), page_list(pages)),
    }
}

fn page_list(pages: &[String]) -> String {
    match pages.len() {
        0 => "no page".to_owned(),
        count => format!("{}: {}", counted(count, "page"), sample(pages)),
    }
}
