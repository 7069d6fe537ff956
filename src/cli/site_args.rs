//! The options of `build` or of `inject`, for commands that keep the result in memory.

use std::path::PathBuf;

use crate::Result;
use crate::generate;
use crate::inject::{self, InjectOptions};
use crate::pass::Site;

use super::{build, progress};

#[derive(clap::Args)]
pub struct SiteArgs {
    #[command(flatten)]
    pub build: build::Args,
    /// Take another generator's output, as `inject` would leave it; `check` also takes a URL
    #[arg(long, value_name = "DIR", conflicts_with_all = ["site", "out", "drafts"])]
    pub built: Option<PathBuf>,
    /// With --built: the site's Markdown sources [default: those of the project around DIR]
    #[arg(long, value_name = "DIR", requires = "built")]
    pub content: Option<PathBuf>,
    /// With --built: read no sources, even if the project around DIR has some
    #[arg(long, requires = "built", conflicts_with = "content")]
    pub no_content: bool,
    /// With --built: the configuration [default: ./toolmatter.yaml, if there is one]
    #[arg(long, value_name = "FILE", requires = "built")]
    pub config: Option<PathBuf>,
}

impl SiteArgs {
    /// Builds or injects, and writes nothing.
    pub fn site(&self) -> Result<Site> {
        if let Some(options) = self.inject_options() {
            return Ok(inject::prepare(&options)?.site);
        }
        let options = self.build.options();
        Ok(progress::show("Building", &options.progress, || generate::build(&options))?.site)
    }

    /// `None` without `--built`.
    pub fn inject_options(&self) -> Option<InjectOptions> {
        let (folder, no_content) = (self.built.clone()?, self.no_content);
        let (content, config) = (self.content.clone(), self.config.clone());
        let base_url = self.build.base_url.clone();
        Some(InjectOptions { folder, content, no_content, config, base_url, ..Default::default() })
    }

    /// Whether the sources are left for us to find.
    pub fn finds_content(&self) -> bool {
        self.content.is_none() && !self.no_content
    }
}
