//! A tool together with what the site's content makes of it.

use super::filters::Column;
use crate::built::Page;
use crate::choose::Public;
use crate::declare::{Engine, FieldType, Kind, Tool};
use crate::wire::DEFAULT_SEARCH_FIELDS;

pub struct ChosenSite<'a> {
    pub pages: &'a [Page],
    /// The pages, and after them the items.
    pub public: &'a [Public<'a>],
    /// The pages that only a tool with `items` can cover.
    pub listings: &'a [Public<'a>],
    /// The site's file at this path, if it has one.
    pub read: &'a dyn Fn(&str) -> Option<Vec<u8>>,
}

pub struct Fitted<'a> {
    pub tool: &'a Tool,
    /// Indices of public pages and items, in rising order.
    pub covered: Vec<usize>,
    /// The same in the order of a list; empty for a tool that needs none.
    pub ordered: Vec<usize>,
    pub(super) columns: Vec<Column>,
    /// The JSON of the file that `ToolSettings::table` names.
    pub(super) table: Option<String>,
}

impl<'a> Fitted<'a> {
    pub fn engine(&self) -> Option<&'a Engine> {
        match &self.tool.kind {
            Kind::Search { engine, .. } => engine.as_ref(),
            _ => None,
        }
    }

    /// Whether it is a search without an engine.
    pub fn searches_index(&self) -> bool {
        matches!(self.tool.kind, Kind::Search { engine: None, .. })
    }

    pub fn needs_browser(&self) -> bool {
        self.engine().is_some() || matches!(self.tool.kind, Kind::Script { .. } | Kind::Form(_))
    }

    /// The front-matter fields that its pages' cards must carry.
    pub fn card_fields(&self) -> impl Iterator<Item = (String, Option<FieldType>)> {
        let returned =
            self.tool.kind.returns().filter(|_| self.engine().is_none()).unwrap_or_default();
        returned.iter().map(|returned| {
            let filter = self
                .columns
                .iter()
                .find(|column| column.field.eq_ignore_ascii_case(&returned.field));
            (returned.field.to_ascii_lowercase(), filter.map(|column| column.kind))
        })
    }

    /// Its name, a filter's field and how many covered pages lack that, for each field that any lack.
    pub fn missing_fields(&self) -> impl Iterator<Item = (String, String, usize)> {
        let lacking =
            self.columns.iter().filter(|column| column.missing > 0 && self.engine().is_none());
        lacking.map(|column| (self.tool.name.clone(), column.field.clone(), column.missing))
    }

    /// Each result's names, with the field behind each.
    pub(super) fn answer_fields(&self) -> Vec<(String, String)> {
        if let Some(returns) = self.tool.kind.returns() {
            // An engine's objects are not front matter, so their keys keep their case.
            let field = |field: &str| {
                if self.engine().is_some() { field.to_owned() } else { field.to_ascii_lowercase() }
            };
            return returns
                .iter()
                .map(|returned| (returned.name.clone(), field(&returned.field)))
                .collect();
        }
        let fields: &[&str] = match &self.tool.kind {
            Kind::Search { engine: Some(_), .. } => &["title", "url", "excerpt"],
            Kind::Search { .. } => DEFAULT_SEARCH_FIELDS,
            Kind::List { .. } => &["title", "url", "date", "description"],
            _ => &[],
        };
        fields.iter().map(|&field| (field.to_owned(), field.to_owned())).collect()
    }
}
