//! `toolmatter build`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use crate::Result;
use crate::diagnostic::counted;
use crate::generate::{self, BuildOptions};
use crate::source::BaseUrl;

use super::{progress, summary};

pub const EXAMPLES: &str = "\
Examples:
  toolmatter build
  toolmatter build my-site --base-url https://example.org/blog/

SITE holds content/ and, optionally, static/, theme/ and toolmatter.yaml.
Only files that an earlier build wrote are replaced or removed.";

#[derive(Clone, clap::Args)]
#[group(id = "build")]
pub struct Args {
    /// The folder that holds content/
    #[arg(default_value = ".")]
    pub site: PathBuf,
    /// Where the site is written [default: SITE/public]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Where the site will be served, as a URL or a path; overrides `base_url`
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,
    /// Also write drafts and future posts; agents still do not see them
    #[arg(long)]
    pub drafts: bool,
    /// Give the reason for each page that agents do not see
    #[arg(long, short)]
    pub verbose: bool,
}

impl Args {
    pub fn options(&self) -> BuildOptions {
        let Self { site, out, base_url, drafts, .. } = self.clone();
        BuildOptions { site, out, base_url, drafts, ..BuildOptions::default() }
    }
}

pub fn run(args: Args, json: bool) -> Result<ExitCode> {
    let started = Instant::now();
    let options = args.options();
    let out = options.out_folder();
    let (built, written) = progress::show("Building", &options.progress, || -> Result<_> {
        let built = generate::build(&options)?;
        let written = built.site.files.write_to(&out)?;
        Ok((built, written))
    })?;
    let left_out = [(built.drafts, "draft"), (built.future, "future post")].into_iter();
    let left_out = left_out.filter(|(count, _)| *count > 0);
    let summary = summary::Summary {
        headline: format!("Built {} into {}", counted(built.pages, "page"), out.display()),
        details: left_out
            .map(|(count, noun)| format!("{} left out", counted(count, noun)))
            .collect(),
        pages: built.pages,
        verbose: args.verbose,
        json,
        started,
    };
    summary.print(&built.site, &written);
    // The process ends here, and freeing a whole site piece by piece would only delay that.
    std::mem::forget(built);
    Ok(ExitCode::SUCCESS)
}
