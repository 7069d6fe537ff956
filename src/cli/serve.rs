//! `toolmatter serve`.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use toolmatter::Result;
use toolmatter::diagnostic::counted;
use toolmatter::generate::{self, CONFIGURATION, INPUTS};
use toolmatter::inject::{self, InjectOptions};
use toolmatter::pass::Site;
use toolmatter::serve::{Server, Snapshot, Watcher};

use super::messages::{print_data, print_diagnostics, print_message};
use super::{build, progress};

pub const EXAMPLES: &str = "\
Examples:
  toolmatter serve my-site --drafts
  toolmatter serve --built public --content content

The site stays in memory: nothing is written. Only this machine can reach it.";

#[derive(clap::Args)]
#[command(mut_arg("out", |out| out.hide(true)))]
pub struct Args {
    #[command(flatten)]
    build: build::Args,
    /// Preview another generator's output, as `inject` would leave it
    #[arg(long, value_name = "DIR", conflicts_with_all = ["site", "out", "drafts"])]
    built: Option<PathBuf>,
    /// With --built: the site's Markdown sources
    #[arg(long, value_name = "DIR", requires = "built")]
    content: Option<PathBuf>,
    /// With --built: the configuration [default: ./toolmatter.yaml, if there is one]
    #[arg(long, value_name = "FILE", requires = "built")]
    config: Option<PathBuf>,
    /// The port; 0 picks a free one [default: 4747, if it is free]
    #[arg(long, short, value_name = "N")]
    port: Option<u16>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let inputs = args.inputs();
    // First, so that a change during the first build is not missed.
    let mut watcher = Watcher::new(&inputs)?;
    let server = Server::start(args.port)?;
    let first = match args.snapshot() {
        // A fault in a site can be mended while we wait, but a wrong folder cannot.
        Err(error) if !inputs[0].is_dir() => return Err(error),
        outcome => outcome,
    };
    show(&server, first);
    let (site, inspector) = (server.site_url(), server.inspector_url());
    print_message(&format!("Site:      {site}\nInspector: {inspector}\nPress Ctrl+C to stop."));
    if !std::io::stdout().is_terminal() {
        print_data(&site);
    }
    loop {
        watcher.wait()?;
        show(&server, args.snapshot());
    }
}

fn show(server: &Server, outcome: Result<Snapshot>) {
    if let Err(error) = &outcome {
        print_diagnostics(&error.diagnostics);
        print_message("The build failed. Waiting for a change.");
    }
    server.show(outcome);
}

impl Args {
    /// What a build reads, with the folder that it cannot do without first.
    fn inputs(&self) -> Vec<PathBuf> {
        let Some(folder) = self.built.clone() else {
            let names = INPUTS.iter().chain([&CONFIGURATION]);
            return names.map(|name| self.build.site.join(name)).collect();
        };
        let config = self.config.clone().unwrap_or(CONFIGURATION.into());
        [folder, config].into_iter().chain(self.content.clone()).collect()
    }

    fn snapshot(&self) -> Result<Snapshot> {
        let started = Instant::now();
        let site = match self.built.clone() {
            None => {
                let options = self.build.options();
                progress::show("Building", &options.progress, || generate::build(&options))?.site
            }
            Some(folder) => {
                let (content, config) = (self.content.clone(), self.config.clone());
                let base_url = self.build.base_url.clone();
                // Another pass without the sources would replace the tools that they declared.
                if (&content, &config, &base_url) == (&None, &None, &None)
                    && let Some(finished) = Snapshot::of_finished(&folder)
                {
                    print_message(&format!("Serving {} with the tools it has", folder.display()));
                    return Ok(finished);
                }
                inject::prepare(&InjectOptions { folder, content, config, base_url })?.site
            }
        };
        summarise(&site, self.build.verbose, started);
        Ok(site.into())
    }
}

fn summarise(site: &Site, verbose: bool, started: Instant) {
    for (file, reason) in site.report.left_out.iter().filter(|_| verbose) {
        print_message(&format!("left out {file}: {reason}"));
    }
    print_diagnostics(&site.report.diagnostics);
    let (pages, tools) = (counted(site.report.indexed, "page"), counted(site.tools.len(), "tool"));
    let time = started.elapsed().as_millis();
    print_message(&format!("Built in {time} ms: {pages} indexed, {tools}"));
}
