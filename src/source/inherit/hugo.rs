//! Hugo's `cascade`, and the sections of Hugo and Zola that hide their pages.

use foldhash::HashMap;
use globset::GlobMatcher;

use super::layer::{Heir, Layer, matcher, normalised};
use crate::fields::{Fields, Value};
use crate::paths::folders_of;
use crate::source::generators::HUGO;
use crate::source::switches::ZOLA_SEARCH;
use crate::source::visibility::plain_key;
use crate::source::{Project, SourcePath, TagStyle, Unreadable, Withheld, hugo_settings};

pub(super) struct Cascades {
    /// By folder; one for each language that has an `_index` file there.
    sections: HashMap<String, Vec<Section>>,
    site: Vec<Cascade>,
    /// That of a source whose path names none.
    main_language: String,
}

struct Section {
    /// As in `_index.de.md`.
    language: Option<String>,
    cascades: Vec<Cascade>,
    /// What Zola gives to the section's own pages, and not to those of the sections below.
    for_own_pages: Option<Layer>,
}

struct Cascade {
    path: Condition,
    kind: Condition,
    language: Condition,
    layer: Layer,
}

/// Globs, and whether each is negated. It holds if there are none.
#[derive(Default)]
struct Condition(Vec<(GlobMatcher, bool)>);

impl Cascades {
    pub fn read(project: &Project, heirs: &[Heir]) -> Self {
        let mut sections: HashMap<String, Vec<Section>> = HashMap::default();
        for heir in heirs.iter().filter(|heir| heir.path.contains("_index.")) {
            let path = SourcePath::of(heir.path);
            if path.stem == "_index" {
                sections.entry(path.folders.join("/")).or_default().push(Section::of(heir, &path));
            }
        }
        let settings = project.settings.as_ref().filter(|_| project.generator == Some(HUGO));
        let mut site = Vec::new();
        for (code, own) in settings.into_iter().flat_map(hugo_settings::languages) {
            let language = || Condition::of(Some(&Value::Text(code.to_owned())));
            site.extend(cascades(own).map(|cascade| Cascade { language: language(), ..cascade }));
        }
        site.extend(settings.into_iter().flat_map(cascades));
        let main_language = settings.and_then(|it| it.text("defaultContentLanguage"));
        Self { sections, site, main_language: main_language.unwrap_or("en").to_owned() }
    }

    pub fn covering(&self, path: &str) -> Vec<&Layer> {
        let source = SourcePath::of(path);
        let section_of = |folder| {
            let sections = self.sections.get(folder)?;
            let of =
                |language| sections.iter().find(|section| section.language.as_deref() == language);
            let only = sections.first().filter(|_| sections.len() == 1 && source.suffix.is_none());
            of(source.suffix).or(of(None)).or(only)
        };
        let sections: Vec<&Section> = folders_of(path).filter_map(section_of).collect();
        let cascades = sections.iter().flat_map(|section| &section.cascades).chain(&self.site);
        let language = source.language().unwrap_or(&self.main_language);
        let layers = cascades.filter(|it| it.covers(&source, language)).map(|it| &it.layer);
        layers.chain(sections.first().and_then(|it| it.for_own_pages.as_ref())).collect()
    }
}

impl Section {
    fn of(heir: &Heir, path: &SourcePath) -> Self {
        let hiding = heir.meta.withheld.filter(|reason| match reason {
            // A home page that is a draft does not make drafts of the pages below it.
            Withheld::Draft | Withheld::Locked => !path.folders.is_empty(),
            Withheld::Unreadable => Unreadable::read(&heir.meta.file).may_hide_pages(),
            _ => false,
        });
        let hiding = hiding.map(|reason| Cascade::new(None, Layer::Withholds(reason)));
        let switch = heir.meta.fields.0.iter().find(|(key, _)| plain_key(key) == ZOLA_SEARCH);
        Self {
            language: path.suffix.map(str::to_owned),
            cascades: cascades(&heir.meta.fields).chain(hiding).collect(),
            for_own_pages: switch.map(|switch| Layer::Defaults(Fields(vec![switch.clone()]))),
        }
    }
}

/// Those in `fields` that apply in this environment.
fn cascades(fields: &Fields) -> impl Iterator<Item = Cascade> {
    fields.list("cascade").iter().filter_map(Value::as_map).filter_map(|cascade| {
        let target = cascade.get("target").or(cascade.get("_target")).and_then(Value::as_map);
        let environment = Condition::of(target.and_then(|target| target.get("environment")));
        let mut fields = normalised(cascade, TagStyle::Commas);
        fields.0.retain(|(key, _)| key.trim_start_matches('_') != "target");
        (environment.holds(&hugo_settings::environment()))
            .then(|| Cascade::new(target, Layer::Defaults(fields)))
    })
}

impl Cascade {
    fn new(target: Option<&Fields>, layer: Layer) -> Self {
        let at = |keys: &[&str]| target?.at(keys);
        Self {
            path: Condition::of(at(&["path"])),
            kind: Condition::of(at(&["kind"])),
            language: Condition::of(at(&["sites", "matrix", "languages"]).or(at(&["lang"]))),
            layer,
        }
    }

    fn covers(&self, source: &SourcePath, language: &str) -> bool {
        // Hugo's paths start below a language's own folder.
        let start = usize::from(source.language_folder().is_some());
        let kind = match source.stem {
            "_index" if source.folders.len() == start => "home",
            "_index" => "section",
            _ => "page",
        };
        let names = source.names();
        let mut paths = (0..=start).map(|start| format!("/{}", names[start..].join("/")));
        paths.any(|path| self.path.holds(&path))
            && self.kind.holds(kind)
            && self.language.holds(language)
    }
}

impl Condition {
    fn of(patterns: Option<&Value>) -> Self {
        let patterns = patterns.into_iter().flat_map(Value::texts);
        let read = |pattern: &str| {
            let glob = pattern.strip_prefix("! ");
            Some((matcher(&glob.unwrap_or(pattern).to_lowercase())?, glob.is_some()))
        };
        Self(patterns.filter(|pattern| !pattern.is_empty()).filter_map(read).collect())
    }

    fn holds(&self, text: &str) -> bool {
        let matched = self.0.iter().find(|(glob, _)| glob.is_match(text.to_lowercase()));
        matched
            .map_or(self.0.iter().all(|(_, is_negated)| *is_negated), |(_, is_negated)| !is_negated)
    }
}
