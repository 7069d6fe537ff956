//! The site generator: Markdown and a theme in, a site that has been through the pass out.
//!
//! 1. `folders` and `content` read the sources, and set the drafts aside.
//! 2. `plan` gives everything an address, and adds sections, tags and pagination.
//! 3. `body` renders each page's Markdown, with its links resolved.
//! 4. `publish` fills the `theme`'s templates and hands each page to the [pass].

mod anchors;
mod announce;
mod assets;
mod body;
mod broken;
mod content;
mod css;
mod drafts;
mod filters;
mod folders;
mod head;
mod highlight;
mod languages;
mod links;
mod markdown;
mod model;
mod outline;
mod page;
mod pictures;
mod plan;
mod publish;
mod render;
mod routes;
mod settings;
mod starter;
mod tags;
mod theme;
mod values;
mod words;

use std::path::{Path, PathBuf};

pub use folders::INPUTS;
pub use starter::init;

use self::assets::Asset;
use self::content::Inventory;
use self::folders::InputFile;
use self::plan::SitePlan;
use self::publish::Publisher;
use self::settings::Settings;
use self::theme::Theme;
use crate::address::BaseUrl;
use crate::conventions::HOST_FILES;
use crate::diagnostic::or_report;
use crate::output::{Claim, Content, Files};
use crate::pass::{self, Pass};
use crate::progress::Progress;
use crate::source::{Config, IgnoredSources};
use crate::{Diagnostic, Error, Result, parallel};

#[derive(Clone, Debug, Default)]
pub struct BuildOptions {
    /// The folder that holds `content/`.
    pub site: PathBuf,
    /// Default: `public/` in the site's folder.
    pub out: Option<PathBuf>,
    /// Overrides the configuration's.
    pub base_url: Option<BaseUrl>,
    /// Also renders drafts and future posts. Agents still do not see them.
    pub drafts: bool,
    pub progress: Progress,
}

impl BuildOptions {
    pub fn out_folder(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| folders::within(&self.site, "public"))
    }
}

/// A site that is ready to be written to [`BuildOptions::out_folder`].
pub struct Built {
    pub site: pass::Site,
    /// How many pages have a source.
    pub pages: usize,
    /// How many drafts were left out, not counting `future`.
    pub drafts: usize,
    /// How many pages were left out because of their date.
    pub future: usize,
}

/// Builds a site in memory, and writes nothing.
pub fn build(options: &BuildOptions) -> Result<Built> {
    folders::check(&options.site, &options.out_folder())?;
    let mut diagnostics = Vec::new();
    let config = or_report(configuration(options), &mut diagnostics).unwrap_or_default();
    let mut settings = Settings::new(&config, options.drafts, &mut diagnostics);
    let [sources, statics, own_theme] = inputs(&options.site, &config, &mut diagnostics);
    let folder = folders::within(&options.site, "content");
    let (mut content, theme) = parallel::join(
        || Inventory::read(&folder, sources, &settings, &mut diagnostics),
        || Theme::load(&own_theme, &settings.root),
    );
    content.assets.extend(statics.into_iter().map(Asset::of_static));
    // A site that the configuration does not name goes by its home page's title.
    let home = content.pages.iter().find(|page| page.address.is_home());
    if let Some(home) = home.filter(|_| config.title.is_none()) {
        settings.title.clone_from(&home.title);
    }
    let (pages, future) = (content.pages.len(), content.future);
    let drafts = content.drafts.len().saturating_sub(future);

    let theme = or_report(theme, &mut diagnostics);
    let plan =
        theme.as_ref().map(|theme| SitePlan::new(&mut content, &settings, theme, &mut diagnostics));
    let config = Config { title: Some(settings.title.clone()), ..config };
    let pass = or_report(
        Pass::new(&config, std::mem::take(&mut content.tools))
            .map(|pass| pass.discoverable().in_project(&options.site)),
        &mut diagnostics,
    );
    let mut diagnostics = Error::check(diagnostics)?;
    let (Some(theme), Some(plan), Some(mut pass)) = (theme, plan, pass) else {
        return Err(Error { diagnostics });
    };

    pass.look_for_host_settings(&[&options.site]);
    assets::keep_back(&mut content.assets, &pass.data_files());

    let progress = &options.progress;
    let publisher =
        Publisher { settings: &settings, theme: &theme, plan: &plan, pass: &pass, progress };
    let (rendered, mut files) = publisher.run(content, &mut diagnostics)?;
    turn_off_jekyll(&mut files, &options.out_folder());
    let diagnostics = Error::check(diagnostics)?;
    let mut site = pass.finish(rendered, files)?;
    site.report.diagnostics.splice(0..0, diagnostics);
    site.report.diagnostics.extend(too_many_files(&site, &config));
    Ok(Built { site, pages, drafts, future })
}

/// GitHub Pages would run Jekyll over the Markdown copies, and drop folders such as `_notes`.
fn turn_off_jekyll(files: &mut Files, out: &Path) {
    const SWITCH: &str = ".nojekyll";
    // We write an empty file. One with content is the owner's, and may not be replaced.
    let has_own = out.join(SWITCH).metadata().is_ok_and(|file| file.len() > 0);
    if !has_own && files.get(SWITCH).is_none() {
        files.insert(SWITCH, Content::Bytes(Vec::new()), Claim::Ours);
    }
}

fn too_many_files(site: &pass::Site, config: &Config) -> Option<Diagnostic> {
    let files = site.files.paths().count();
    (files > HOST_FILES && config.llms_txt.is_none()).then(|| {
        Diagnostic::note(format!(
            "the site has {files} files, and some hosts take only {HOST_FILES}"
        ))
        .help("`llms_txt: false` in toolmatter.yaml leaves out the Markdown copy of each page")
    })
}

fn configuration(options: &BuildOptions) -> Result<Config> {
    let file = Config::find(&folders::within(&options.site, ""))?;
    let mut config = file.as_deref().map(Config::read).transpose()?.unwrap_or_default();
    let at_the_root = BaseUrl { origin: None, path: "/".to_owned() };
    config.base_url = Some(options.base_url.clone().or(config.base_url).unwrap_or(at_the_root));
    Ok(config)
}

/// The files of each of the [`INPUTS`].
fn inputs(site: &Path, config: &Config, diagnostics: &mut Vec<Diagnostic>) -> [Vec<InputFile>; 3] {
    let ignored = IgnoredSources::new(config, &[&folders::within(site, "content"), site]);
    let ignored = or_report(ignored, diagnostics);
    INPUTS.map(|name| {
        let ignored = ignored.as_ref().filter(|_| name == "content");
        folders::list(site, name, |path| ignored.is_some_and(|it| it.matches(path)), diagnostics)
    })
}
