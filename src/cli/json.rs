//! `--json`: how a run went, as one object on stdout, for plugins and scripts.

use std::process::ExitCode;

use serde_json::{Value, json};

use super::messages::print_data;
use crate::diagnostic::{Place, Severity};
use crate::{Diagnostic, Result};

/// A command's own options, and `--json`.
#[derive(clap::Args)]
pub struct WithJson<Args: clap::Args> {
    #[command(flatten)]
    args: Args,
    /// Print the summary and the diagnostics as one JSON object on stdout
    #[arg(long)]
    json: bool,
}

impl<Args: clap::Args> WithJson<Args> {
    /// With `--json`, a run that fails has its object too.
    pub fn run(self, command: fn(Args, bool) -> Result<ExitCode>) -> Result<ExitCode> {
        match command(self.args, self.json) {
            Err(error) if self.json => {
                print_report(false, None, Value::Null, &error.diagnostics);
                Ok(ExitCode::FAILURE)
            }
            outcome => outcome,
        }
    }
}

/// `summary` is the line that people get, and `counts` its numbers.
pub fn print_report<'a>(
    ok: bool,
    summary: Option<&str>,
    counts: Value,
    diagnostics: impl IntoIterator<Item = &'a Diagnostic>,
) {
    let diagnostics: Vec<Value> = diagnostics.into_iter().map(describe).collect();
    let report =
        json!({ "ok": ok, "summary": summary, "counts": counts, "diagnostics": diagnostics });
    print_data(&report.to_string());
}

fn describe(diagnostic: &Diagnostic) -> Value {
    let place =
        |place: &Place| json!({ "file": place.file.to_string_lossy(), "line": place.line() });
    json!({
        "severity": match diagnostic.severity {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        },
        "message": diagnostic.message,
        "help": diagnostic.help,
        "places": Vec::from_iter(diagnostic.places.iter().map(place)),
        "rendered": diagnostic.render(false),
    })
}
