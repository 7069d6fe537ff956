//! `toolmatter call`: prints the answer that an agent would get.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::Value;

use super::messages::print_data;
use crate::diagnostic::{closest, sample};
use crate::quickjs::{Bundle, Manifest, Outcome};
use crate::{Diagnostic, Result};

#[derive(clap::Args)]
#[command(after_help = r#"Example: toolmatter call public search_site '{"query": "kiln"}'"#)]
pub struct Args {
    /// A folder that `build` wrote or `inject` ran on, or the URL of a deployed site
    site: PathBuf,
    /// The tool's name, as `toolmatter tools SITE` lists it
    tool: String,
    /// The tool's input, a JSON object
    #[arg(value_name = "JSON", default_value = "{}", value_parser = parse_input)]
    input: Value,
    /// The page that the agent has open, as a path below the site root
    #[arg(long, value_name = "PATH")]
    page: Option<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let bundle = Bundle::named(&args.site)?;
    let page = args.page.map(|page| path_below(bundle.root(), &page));
    let outcome = bundle.start()?.attempt(&args.tool, &args.input, page.as_deref())?;
    let failed = matches!(outcome, Outcome::Failure(_));
    // The manifest can be large, so it is read only after a failure.
    if failed {
        require_tool(&bundle.manifest()?, &args.tool)?;
    }
    let reply = outcome.into_reply();
    let for_a_person = std::io::stdout().is_terminal();
    print_data(&if for_a_person { format!("{reply:#}") } else { reply.to_string() });
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn parse_input(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map_err(|cause| {
        format!(r#"{cause}; give a JSON object in single quotes, as in '{{"query": "kiln"}}'"#)
    })
}

/// `page` may also be a URL copied from an answer.
fn path_below(root: &str, page: &str) -> String {
    format!("/{}", page.trim_prefix(root).trim_start_matches('/'))
}

fn require_tool(manifest: &Manifest, name: &str) -> Result<(), Diagnostic> {
    if manifest.tool(name).is_some() {
        return Ok(());
    }
    let names = || manifest.tools.iter().map(|tool| tool.name.as_str());
    let known = format!("the site's tools are {}", sample(names()));
    let help = match closest(name, names()) {
        Some(meant) => format!("did you mean `{meant}`? ({known})"),
        None => known,
    };
    Err(Diagnostic::error(format!("there is no tool named `{name}`")).help(help))
}
