//! What `build` and `inject` say when they are done: their warnings, then one line.

use std::collections::BTreeMap;
use std::time::Instant;

use crate::diagnostic::{Severity, counted};
use crate::output::Written;
use crate::pass::Site;

use super::json::print_report;
use super::messages::{print_diagnostics, print_message, print_omissions};

pub struct Summary {
    /// As in "Built 12 pages into public".
    pub headline: String,
    /// What else the command has to count, as in "2 drafts left out".
    pub details: Vec<String>,
    pub pages: usize,
    /// Also lists each page that agents do not see.
    pub verbose: bool,
    pub json: bool,
    pub started: Instant,
}

impl Summary {
    pub fn print(self, site: &Site, written: &Written) {
        let report = &site.report;
        if self.verbose {
            print_omissions(site);
        }

        let mut parts = vec![format!("{} indexed", report.indexed)];
        parts.extend((report.items > 0).then(|| counted(report.items, "item")));
        parts.push(counted(site.tools.len(), "tool"));
        parts.extend(withheld(site));
        parts.extend(self.details);
        parts.extend(report.missing_fields.iter().map(|(tool, field, pages)| {
            format!("{} of {tool} without `{field}`", counted(*pages, "page"))
        }));
        parts.push(match &report.base_url {
            Some((url, _)) if url.origin.is_none() && url.path == "/" => "base path /".to_owned(),
            Some((url, found_in)) => format!("base URL {url} ({found_in})"),
            None => "no base URL".to_owned(),
        });
        parts.push(format!("{} changed", counted(written.changed + written.removed, "file")));
        let all = report.diagnostics.iter().chain(&written.diagnostics);
        let warnings =
            all.clone().filter(|diagnostic| diagnostic.severity == Severity::Warning).count();
        parts.extend((warnings > 0).then(|| counted(warnings, "warning")));
        let seconds = self.started.elapsed().as_secs_f64();
        let line = format!("{} in {seconds:.2} s: {}", self.headline, parts.join(", "));
        if self.json {
            let counts = serde_json::json!({
                "pages": self.pages,
                "indexed": report.indexed,
                "withheld": report.left_out.iter().filter(|it| it.withheld_as.is_some()).count(),
                "tools": site.tools.len(),
                "changed": written.changed + written.removed,
                "warnings": warnings,
            });
            return print_report(true, Some(&line), counts, all);
        }
        print_diagnostics(&report.diagnostics);
        print_diagnostics(&written.diagnostics);
        print_message(&line);
    }
}

/// As in "3 withheld (1 draft, 2 noindex)".
fn withheld(site: &Site) -> Option<String> {
    let mut counts = BTreeMap::new();
    let reasons = site.report.left_out.iter().filter_map(|omission| omission.withheld_as);
    reasons.for_each(|reason| *counts.entry(reason).or_insert(0) += 1);
    let each: Vec<String> =
        counts.iter().map(|(reason, count)| format!("{count} {reason}")).collect();
    let total: usize = counts.values().sum();
    (total > 0).then(|| format!("{total} withheld ({})", each.join(", ")))
}
