//! The lengths that Chrome recommends. Agents may cut or skip what is longer.
//!
//! Answers need no audit here: the runtime keeps them in budget, and the pass weighs `data`.

use serde_json::Value;

use super::subject::Subject;
use crate::Diagnostic;
use crate::declare::Kind;
use crate::diagnostic::Place;
use crate::quickjs::ListedTool;

const NAME: usize = 30;
const DESCRIPTION: usize = 500;
const PARAMETER_DESCRIPTION: usize = 150;

pub fn audit(subject: &Subject) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for tool in &subject.tools {
        found.extend(of_tool(tool).into_iter().map(|fault| subject.at_tool(fault, &tool.name)));
    }
    for tool in &subject.site.tools {
        let Kind::Form(form) = &tool.kind else { continue };
        for (field, description) in &form.fields {
            let fault = of_parameter_description(&tool.name, &field.value, description);
            found.extend(fault.map(|fault| fault.at(field.place.clone())));
        }
    }
    let mut seen = std::collections::BTreeSet::new();
    for (name, file) in &subject.site.report.authored_tools {
        let fault =
            of_name(name).filter(|_| subject.declaration(name).is_none() && seen.insert(name));
        found.extend(fault.map(|fault| fault.at(Place::file(subject.location(file)))));
    }
    found
}

pub fn of_tool(tool: &ListedTool) -> Vec<Diagnostic> {
    let name = &tool.name;
    let description = over(&format!("the description of `{name}`"), &tool.description, DESCRIPTION);
    let mut found: Vec<Diagnostic> = [of_name(name), description].into_iter().flatten().collect();
    let mut schemas: Vec<&Value> = tool.input_schema.iter().collect();
    while let Some(schema) = schemas.pop() {
        for (parameter, inner) in schema["properties"].as_object().into_iter().flatten() {
            let what = format!("the name of the parameter `{parameter}` of `{name}`");
            found.extend(over(&what, parameter, NAME));
            let description = inner["description"].as_str().unwrap_or_default();
            found.extend(of_parameter_description(name, parameter, description));
            schemas.push(inner);
        }
        schemas.extend(schema.get("items"));
    }
    found
}

fn of_name(name: &str) -> Option<Diagnostic> {
    over(&format!("the name `{name}`"), name, NAME)
}

fn of_parameter_description(tool: &str, parameter: &str, text: &str) -> Option<Diagnostic> {
    let what = format!("the description of the parameter `{parameter}` of `{tool}`");
    over(&what, text, PARAMETER_DESCRIPTION)
}

fn over(what: &str, text: &str, budget: usize) -> Option<Diagnostic> {
    let length = text.chars().count();
    (length > budget).then(|| {
        let message = format!("{what} has {length} characters; Chrome recommends at most {budget}");
        Diagnostic::warning(message).help("shorten it, since agents may cut what is longer")
    })
}
