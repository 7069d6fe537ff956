//! The sources that `mkdocs.yml` keeps from being built.

use globset::GlobMatcher;

use super::layer::{Layer, matcher};
use crate::paths::folders_of;
use crate::source::generators::MKDOCS;
use crate::source::{Project, Withheld};

const KEYS: [(&str, Layer); 2] =
    [("exclude_docs", Layer::Pageless), ("draft_docs", Layer::Withholds(Withheld::Draft))];

/// For each of the [`KEYS`], its layer and its patterns. `true` marks a negated pattern.
pub(super) struct Exclusions(Vec<(Vec<(GlobMatcher, bool)>, Layer)>);

impl Exclusions {
    pub fn read(project: &Project) -> Self {
        let settings = project.settings.as_ref().filter(|_| project.generator == Some(MKDOCS));
        let read = |(key, layer)| {
            Some((settings?.text(key)?.lines().filter_map(pattern).collect(), layer))
        };
        Self(KEYS.into_iter().filter_map(read).collect())
    }

    pub fn covering(&self, path: &str) -> impl Iterator<Item = &Layer> {
        self.0.iter().filter_map(move |(patterns, layer)| {
            let matches =
                |glob: &GlobMatcher| folders_of(path).chain([path]).any(|it| glob.is_match(it));
            let (_, is_negated) = patterns.iter().rfind(|(glob, _)| matches(glob))?;
            (!is_negated).then_some(layer)
        })
    }
}

/// A line as `.gitignore` has it, with the comments that MkDocs allows after it.
fn pattern(line: &str) -> Option<(GlobMatcher, bool)> {
    let line = line.split('#').next()?.trim().trim_end_matches('/');
    let path = Some(line.trim_start_matches('!')).filter(|path| !path.is_empty())?;
    let anywhere = if path.contains('/') { "" } else { "**/" };
    Some((matcher(&format!("{anywhere}{}", path.trim_start_matches('/')))?, line.starts_with('!')))
}
