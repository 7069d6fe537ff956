//! `toolmatter inject`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use crate::diagnostic::{counted, sample};
use crate::inject::{self, InjectOptions, Injected, Pairing};
use crate::output::Folder;
use crate::progress::Progress;
use crate::source::BaseUrl;
use crate::{Diagnostic, Result};

use super::messages::print_message;
use super::progress;
use super::summary::Summary;

pub const EXAMPLES: &str = "\
Examples:
  toolmatter inject public
  toolmatter inject _site --content . --base-url https://example.org/blog/
  toolmatter inject dist --out finished

Run it after every build. Without the sources, a draft that was built may be public to agents.";

#[derive(Clone, clap::Args)]
#[group(id = "inject")]
pub struct Args {
    /// The folder of built HTML, which is changed in place unless --out is given
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The site's Markdown sources, for declarations, fields and drafts [default: those of the
    /// project around DIR]
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Read no sources, even if the project around DIR has some
    #[arg(long, conflicts_with = "content")]
    pub no_content: bool,
    /// Leave DIR as it is, and write a finished copy here
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// The configuration [default: ./toolmatter.yaml, if there is one]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Where the site is served, as in `https://example.org/blog/` [default: what its pages say]
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,
    /// Show each source's page, and the reason for every page and block that is left out
    #[arg(short, long)]
    pub verbose: bool,
    /// Read what a generator's plugin knows as JSON from stdin
    #[arg(long, hide = true)]
    pub plugin: bool,
}

impl Args {
    fn options(&self) -> Result<InjectOptions> {
        let plugin = self.plugin.then(|| serde_json::from_reader(std::io::stdin().lock()));
        let plugin = plugin.transpose().map_err(|cause| {
            Diagnostic::error(format!("cannot use what the plugin has sent: {cause}"))
                .help("its options are an object with the keys of toolmatter.yaml")
        })?;
        Ok(InjectOptions {
            folder: self.folder.clone(),
            content: self.content.clone(),
            no_content: self.no_content,
            out: self.out.clone(),
            config: self.config.clone(),
            base_url: self.base_url.clone(),
            plugin: plugin.unwrap_or_default(),
        })
    }
}

pub fn run(args: Args, json: bool) -> Result<ExitCode> {
    let started = Instant::now();
    let (injected, written) =
        progress::show("Injecting", &Progress::default(), || -> Result<_> {
            // Taken before reading, so that a second run sees the pages as the first has left them.
            let folder = Folder::lock(&args.folder);
            let injected = inject::prepare(&args.options()?)?;
            let written = match &args.out {
                Some(out) => injected.site.files.write_to(out)?,
                None => injected.site.files.write_to_locked(&folder)?,
            };
            Ok((injected, written))
        })?;
    if args.verbose {
        injected.sources.iter().for_each(print_pairing);
    }
    if !json && args.content.is_none() && !injected.source_folders.is_empty() {
        let folders = sample(injected.source_folders.iter().map(|folder| folder.display()));
        print_message(&format!("Using the sources in {folders} (--no-content turns this off)"));
    }
    let into = args.out.map(|out| format!(" into {}", out.display())).unwrap_or_default();
    let headline =
        format!("Injected {} of {}{into}", counted(injected.pages, "page"), args.folder.display());
    let summary = Summary {
        headline,
        details: details(&injected, args.no_content),
        pages: injected.pages,
        verbose: args.verbose,
        json,
        started,
    };
    summary.print(&injected.site, &written);
    // The process ends here, and freeing a whole site piece by piece would only delay that.
    std::mem::forget(injected);
    Ok(ExitCode::SUCCESS)
}

fn print_pairing(pairing: &Pairing) {
    let source = pairing.source.display();
    print_message(&match &pairing.page {
        Some((page, how)) => format!("matched {source} to {page} by {how}"),
        None => format!("unmatched {source}"),
    });
}

fn details(Injected { sources, site, llms_txt, .. }: &Injected, no_content: bool) -> Vec<String> {
    let matched = sources.iter().filter(|pairing| pairing.page.is_some()).count();
    let matches = match sources.len() {
        0 => (!no_content).then(|| "no sources read (`--content` names them)".to_owned()),
        all => Some(format!("{matched} of {} matched", counted(all, "source"))),
    };
    let lacks_copies = llms_txt.is_none() && site.files.get("llms.txt").is_none();
    let hint = lacks_copies.then(|| "no Markdown copies (`llms_txt: true` adds them)".to_owned());
    matches.into_iter().chain(hint).collect()
}
