//! `toolmatter serve`.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use crate::diagnostic::{counted, sample};
use crate::generate::INPUTS;
use crate::pass::Site;
use crate::serve::{Finished, Leftovers, Server, Snapshot, Watcher, link_targets, scripts};
use crate::source::{Config, Project};
use crate::{Diagnostic, Result, inject};

use super::messages::{print_data, print_diagnostics, print_message, print_omissions};
use super::site_args::SiteArgs;

pub const EXAMPLES: &str = "\
Examples:
  toolmatter serve my-site --drafts
  toolmatter serve --built public --content content

The site stays in memory: nothing is written. Only this machine can reach it.";

#[derive(clap::Args)]
#[command(mut_arg("out", |out| out.hide(true)))]
pub struct Args {
    #[command(flatten)]
    source: SiteArgs,
    /// The port; 0 picks a free one [default: 4747, if it is free]
    #[arg(long, short, value_name = "N")]
    port: Option<u16>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let inputs = inputs(&args.source);
    // First, so that a change during the first build is not missed.
    let mut watcher = Watcher::new(&inputs)?;
    let mut builder = Builder::default();
    let mut build = |watcher: &mut Watcher| {
        // A built folder's links lead to no page, and `build` follows only those to files.
        let is_built = args.source.built.is_some();
        let targets = link_targets(&inputs[usize::from(is_built)..]);
        watcher.add(targets.filter(|target| is_built || !target.is_dir()))?;
        builder.snapshot(&args.source, watcher)
    };
    let server = Server::start(args.port)?;
    let first = match build(&mut watcher) {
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
        show(&server, build(&mut watcher));
    }
}

fn show(server: &Server, outcome: Result<Snapshot>) {
    if let Err(error) = &outcome {
        print_diagnostics(&error.diagnostics);
        print_message("The build failed. Waiting for a change.");
    }
    server.show(outcome);
}

/// What a build reads, with the folder that it cannot do without first.
fn inputs(source: &SiteArgs) -> Vec<PathBuf> {
    let Some(folder) = source.built.clone() else {
        let names = INPUTS.iter().chain([&Config::FILE]);
        return names.map(|name| source.build.site.join(name)).collect();
    };
    let config = source.config.clone().unwrap_or(Config::FILE.into());
    let project = Project::of_output(&folder, &mut Vec::new()).filter(|_| source.finds_content());
    let found = project.into_iter().flat_map(|project| project.mounts).map(|mount| mount.location);
    [folder, config].into_iter().chain(source.content.clone()).chain(found).collect()
}

/// What one build must know of those before it.
#[derive(Default)]
struct Builder {
    finished: Finished,
    leftovers: Leftovers,
}

impl Builder {
    /// Builds the site, and has `watcher` watch the files that only a build can name.
    fn snapshot(&mut self, source: &SiteArgs, watcher: &mut Watcher) -> Result<Snapshot> {
        // Another pass without the sources would replace the tools that they declared.
        if let (Some(folder), None, None, None) =
            (&source.built, &source.content, &source.config, &source.build.base_url)
            && self.finished.holds_for(folder)
            && let Some(finished) = Snapshot::of_finished(folder)
        {
            print_message(&format!("Serving {} with the tools it has", folder.display()));
            return Ok(finished);
        }
        let started = Instant::now();
        let outcome = self.site(source);
        watcher.add(match &outcome {
            Ok((site, _)) => site.report.data_files.clone(),
            Err(error) => {
                let places = error.diagnostics.iter().flat_map(|it| &it.places);
                places.map(|place| place.file.clone()).filter(|file| file.is_file()).collect()
            }
        })?;
        let (mut site, leftovers) = outcome?;
        site.report.diagnostics.extend(scripts::audit(&site));
        summarise(&site, source.build.verbose, started);
        Ok(Snapshot::new(site, leftovers))
    }

    /// The site, and the pages in its folder that are left over.
    fn site(&mut self, source: &SiteArgs) -> Result<(Site, Vec<String>)> {
        let mut left = Vec::new();
        let Some(options) = source.inject_options() else { return Ok((source.site()?, left)) };
        let mut injected = inject::prepare_sifted(&options, |pairings, pages| {
            left = self.leftovers.remove(&options.folder, pairings, pages);
        })?;
        let diagnostics = &mut injected.site.report.diagnostics;
        if !left.is_empty() {
            let message = format!("left out what remains of earlier sources: {}", sample(&left));
            let help = "before you deploy, build into an empty folder";
            diagnostics.push(Diagnostic::warning(message).help(help));
        }
        if self.finished.once_held() && injected.source_folders.is_empty() {
            let message = "the pages have changed, so their tools are made again, without sources";
            let help = "give the --content and --config that you gave to `inject`";
            diagnostics.push(Diagnostic::warning(message).help(help));
        }
        Ok((injected.site, left))
    }
}

fn summarise(site: &Site, verbose: bool, started: Instant) {
    if verbose {
        print_omissions(site);
    }
    print_diagnostics(&site.report.diagnostics);
    let (pages, tools) = (counted(site.report.indexed, "page"), counted(site.tools.len(), "tool"));
    let time = started.elapsed().as_millis();
    print_message(&format!("Built in {time} ms: {pages} indexed, {tools}"));
}
