//! Turns the declared forms into tools by adding attributes, or refuses to.

use std::collections::BTreeMap;

use super::Page;
use crate::Diagnostic;
use crate::declare::{Form, Kind, Tool};
use crate::diagnostic::{Severity, closest, sample};
use crate::html::{Control, FormMatch, MARKER, StartTag};
use crate::words::letters;

const TRAP_DESCRIPTION: &str = "Leave this field empty. It is a spam trap.";
const PAYMENT_NAMES: [&str; 11] = [
    "cardnumber",
    "cardno",
    "ccnum",
    "creditcard",
    "cardcode",
    "securitycode",
    "cvv",
    "cvc",
    "iban",
    "kartennummer",
    "kreditkarte",
];

#[derive(Default)]
pub struct Annotations {
    /// By page: what to insert where.
    pub insertions: BTreeMap<usize, Vec<(usize, String)>>,
    /// By tool name: the pages that have the form.
    pub pages: BTreeMap<String, Vec<usize>>,
}

struct Declared<'a> {
    tool: &'a Tool,
    form: &'a Form,
    /// The index of its selector.
    number: usize,
}

pub fn annotate(tools: &[Tool], pages: &[Page], diagnostics: &mut Vec<Diagnostic>) -> Annotations {
    let mut annotations = Annotations::default();
    let forms = tools.iter().filter_map(|tool| {
        if let Kind::Form(form) = &tool.kind { Some((tool, form)) } else { None }
    });
    for (number, (tool, form)) in forms.enumerate() {
        let declared = Declared { tool, form, number };
        if let Err(refusal) = declared.annotate(pages, &mut annotations, diagnostics) {
            diagnostics.push(refusal);
        }
    }
    annotations
}

