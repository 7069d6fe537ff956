//! Data goes to stdout and messages to stderr. A closed pipe is the reader's choice, not a fault.

use std::io::{IsTerminal, Write};

use crate::Diagnostic;
use crate::pass::Site;

pub fn print_data(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

pub fn print_message(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

pub fn print_diagnostics(diagnostics: &[Diagnostic]) {
    let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    for diagnostic in diagnostics {
        print_message(&format!("{}\n", diagnostic.render(colour)));
    }
}

/// For `--verbose`: each page and block that agents do not get, and tools for the items that have none.
pub fn print_omissions(site: &Site) {
    site.report.left_out.iter().for_each(|omission| print_message(&omission.to_string()));
    let tools = site.report.proposals.declarations().join("\n");
    if !tools.is_empty() {
        let lead =
            "These items have no tool of their own. To give them one, put this in toolmatter.yaml:";
        print_message(&format!("\n{lead}\n\ndefault_tools: true\nwebmcp:\n{tools}\n"));
    }
}
