//! `toolmatter inject`.

use std::path::PathBuf;
use std::process::ExitCode;

use toolmatter::Result;
use toolmatter::inject::{self, InjectOptions, Injected};
use toolmatter::output::Folder;
use toolmatter::source::BaseUrl;

use super::messages::{print_diagnostics, print_message};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of built HTML, which is changed in place
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The site's Markdown sources, for declarations, fields and drafts
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// The configuration [default: ./toolmatter.yaml, if there is one]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Where the site is served, as in https://example.org/blog/ [default: what its pages say]
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,
    /// Show each source's page, and the reason for every page that is left out
    #[arg(short, long)]
    pub verbose: bool,
}

impl Args {
    pub fn options(&self) -> InjectOptions {
        InjectOptions {
            folder: self.folder.clone(),
            content: self.content.clone(),
            config: self.config.clone(),
            base_url: self.base_url.clone(),
        }
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    // Taken before reading, so that a second run sees the pages as the first has left them.
    let folder = Folder::lock(&args.folder);
    let injected = inject::prepare(&args.options())?;
    if args.verbose {
        print_details(&injected);
    }
    print_diagnostics(&injected.site.report.diagnostics);
    let written = injected.site.files.write_to_locked(&folder)?;
    print_diagnostics(&written.diagnostics);
    Ok(ExitCode::SUCCESS)
}

fn print_details(injected: &Injected) {
    for pairing in &injected.sources {
        let source = pairing.source.display();
        print_message(&match &pairing.page {
            Some((page, how)) => format!("matched {source} to {page} by {how}"),
            None => format!("unmatched {source}"),
        });
    }
    for (page, reason) in &injected.site.report.left_out {
        print_message(&format!("left out {page}: {reason}"));
    }
}
