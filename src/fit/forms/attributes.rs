//! The attributes that make a form a tool and describe its fields.

use super::Declared;
use crate::html::escape_attribute as escape;
use crate::html::{Control, FormMatch, MARKER, StartTag};

const TRAP_DESCRIPTION: &str = "Leave this field empty. It is a spam trap.";

impl Declared<'_> {
    pub(super) fn attributes(&self, found: &FormMatch) -> Vec<(usize, String)> {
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

    pub(super) fn declared_description(&self, control: &Control) -> Option<&str> {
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
            stated("aria-description")
                .or(control.labelled_by.as_deref())
                .or(stated("aria-label"))
                .or(stated("title"))
                .or(stated("placeholder"))
                .filter(|_| !control.has_label)
        };
        declared.or(control.is_trap.then_some(TRAP_DESCRIPTION)).or_else(overlooked)
    }
}

/// Whether other radio buttons or check boxes share its name.
pub(super) fn is_grouped(found: &FormMatch, control: &Control) -> bool {
    let mut namesakes =
        found.controls.iter().filter(|other| other.tag.get("name") == control.tag.get("name"));
    matches!(control.kind.as_str(), "radio" | "checkbox") && namesakes.nth(1).is_some()
}

/// The browser describes a group only by its `<fieldset>`, which must then hold no other group.
pub(super) fn own_fieldset<'c>(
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

/// The attributes that the tag lacks, and the marker by which the next run finds them.
fn insertion(tag: &StartTag, wanted: &[(&str, Option<&str>)]) -> Option<(usize, String)> {
    let lacking: Vec<(&str, &str)> = wanted
        .iter()
        .filter(|(name, _)| tag.get(name).is_none())
        .filter_map(|(name, value)| Some((*name, (*value)?)))
        .collect();
    let names: Vec<&str> = lacking.iter().map(|(name, _)| *name).collect();
    let written: String =
        lacking.iter().map(|(name, value)| format!(" {name}=\"{}\"", escape(value))).collect();
    (!lacking.is_empty()).then(|| (tag.at, format!("{written} {MARKER}=\"{}\"", names.join(" "))))
}
