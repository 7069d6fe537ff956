//! Fits each declared tool to the site's content: the pages it covers, its parameters' types and
//! values, and the settings that the runtime needs to run it.

mod fields;
mod filters;
mod schema;
mod settings;

pub use fields::{NamedFields, card};

use serde_json::Value;

use crate::Diagnostic;
use crate::built::Page;
use crate::choose::Public;
use crate::declare::{Engine, FieldType, Filter, Function, Globs, Kind, Returned, Tool};
use crate::diagnostic::{Place, sample};
use filters::Column;

/// What an answer may cost where the tool does not say.
const DEFAULT_BUDGET: usize = 1500;

pub struct ChosenSite<'a> {
    pub pages: &'a [Page],
    pub public: &'a [Public<'a>],
    /// Whether the site has a file at this path.
    pub exists: &'a dyn Fn(&str) -> bool,
}

pub struct Fitted<'a> {
    pub tool: &'a Tool,
    /// Indices of public pages, in rising order.
    pub covered: Vec<usize>,
    /// The same in the order of a list; empty for a tool that needs none.
    pub ordered: Vec<usize>,
    columns: Vec<Column>,
    /// What the tool needs beyond the index: its data, or the order and filters of its pages.
    pub table: Option<Value>,
}

pub fn fit<'a>(
    tools: &'a [Tool],
    content: &ChosenSite,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Fitted<'a>> {
    tools.iter().map(|tool| Fitted::new(tool, content, diagnostics)).collect()
}

