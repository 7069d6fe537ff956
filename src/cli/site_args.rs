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
    /// Take another generator's output, as `inject` would leave it
    #[arg(long, value_name = "DIR", conflicts_with_all = ["site", "out", "drafts"])]
    pub built: Option<PathBuf>,
    /// With --built: the site's Markdown sources
    #[arg(long, value_name = "DIR", requires = "built")]
    pub content: Option<PathBuf>,
    /// With --built: the configuration [default: ./toolmatter.yaml, if there is one]
    #[arg(long, value_name = "FILE", requires = "built")]
    pub config: Option<PathBuf>,
}

impl SiteArgs {
    /// Builds or injects, and writes nothing.
    pub fn site(&self) -> Result<Site> {
        let Some(folder) = self.built.clone() else {
            let options = self.build.options();
            let built = progress::show("Building", &options.progress, || generate::build(&options));
            return Ok(built?.site);
        };
        let (content, config) = (self.content.clone(), self.config.clone());
        let base_url = self.build.base_url.clone();
        Ok(inject::prepare(&InjectOptions { folder, content, config, base_url })?.site)
    }
}
