//! `toolmatter check`: builds or injects in memory, and fails on any warning or failed example.

use std::process::ExitCode;

use crate::Result;
use crate::check::{self, EarlierTools, Findings};
use crate::diagnostic::{Severity, counted};

use super::messages::{print_diagnostics, print_message, print_omissions};
use super::site_args::SiteArgs;

pub const EXAMPLES: &str = "\
Examples:
  toolmatter check my-site
  toolmatter check --built public --content content

Nothing is written. Any warning or failed example gives exit status 1; notes do not.";

pub fn run(args: SiteArgs) -> Result<ExitCode> {
    let earlier = if args.content.is_some() { EarlierTools::Ignore } else { EarlierTools::Audit };
    let site = args.site()?;
    if args.build.verbose {
        print_omissions(&site);
    }
    let out = args.built.unwrap_or_else(|| args.build.options().out_folder());
    let findings = check::run(site, &out, earlier, jiff::Timestamp::now())?;
    print_diagnostics(&findings.diagnostics);
    print_message(&summary(&findings));
    Ok(if findings.passed() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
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