impl Declared<'_> {
    fn refusal(&self, why: &str, help: &str) -> Diagnostic {
        Diagnostic::error(format!("the form of `{}` {why}", self.tool.name))
            .at(self.form.selector.place.clone())
            .help(help)
    }

    fn warning(&self, why: &str, help: &str) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..self.refusal(why, help) }
    }

    /// The pages named by `offer_on`, else the declaring page, else all.
    fn offered_on(&self, pages: &[Page]) -> Vec<usize> {
        let visited = || (0..pages.len()).filter(|&page| pages[page].is_visited());
        let source = self.tool.place.as_ref().map(|place| &place.file);
        let declaring: Vec<usize> = visited()
            .filter(|&page| {
                pages[page].meta.as_ref().is_some_and(|meta| Some(&meta.file) == source)
            })
            .collect();
        match &self.tool.offer_on {
            Some(globs) => visited().filter(|&page| globs.matches(&pages[page].key)).collect(),
            None if declaring.is_empty() => visited().collect(),
            None => declaring,
        }
    }

    fn annotate(
        &self,
        pages: &[Page],
        annotations: &mut Annotations,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let offered = self.offered_on(pages);
        let mut annotated = Vec::new();
        for &index in &offered {
            let page = &pages[index];
            let mut matches =
                page.document.forms.iter().filter(|found| found.selector == self.number);
            let Some(found) = matches.next() else { continue };
            let insertions = annotations.insertions.entry(index).or_default();
            if matches.next().is_some() {
                return Err(self.refusal(
                    &format!("is one of several that its selector matches in {}", page.file),
                    "give the form an id, and select that",
                ));
            }
            if insertions.iter().any(|(at, _)| *at == found.tag.at) {
                return Err(self.refusal(
                    &format!("in {} is another tool's too", page.file),
                    "declare each form once",
                ));
            }
            self.check(found, &page.file)?;
            diagnostics
                .extend(self.audit_authored(found, &page.file).filter(|_| annotated.is_empty()));
            insertions.extend(self.attributes(found));
            annotated.push(index);
        }
        if annotated.is_empty() {
            let looked_in = sample(offered.iter().map(|&page| pages[page].file()));
            let why = format!("is missing: `{}` matches nothing", self.form.selector.value);
            return Err(self.refusal(&why, &format!("correct the selector, or name the form's page in `offer_on`; looked in: {looked_in}")));
        }
        annotations.pages.insert(self.tool.name.clone(), annotated);
        Ok(())
    }

    fn check(&self, found: &FormMatch, file: &str) -> Result<(), Diagnostic> {
        let refuse = |why: &str, help: &str| Err(self.refusal(&format!("in {file} {why}"), help));
        if !found.is_form {
            return refuse("is not a <form> element", "select the form itself");
        }
        if let Some((control, secret)) =
            found.controls.iter().find_map(|control| Some((control, secret_kind(control)?)))
        {
            let name =
                control.tag.get("name").map(|name| format!(", `{name}`")).unwrap_or_default();
            return refuse(
                &format!("has a {secret} field{name}"),
                "agents must not handle these; remove the declaration",
            );
        }
        if self.form.autosubmit && !is_get(found) {
            return refuse(
                "is sent by POST, so it cannot have `autosubmit`",
                "remove `autosubmit`: a person presses Send. Only a GET form may have it",
            );
        }
        if !found.controls.iter().any(|control| matches!(control.kind.as_str(), "submit" | "image"))
            && !self.form.autosubmit
        {
            return refuse(
                "has no submit button, so calls to it would fail",
                "add a <button type=\"submit\">",
            );
        }
        let names = || found.controls.iter().filter_map(|control| control.tag.get("name"));
        let Some((unknown, _)) =
            self.form.fields.iter().find(|(field, _)| names().all(|name| name != field.value))
        else {
            return Ok(());
        };
        let help = closest(&unknown.value, names()).map_or_else(
            || format!("its fields are {}", sample(names())),
            |name| format!("did you mean `{name}`?"),
        );
        Err(Diagnostic::error(format!(
            "the form of `{}` in {file} has no field named `{}`",
            self.tool.name, unknown.value
        ))
        .at(unknown.place.clone())
        .help(help))
    }

    /// Warns where the page undoes the declaration. What its author wrote stays.
    fn audit_authored(&self, found: &FormMatch, file: &str) -> Option<Diagnostic> {
        let is_lost = |control: &&Control| {
            is_grouped(found, control)
                && own_fieldset(found, control).is_none()
                && self.declared_description(control).is_some()
        };
        if let Some(name) =
            found.controls.iter().find(is_lost).and_then(|control| control.tag.get("name"))
        {
            let why = format!(
                "in {file} cannot describe the group `{name}`: browsers read that from a <fieldset>"
            );
            return Some(self.warning(&why, "put the group in a <fieldset> of its own"));
        }
        let why = match found.tag.get("toolname") {
            Some(name) if name != self.tool.name => format!("keeps its own toolname, `{name}`"),
            _ if found.tag.get("toolautosubmit").is_some() && !is_get(found) => {
                "has `toolautosubmit`, so an agent can POST it with nobody looking".to_owned()
            }
            _ => return None,
        };
        Some(self.warning(&format!("in {file} {why}"), "remove that attribute from the page"))
    }

    fn attributes(&self, found: &FormMatch) -> Vec<(usize, String)> {
        let tool = self.tool;
        let on_form = [
            ("toolname", Some(tool.name.as_str())),
            ("tooldescription", Some(&tool.description)),
            ("tooltitle", tool.title.as_deref()),
            ("toolautosubmit", self.form.autosubmit.then_some("")),
        ];
        let mut insertions: Vec<_> = insertion(&found.tag, &on_form).into_iter().collect();
        for control in &found.controls {
            let described = match own_fieldset(found, control) {
                Some((fieldset, legend)) => {
                    (fieldset, self.declared_description(control).or(legend.as_deref()))
                }
                None => (&control.tag, self.description(control)),
            };
            insertions.extend(insertion(described.0, &[("toolparamdescription", described.1)]));
        }
        insertions.sort();
        insertions.dedup();
        insertions
    }

    fn declared_description(&self, control: &Control) -> Option<&str> {
        let declared = self
            .form
            .fields
            .iter()
            .find(|(field, _)| control.tag.get("name") == Some(&field.value));
        declared.map(|(_, description)| description.as_str())
    }

    /// The browser reads a `<label>` by itself, and nothing else.
    fn description<'c>(&'c self, control: &'c Control) -> Option<&'c str> {
        let is_offered =
            !matches!(control.kind.as_str(), "hidden" | "submit" | "image" | "button" | "reset");
        control.tag.get("name").filter(|_| is_offered)?;
        let declared = self.declared_description(control);
        let stated = |attribute| control.tag.get(attribute).filter(|text| !text.is_empty());
        let overlooked = || {
            control
                .labelled_by
                .as_deref()
                .or(stated("aria-label"))
                .or(stated("title"))
                .or(stated("placeholder"))
                .filter(|_| !control.has_label)
        };
        declared.or(control.is_trap.then_some(TRAP_DESCRIPTION)).or_else(overlooked)
    }
}

