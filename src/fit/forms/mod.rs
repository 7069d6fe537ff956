//! Turns the declared forms into tools by adding attributes, or refuses to.

mod attributes;
mod refusals;

use std::collections::BTreeMap;

use crate::Diagnostic;
use crate::built::Page;
use crate::declare::{Form, Kind, Tool};
use crate::diagnostic::sample;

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
            let cure = "correct the selector, or name the form's page in `offer_on`";
            return Err(self.refusal(&why, &format!("{cure}; looked in: {looked_in}")));
        }
        annotations.pages.insert(self.tool.name.clone(), annotated);
        Ok(())
    }
}