impl<'a> Fitted<'a> {
    fn new(tool: &'a Tool, content: &ChosenSite, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut fitted = Self {
            tool,
            covered: Vec::new(),
            ordered: Vec::new(),
            columns: Vec::new(),
            table: None,
        };
        if matches!(tool.kind, Kind::Search { .. } | Kind::List { .. } | Kind::Read { .. }) {
            fitted.covered = (0..content.public.len())
                .filter(|&page| fitted.covers(content.public[page].key()))
                .collect();
        }
        let covered: Vec<&Public> =
            fitted.covered.iter().map(|&page| &content.public[page]).collect();
        let has_engine = fitted.engine().is_some();
        fitted.columns = filters::columns(fitted.filters(), &covered, has_engine, diagnostics);
        diagnostics.extend(fitted.clashing_parameters());
        if !has_engine {
            let sort = if let Kind::List { sort, .. } = &tool.kind { sort.as_ref() } else { None };
            let named = fitted
                .returns()
                .unwrap_or_default()
                .iter()
                .map(|returned| (&returned.field, &returned.place));
            let named = named.chain(sort.map(|sort| (&sort.field, &sort.place)));
            diagnostics
                .extend(named.filter_map(|(field, place)| fields::absence(field, place, &covered)));
        }
        fitted.audit(content, diagnostics);
        fitted.fill_table(content);
        fitted
    }

    fn covers(&self, key: &str) -> bool {
        self.tool.pages.as_ref().is_none_or(|globs| globs.matches(key))
    }

    fn filters(&self) -> &'a [Filter] {
        match &self.tool.kind {
            Kind::Search { filters, .. } | Kind::List { filters, .. } => filters,
            _ => &[],
        }
    }

    fn returns(&self) -> Option<&'a [Returned]> {
        match &self.tool.kind {
            Kind::Search { returns, .. } | Kind::List { returns, .. } => returns.as_deref(),
            _ => None,
        }
    }

    pub fn engine(&self) -> Option<&'a Engine> {
        match &self.tool.kind {
            Kind::Search { engine, .. } => engine.as_ref(),
            _ => None,
        }
    }

    /// The site's own function that it calls.
    fn function(&self) -> Option<&'a Function> {
        match &self.tool.kind {
            Kind::Search { engine: Some(Engine::Function(function)), .. }
            | Kind::Script { run: function, .. } => Some(function),
            Kind::Form(form) => form.run.as_ref(),
            _ => None,
        }
    }

    pub fn needs_browser(&self) -> bool {
        self.engine().is_some() || matches!(self.tool.kind, Kind::Script { .. } | Kind::Form(_))
    }

    /// The front-matter fields that its pages' cards must carry.
    pub fn card_fields(&self) -> impl Iterator<Item = (String, Option<FieldType>)> {
        let returned = self.returns().filter(|_| self.engine().is_none()).unwrap_or_default();
        returned.iter().map(|returned| {
            let filter = self
                .columns
                .iter()
                .find(|column| column.field.eq_ignore_ascii_case(&returned.field));
            (returned.field.to_ascii_lowercase(), filter.map(|column| column.kind))
        })
    }

    pub fn missing_fields(&self) -> impl Iterator<Item = (String, String, usize)> {
        let lacking =
            self.columns.iter().filter(|column| column.missing() > 0 && self.engine().is_none());
        lacking.map(|column| (self.tool.name.clone(), column.field.clone(), column.missing()))
    }

    /// Only the content shows whether `year` gives `year_from`.
    fn clashing_parameters(&self) -> Vec<Diagnostic> {
        let mut taken = vec!["limit".to_owned(), "offset".to_owned()];
        taken.extend(self.main_parameter().map(|parameter| parameter.name.clone()));
        let mut clashes = Vec::new();
        for column in &self.columns {
            for name in column.parameters() {
                if taken.contains(&name) {
                    let message = format!(
                        "the filter `{}` gives `{}` a second parameter named `{name}`",
                        column.field, self.tool.name
                    );
                    clashes.push(
                        Diagnostic::error(message)
                            .at(column.place.clone())
                            .help("rename the field, or the other parameter"),
                    );
                }
                taken.push(name);
            }
        }
        clashes
    }

    fn main_parameter(&self) -> Option<&'a crate::declare::Parameter> {
        match &self.tool.kind {
            Kind::Search { query: parameter, .. } | Kind::Read { page: parameter } => {
                Some(parameter)
            }
            _ => None,
        }
    }

    /// Warns of what a declaration names and the site lacks.
    fn audit(&self, content: &ChosenSite, diagnostics: &mut Vec<Diagnostic>) {
        if let Some(globs) = self.tool.pages.as_ref().filter(|_| self.covered.is_empty()) {
            diagnostics.push(unmatched_globs(
                "pages",
                globs,
                content.public.iter().map(Public::key),
            ));
        }
        let visited =
            || content.pages.iter().filter(|page| page.is_visited()).map(|page| page.key.as_str());
        if let Some(globs) =
            self.tool.offer_on.as_ref().filter(|globs| !visited().any(|key| globs.matches(key)))
        {
            diagnostics.push(unmatched_globs("offer_on", globs, visited()));
        }
        let missing = |path: &str, place: &Place, help: &str| {
            let is_missing =
                !(content.exists)(crate::address::decode(path).trim_start_matches('/'));
            is_missing.then(|| {
                Diagnostic::warning(format!("the site has no file {path}"))
                    .at(place.clone())
                    .help(help)
            })
        };
        if let Some(Function::Export { path, place, .. }) = self.function() {
            diagnostics.extend(missing(path, place, "give the module's path below the site root"));
        }
        if let Some(Engine::Pagefind(place)) = self.engine() {
            diagnostics.extend(missing(
                "/pagefind/pagefind.js",
                place,
                "run Pagefind on the built site first",
            ));
        }
        if let Kind::Data(data) = &self.tool.kind {
            let (size, budget) =
                (data.to_string().chars().count(), self.tool.max_chars.unwrap_or(DEFAULT_BUDGET));
            let message = format!(
                "the data of `{}` has {size} characters, over its budget of {budget}",
                self.tool.name
            );
            let warning = Diagnostic {
                places: self.tool.place.iter().cloned().collect(),
                ..Diagnostic::warning(message)
            };
            diagnostics
                .extend((size > budget).then(|| warning.help("shorten it, or raise `max_chars`")));
        }
    }
}

fn unmatched_globs<'k>(
    key: &str,
    globs: &Globs,
    pages: impl Iterator<Item = &'k str>,
) -> Diagnostic {
    let mut existing: Vec<String> = pages
        .map(|page| match page[1..].split_once('/') {
            Some((folder, _)) => format!("/{folder}/**"),
            None => page.to_owned(),
        })
        .collect();
    existing.sort_by_key(|pattern| (!pattern.ends_with("**"), pattern.clone()));
    existing.dedup();
    Diagnostic::warning(format!("`{key}` matches no page: {}", globs.patterns.join(", ")))
        .at(globs.place.clone())
        .help(format!("globs name paths below the site root; this site has {}", sample(existing)))
}
