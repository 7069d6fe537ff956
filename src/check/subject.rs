//! The site under check, as visitors would get it.

use std::path::PathBuf;
use std::sync::Arc;

use lol_html::{HtmlRewriter, Settings, element};

use crate::address::{BaseUrl, page_key};
use crate::declare::Tool;
use crate::output::Content;
use crate::pass::Site;
use crate::paths::is_html;
use crate::quickjs::{Bundle, ListedTool};
use crate::{Diagnostic, Result, address};

pub const OUR_SCRIPT: &str = "script[src$='toolmatter/tools.js']";
pub const TOKEN: &str = "meta[http-equiv='origin-trial' i]";

/// What to do about tools that an earlier run left in the folder and this run does not declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlierTools {
    /// This run has all the sources, so the earlier tools are out of date.
    Ignore,
    /// This run lacks the sources of the earlier tools, and visitors still get those tools.
    Audit,
}

pub struct Subject {
    pub site: Arc<Site>,
    pub bundle: Bundle,
    pub tools: Vec<ListedTool>,
    /// Set when this run lacks some declarations. Pages are then read from this folder unchanged.
    as_it_stands: Option<PathBuf>,
}

impl Subject {
    pub fn new(site: Site, earlier: EarlierTools) -> Result<Self> {
        let site = Arc::new(site);
        let files = site.clone();
        let bundle = Bundle::new(move |path| files.read(path))?;
        let tools = bundle.manifest()?.tools;
        let mut subject = Self { site, bundle, tools, as_it_stands: None };
        if earlier == EarlierTools::Audit {
            subject.add_earlier_tools();
        }
        Ok(subject)
    }

    fn add_earlier_tools(&mut self) {
        let Some(folder) = &self.site.folder else { return };
        let Ok(earlier) = Bundle::in_folder(folder).and_then(|bundle| bundle.manifest()) else {
            return;
        };
        if earlier.tools.iter().all(|tool| self.declaration(&tool.name).is_some()) {
            return;
        }
        // The default tools stood in for the missing declarations, and are not the site's.
        let declared =
            |name: &str| self.site.tools.iter().any(|t| t.name == name && t.place.is_some());
        self.tools.retain(|tool| declared(&tool.name));
        self.tools.extend(earlier.tools.into_iter().filter(|tool| !declared(&tool.name)));
        self.as_it_stands = Some(folder.clone());
    }

    pub fn declaration(&self, name: &str) -> Option<&Tool> {
        self.site.tools.iter().find(|tool| tool.name == name)
    }

    /// `found`, pointing at the declaration of the tool `name` if there is one.
    pub fn at_tool(&self, found: Diagnostic, name: &str) -> Diagnostic {
        let place = self.declaration(name).and_then(|tool| tool.place.clone());
        place.into_iter().fold(found, Diagnostic::at)
    }

    pub fn base_url(&self) -> Option<&BaseUrl> {
        self.site.report.base_url.as_ref().map(|(base, _)| base)
    }

    /// Each page's path below the output folder.
    pub fn page_files(&self) -> impl Iterator<Item = &str> {
        self.site.files.paths().filter(|path| is_html(path))
    }

    /// Where the owner finds `file` of the built site.
    pub fn location(&self, file: &str) -> PathBuf {
        match (self.site.files.get(file), &self.site.folder) {
            (Some(Content::CopyOf(source)), _) => source.clone(),
            (_, Some(folder)) => folder.join(file),
            (_, None) => file.into(),
        }
    }

    /// The `attribute` of each element that `selector` matches in the page at `file`.
    pub fn attributes(&self, file: &str, selector: &'static str, attribute: &str) -> Vec<String> {
        let html = match &self.as_it_stands {
            Some(folder) => std::fs::read(folder.join(file)).ok(),
            None => self.site.read(file),
        };
        attributes(&html.unwrap_or_default(), selector, attribute)
    }
}

/// The `attribute` of each element that `selector` matches, as far as `html` can be parsed.
pub fn attributes(html: &[u8], selector: &'static str, attribute: &str) -> Vec<String> {
    let mut values = Vec::new();
    let handler = element!(selector, |element| {
        values.extend(element.get_attribute(attribute));
        Ok(())
    });
    let settings = Settings::new().with_strict(false).append_element_content_handler(handler);
    let _ = HtmlRewriter::new(settings, |_: &[u8]| {}).write(html);
    values.into_iter().map(|value| htmlize::unescape_attribute(value).into_owned()).collect()
}

/// The [`page_key`] of a percent-encoded path below the site root.
pub fn key_of(path: &str) -> String {
    page_key(&address::decode(path))
}
