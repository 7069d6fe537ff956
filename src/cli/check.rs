//! `toolmatter check`: builds or injects in memory, or visits a deployed site, and fails on any
//! warning or failed example.

use std::process::ExitCode;

use crate::check::{self, EarlierTools, Findings};
use crate::diagnostic::{Severity, counted};
use crate::quickjs::Source;
use crate::{Diagnostic, Result};

use super::json::print_report;
use super::messages::{print_diagnostics, print_message, print_omissions};
use super::site_args::SiteArgs;

pub const EXAMPLES: &str = "\
Examples:
  toolmatter check my-site
  toolmatter check --built public --content content
  toolmatter check --built https://example.org/

Nothing is written. Any warning or failed example gives exit status 1; notes do not.";

pub fn run(args: SiteArgs, json: bool) -> Result<ExitCode> {
    let findings = findings(args)?;
    if json {
        let counts = serde_json::json!({
            "tools": findings.tools,
            "examples_passed": findings.examples.passed,
            "examples_failed": findings.examples.failed,
            "errors": findings.count(Severity::Error),
            "warnings": findings.count(Severity::Warning),
        });
        print_report(findings.passed(), Some(&summary(&findings)), counts, &findings.diagnostics);
    } else {
        print_diagnostics(&findings.diagnostics);
        print_message(&summary(&findings));
    }
    Ok(if findings.passed() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn findings(args: SiteArgs) -> Result<Findings> {
    let now = jiff::Timestamp::now();
    if let Some(Source::Deployed(site)) = args.built.as_deref().map(Source::named).transpose()? {
        if args.content.is_some() || args.config.is_some() || args.build.base_url.is_some() {
            return Err(Diagnostic::error("a deployed site is checked as it is")
                .help("leave out --content, --config and --base-url, or name the built folder")
                .into());
        }
        return check::deployed::run(site, now);
    }
    let earlier = if args.content.is_some() { EarlierTools::Ignore } else { EarlierTools::Audit };
    let site = args.site()?;
    if args.build.verbose {
        print_omissions(&site);
    }
    let out = args.built.unwrap_or_else(|| args.build.options().out_folder());
    check::run(site, &out, earlier, now)
}

fn summary(findings: &Findings) -> String {
    let examples = findings.examples;
    let mut parts = vec![counted(findings.tools, "tool")];
    parts.push(match examples.passed + examples.failed {
        0 => "no examples run".to_owned(),
        run => format!("{} of {} passed", examples.passed, counted(run, "example")),
    });
    for (severity, noun) in [(Severity::Error, "error"), (Severity::Warning, "warning")] {
        let count = findings.count(severity);
        parts.extend((count > 0).then(|| counted(count, noun)));
    }
    let verdict = if findings.passed() { "passed" } else { "failed" };
    format!("Check {verdict}: {}", parts.join(", "))
}
