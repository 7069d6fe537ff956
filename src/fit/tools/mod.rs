//! Fits each declared tool to the site's content: the pages it covers, its parameters' types and
//! values, and the settings that the runtime needs to run it.

mod audit;
mod fields;
mod filters;
mod fitted;
mod output_schema;
mod schema;
mod settings;
mod table;
mod typing;

pub use fields::{NamedFields, card};
pub use fitted::{ChosenSite, Fitted};

use crate::Diagnostic;
use crate::choose::Public;
use crate::declare::{Kind, Tool};

pub fn fit<'a>(
    tools: &'a [Tool],
    content: &ChosenSite,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Fitted<'a>> {
    tools
        .iter()
        .enumerate()
        .map(|(number, tool)| fit_tool(tool, number, content, diagnostics))
        .collect()
}

fn fit_tool<'a>(
    tool: &'a Tool,
    number: usize,
    content: &ChosenSite,
    diagnostics: &mut Vec<Diagnostic>,
) -> Fitted<'a> {
    let mut fitted =
        Fitted { tool, covered: Vec::new(), ordered: Vec::new(), columns: Vec::new(), table: None };
    if matches!(tool.kind, Kind::Search { .. } | Kind::List { .. } | Kind::Read { .. }) {
        let covers = |&at: &usize| covers(tool, number, &content.public[at]);
        fitted.covered = (0..content.public.len()).filter(covers).collect();
    }
    let covered: Vec<&Public> = fitted.covered.iter().map(|&page| &content.public[page]).collect();
    let has_engine = fitted.engine().is_some();
    fitted.columns = filters::columns(tool.kind.filters(), &covered, has_engine, diagnostics);
    diagnostics.extend(fitted.clashing_parameters());
    if !has_engine {
        let sort = if let Kind::List { sort, .. } = &tool.kind { sort.as_ref() } else { None };
        let named = tool.kind.returns().into_iter().flatten().map(|it| (&it.field, &it.place));
        let named = named.chain(sort.map(|sort| (&sort.field, &sort.place)));
        diagnostics
            .extend(named.filter_map(|(field, place)| fields::absence(field, place, &covered)));
    }
    fitted.audit(content, diagnostics);
    fitted.fill_table(content);
    fitted
}

/// A tool without `items` covers pages with their items, but lists only the pages.
fn covers(tool: &Tool, number: usize, public: &Public) -> bool {
    let is_named = |key: &str| tool.pages.as_ref().is_none_or(|globs| globs.matches(key));
    match (&public.item, &tool.kind) {
        (None, _) => tool.items.is_none() && is_named(public.key()),
        (Some(item), _) if tool.items.is_some() => item.declared_by.contains(&number),
        (Some(_), Kind::List { .. } | Kind::Search { engine: Some(_), .. }) => false,
        (Some(item), _) => {
            !item.is_double
                && (is_named(public.key()) || item.also_on.iter().any(|key| is_named(key)))
        }
    }
}
