//! Finds what would keep a site's tools from working in production. It writes nothing.
//!
//! To the warnings of the pass, which cover the configured tokens and `<meta>` policies, it adds a
//! run of every example and audits of sizes, names, other tokens and the host's headers. Of a
//! [`deployed`] site it audits what the host really sends.

mod budgets;
pub mod deployed;
mod examples;
mod headers;
mod names;
mod subject;
mod tokens;
mod withdrawn;

use std::path::Path;

use jiff::Timestamp;

use crate::diagnostic::{Severity, sample};
use crate::pass::Site;
use crate::{Diagnostic, Result};
pub use examples::Tally;
pub use subject::EarlierTools;
use subject::Subject;

#[derive(Clone, Debug)]
pub struct Findings {
    /// Notes first and errors last, where a terminal leaves them in view.
    pub diagnostics: Vec<Diagnostic>,
    pub tools: usize,
    pub examples: Tally,
}

impl Findings {
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|found| found.severity == severity).count()
    }

    pub fn passed(&self) -> bool {
        self.diagnostics.iter().all(|found| found.severity == Severity::Note)
    }
}

/// Checks, as of `now`, a finished site that is meant for the folder `out`.
pub fn run(site: Site, out: &Path, earlier: EarlierTools, now: Timestamp) -> Result<Findings> {
    let subject = Subject::new(site, earlier)?;
    let rules = &subject.site.host.headers;
    let (examples, of_examples) = examples::run(&subject)?;

    let mut diagnostics = subject.site.report.diagnostics.clone();
    diagnostics.extend(subject.site.files.rehearse(out).unwrap_or_else(|error| error.diagnostics));
    diagnostics.extend(withdrawn::audit(&subject.site));
    diagnostics.extend(earlier_tools_note(&subject));
    diagnostics.extend(tokens::audit(&subject, rules, now));
    diagnostics.extend(headers::audit(&subject, rules));
    diagnostics.extend(budgets::audit(&subject));
    diagnostics.extend(names::audit(&subject));
    diagnostics.extend(of_examples);
    diagnostics.sort_by_key(|found| found.severity);
    Ok(Findings { diagnostics, tools: subject.tools.len(), examples })
}

fn earlier_tools_note(subject: &Subject) -> Option<Diagnostic> {
    let names = subject.tools.iter().map(|tool| &tool.name);
    let undeclared: Vec<_> = names.filter(|name| subject.declaration(name).is_none()).collect();
    (!undeclared.is_empty()).then(|| {
        Diagnostic::note(format!(
            "the folder has tools whose declarations were not given, so their examples were not run: {}",
            sample(undeclared)
        ))
        .help("pass the --content and --config that `inject` gets; without them it removes these tools")
    })
}
