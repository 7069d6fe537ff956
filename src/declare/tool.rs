//! A declared tool, in types that cannot be wrong.

use super::{Globs, Items};
use crate::diagnostic::Place;
use crate::fields::Located;

#[derive(Clone, Debug)]
pub struct Tool {
    pub name: String,
    pub description: String,
    pub title: Option<String>,
    pub(crate) kind: Kind,
    /// What it covers; absent for the whole site.
    pub(crate) pages: Option<Globs>,
    /// What it knows in place of those pages.
    pub(crate) items: Option<Items>,
    /// Where it is registered; absent for every page, or a form's declaring page.
    pub(crate) offer_on: Option<Globs>,
    pub(crate) max_chars: Option<usize>,
    pub(crate) untrusted: bool,
    pub(crate) exposed_to: Vec<String>,
    pub(crate) examples: Vec<Example>,
    /// Its `name`; absent for a default tool.
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Search {
        query: Parameter,
        filters: Vec<Filter>,
        returns: Option<Vec<Returned>>,
        engine: Option<Engine>,
    },
    List {
        filters: Vec<Filter>,
        returns: Option<Vec<Returned>>,
        sort: Option<Sort>,
    },
    Read {
        page: Parameter,
    },
    Data(serde_json::Value),
    Script {
        run: Function,
        parameters: serde_json::Value,
        read_only: bool,
        consequential: bool,
    },
    Form(Form),
}

impl Kind {
    /// The main parameter of a search or read tool.
    pub(crate) fn parameter(&self) -> Option<&Parameter> {
        match self {
            Self::Search { query: main, .. } | Self::Read { page: main } => Some(main),
            _ => None,
        }
    }

    pub(crate) fn filters(&self) -> &[Filter] {
        match self {
            Self::Search { filters, .. } | Self::List { filters, .. } => filters,
            _ => &[],
        }
    }

    pub(crate) fn returns(&self) -> Option<&[Returned]> {
        match self {
            Self::Search { returns, .. } | Self::List { returns, .. } => returns.as_deref(),
            _ => None,
        }
    }

    /// The site's own function that it runs.
    pub(crate) fn function(&self) -> Option<&Function> {
        match self {
            Self::Search { engine: Some(Engine::Function(function)), .. }
            | Self::Script { run: function, .. } => Some(function),
            Self::Form(form) => form.run.as_ref(),
            _ => None,
        }
    }

    /// As it is written after `kind:`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Search { .. } => "search",
            Self::List { .. } => "list",
            Self::Read { .. } => "read",
            Self::Data(_) => "data",
            Self::Script { .. } => "script",
            Self::Form(_) => "form",
        }
    }
}

/// The main parameter of a search or read tool.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub description: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Filter {
    pub field: String,
    /// Absent where the content decides.
    pub stated_type: Option<FieldType>,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FieldType {
    /// Text, or a list of it.
    Text,
    Boolean,
    Number,
    Date,
}

/// One field of each result.
#[derive(Clone, Debug)]
pub struct Returned {
    /// Its name in the answer.
    pub name: String,
    pub field: String,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct Sort {
    pub field: String,
    pub descending: bool,
    pub place: Place,
}

/// A search that the site already has.
#[derive(Clone, Debug)]
pub enum Engine {
    Pagefind(Place),
    Function(Function),
}

/// A function of the site's own.
#[derive(Clone, Debug)]
pub enum Function {
    /// `/js/search.js#findProjects`. `path` starts with a slash and lies below the site root.
    Export { path: String, name: String, place: Place },
    /// `window.findProjects`, as the property names after `window`.
    Global(Vec<String>),
}

#[derive(Clone, Debug)]
pub struct Form {
    /// A valid CSS selector.
    pub selector: Located<String>,
    /// Field names and their descriptions.
    pub fields: Vec<(Located<String>, String)>,
    pub autosubmit: bool,
    pub run: Option<Function>,
}

/// A call that `check` runs.
#[derive(Clone, Debug)]
pub struct Example {
    pub input: serde_json::Value,
    pub expect: Expect,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expect {
    /// Any answer that is not an error.
    Success,
    /// `expect: none`.
    NoResults,
    /// As written: the path, the title or the outside address of one of the results.
    Result(String),
}