/// Whether other radio buttons or check boxes share its name.
fn is_grouped(found: &FormMatch, control: &Control) -> bool {
    let namesakes =
        found.controls.iter().filter(|other| other.tag.get("name") == control.tag.get("name"));
    matches!(control.kind.as_str(), "radio" | "checkbox") && namesakes.count() > 1
}

/// The browser describes a group only by its `<fieldset>`, which must then hold no other group.
fn own_fieldset<'c>(
    found: &FormMatch,
    control: &'c Control,
) -> Option<&'c (StartTag, Option<String>)> {
    let fieldset = control.fieldset.as_ref().filter(|_| is_grouped(found, control))?;
    let shares_it = |other: &&Control| {
        other.fieldset.as_ref().is_some_and(|(tag, _)| tag.at == fieldset.0.at)
            && is_grouped(found, other)
    };
    found
        .controls
        .iter()
        .filter(shares_it)
        .all(|other| other.tag.get("name") == control.tag.get("name"))
        .then_some(fieldset)
}

fn is_get(found: &FormMatch) -> bool {
    let methods = found.controls.iter().filter_map(|control| control.tag.get("formmethod"));
    methods.chain(found.tag.get("method")).all(|method| !method.eq_ignore_ascii_case("post"))
}

fn secret_kind(control: &Control) -> Option<&'static str> {
    let purposes = control.tag.get("autocomplete").unwrap_or_default().to_ascii_lowercase();
    let name = letters(control.tag.get("name").or(control.tag.get("id")).unwrap_or_default());
    let is_payment =
        PAYMENT_NAMES.iter().any(|payment| name.starts_with(payment) || name.ends_with(payment));
    // Forms also say `new-password` merely to turn autofill off.
    let asks_password = purposes.contains("current-password")
        || (purposes.contains("new-password") && (name.contains("pass") || name.contains("pw")));
    if control.kind == "password" || (asks_password && !control.is_trap) {
        return Some("password");
    }
    (purposes.split_whitespace().any(|purpose| purpose.starts_with("cc-")) || is_payment)
        .then_some("payment")
}

/// The attributes that the tag lacks, and the marker by which the next run finds them.
fn insertion(tag: &StartTag, wanted: &[(&str, Option<&str>)]) -> Option<(usize, String)> {
    let lacking: Vec<(&str, &str)> = wanted
        .iter()
        .filter(|(name, _)| tag.get(name).is_none())
        .filter_map(|(name, value)| Some((*name, (*value)?)))
        .collect();
    let names: Vec<&str> = lacking.iter().map(|(name, _)| *name).collect();
    let written: String = lacking
        .iter()
        .map(|(name, value)| format!(" {name}=\"{}\"", super::insert::escape(value)))
        .collect();
    (!lacking.is_empty()).then(|| (tag.at, format!("{written} {MARKER}=\"{}\"", names.join(" "))))
}
