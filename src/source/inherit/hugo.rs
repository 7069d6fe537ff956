//! Hugo's `cascade`, and the draft sections of Hugo and Zola.

use foldhash::HashMap;
use globset::GlobSet;

use super::layer::{HIDING_WORDS, Heir, Layer, normalised, read_settings};
use crate::Diagnostic;
use crate::declare::{glob, glob_set};
use crate::diagnostic::Place;
use crate::fields::{Fields, Value};
use crate::paths::folders_of;
use crate::source::{Project, SourcePath, TagStyle, Unreadable, Withheld};

pub(super) struct Cascades {
    /// By folder; one for each language that has an `_index` file there.
    sections: HashMap<String, Vec<Section>>,
    site: Vec<Cascade>,
}

struct Section {
    /// As in `_index.de.md`.
    language: Option<String>,
    rules: Vec<Cascade>,
}

struct Cascade {
    /// Absent conditions hold.
    path: Option<GlobSet>,
    kind: Option<GlobSet>,
    language: Option<GlobSet>,
    layer: Layer,
}

impl Cascades {
    pub fn read(project: &Project, heirs: &[Heir], faults: &mut Vec<Diagnostic>) -> Self {
        let mut sections: HashMap<String, Vec<Section>> = HashMap::default();
        for heir in heirs.iter().filter(|heir| heir.path.contains("_index.")) {
            let path = SourcePath::of(heir.path);
            if path.stem != "_index" {
                continue;
            }
            let mut rules = rules(&heir.meta.fields);
            match heir.meta.withheld {
                // A draft home page is only that, not a site of drafts.
                Some(Withheld::Draft) if !path.folders.is_empty() => {
                    rules.push(Cascade::withholding(Withheld::Draft))
                }
                Some(Withheld::Unreadable) if may_hide_pages(heir) => {
                    rules.push(Cascade::withholding(Withheld::Unreadable));
                }
                _ => {}
            }
            let section = Section { language: path.suffix.map(str::to_owned), rules };
            sections.entry(path.folders.join("/")).or_default().push(section);
        }
        let site = project.hugo_settings.as_ref().map(|file| match read_settings(file, faults) {
            Some(settings) => rules(&settings),
            None => vec![Cascade::withholding(Withheld::Unreadable)],
        });
        Self { sections, site: site.unwrap_or_default() }
    }

    pub fn covering(&self, path: &str) -> Vec<&Layer> {
        let source = SourcePath::of(path);
        let of_sections = folders_of(path).filter_map(|folder| {
            let sections = self.sections.get(folder)?;
            let of =
                |language| sections.iter().find(|section| section.language.as_deref() == language);
            let only = sections.first().filter(|_| sections.len() == 1 && source.suffix.is_none());
            of(source.suffix).or(of(None)).or(only)
        });
        let rules = of_sections.flat_map(|section| &section.rules).chain(&self.site);
        rules.filter(|rule| rule.covers(&source)).map(|rule| &rule.layer).collect()
    }
}

fn may_hide_pages(section: &Heir) -> bool {
    let unreadable = Unreadable::read(&section.meta.file);
    HIDING_WORDS.iter().any(|word| unreadable.mentions(word))
}

fn rules(fields: &Fields) -> Vec<Cascade> {
    let cascade = fields.get("cascade").map_or(&[][..], Value::items);
    cascade.iter().filter_map(Value::as_map).map(Cascade::of).collect()
}

impl Cascade {
    fn of(cascade: &Fields) -> Self {
        let target = cascade.get("target").or(cascade.get("_target")).and_then(Value::as_map);
        let condition = |key| {
            let place = Place::file("");
            glob_set(&[glob(&target?.text(key)?.to_lowercase(), &place).ok()?], &place).ok()
        };
        let mut fields = normalised(cascade, TagStyle::Commas);
        fields.0.retain(|(key, _)| key.trim_start_matches('_') != "target");
        Self {
            path: condition("path"),
            kind: condition("kind"),
            language: condition("lang"),
            layer: Layer::Defaults(fields),
        }
    }

    fn withholding(reason: Withheld) -> Self {
        Self { path: None, kind: None, language: None, layer: Layer::Withholds(reason) }
    }

    fn covers(&self, source: &SourcePath) -> bool {
        let kind = match source.stem {
            "_index" if source.folders.is_empty() => "home",
            "_index" => "section",
            _ => "page",
        };
        // Hugo's paths start below a language's own folder.
        let names = source.names();
        let starts = 0..=usize::from(source.language_folder().is_some());
        let mut paths = starts.map(|start| format!("/{}", names[start..].join("/")).to_lowercase());
        let language = source.language().map(str::to_lowercase);
        self.path.as_ref().is_none_or(|glob| paths.any(|path| glob.is_match(path)))
            && self.kind.as_ref().is_none_or(|glob| glob.is_match(kind))
            && self.language.as_ref().zip(language).is_none_or(|(glob, own)| glob.is_match(own))
    }
}
