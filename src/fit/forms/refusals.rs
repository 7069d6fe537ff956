//! What keeps a form from being a tool, and what undoes its declaration.

use super::Declared;
use super::attributes::{is_grouped, own_fieldset};
use crate::Diagnostic;
use crate::diagnostic::{Severity, closest, sample};
use crate::html::{Control, FormMatch};
use crate::words::letters;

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

impl Declared<'_> {
    pub(super) fn refusal(&self, why: &str, help: &str) -> Diagnostic {
        Diagnostic::error(format!("the form of `{}` {why}", self.tool.name))
            .at(self.form.selector.place.clone())
            .help(help)
    }

    fn warning(&self, why: &str, help: &str) -> Diagnostic {
        self.refusal(why, help).with_severity(Severity::Warning)
    }

    pub(super) fn check(&self, found: &FormMatch, file: &str) -> Result<(), Diagnostic> {
        let refuse = |why: &str, help: &str| Err(self.refusal(&format!("in {file} {why}"), help));
        if !found.is_form {
            return refuse("is not a <form> element", "select the form itself");
        }
        if let Some((control, secret)) =
            found.controls.iter().find_map(|control| Some((control, secret_kind(control)?)))
        {
            let name = control.tag.get("name").map_or_default(|name| format!(", `{name}`"));
            return refuse(
                &format!("has a {secret} field{name}"),
                "agents must not handle these; remove the declaration",
            );
        }
        if self.form.autosubmit && !is_get(found) {
            return refuse(
                "is sent by POST or as a dialog, so it cannot have `autosubmit`",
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
        let why = format!("in {file} has no field named `{}`", unknown.value);
        Err(Diagnostic { places: vec![unknown.place.clone()], ..self.refusal(&why, &help) })
    }

    /// Warns where the page undoes the declaration. What its author wrote stays.
    pub(super) fn audit_authored(&self, found: &FormMatch, file: &str) -> Option<Diagnostic> {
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
}

fn is_get(found: &FormMatch) -> bool {
    let methods = found.controls.iter().filter_map(|control| control.tag.get("formmethod"));
    methods
        .chain(found.tag.get("method"))
        .all(|method| method.is_empty() || method.eq_ignore_ascii_case("get"))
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
