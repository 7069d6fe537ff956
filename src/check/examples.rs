//! Runs each declaration's `examples` through the site's own runtime.

use serde_json::Value;

use super::subject::{Subject, key_of};
use crate::address::typed_page_key;
use crate::conventions::is_document;
use crate::declare::{Example, Expect, Kind, Tool};
use crate::diagnostic::{counted, sample};
use crate::quickjs::{ListedTool, OfferedOn, Outcome, Runtime};
use crate::{Diagnostic, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    /// The examples of tools that need a browser.
    pub not_run: usize,
}

pub fn run(subject: &Subject) -> Result<(Tally, Vec<Diagnostic>)> {
    let runtime = subject.bundle.start()?;
    let (mut tally, mut found) = (Tally::default(), Vec::new());
    for listed in &subject.tools {
        let Some(tool) = subject.declaration(&listed.name) else { continue };
        if listed.needs_browser {
            tally.not_run += tool.examples.len();
            continue;
        }
        let trial = Trial { runtime: &runtime, root: subject.bundle.root(), tool, listed };
        for example in &tool.examples {
            let failure = trial.failure(example)?;
            *(if failure.is_some() { &mut tally.failed } else { &mut tally.passed }) += 1;
            found.extend(failure);
        }
    }
    found.extend(browser_note(&subject.tools, tally));
    Ok((tally, found))
}

pub fn browser_note(tools: &[ListedTool], tally: Tally) -> Option<Diagnostic> {
    let tools = tools.iter().filter(|tool| tool.needs_browser);
    let names: Vec<&str> = tools.map(|tool| tool.name.as_str()).collect();
    let examples = match tally.not_run {
        0 => String::new(),
        count => format!(" ({})", counted(count, "example")),
    };
    (!names.is_empty()).then(|| {
        Diagnostic::note(format!("not run without a browser: {}{examples}", sample(names)))
            .help("try them in the inspector of `toolmatter serve`")
    })
}

/// The calls to one tool.
struct Trial<'a> {
    runtime: &'a Runtime,
    root: &'a str,
    tool: &'a Tool,
    listed: &'a ListedTool,
}

impl Trial<'_> {
    fn failure(&self, example: &Example) -> Result<Option<Diagnostic>> {
        let page = match &self.listed.offered_on {
            OfferedOn::Pages(pages) => pages.first().map(String::as_str),
            OfferedOn::All => None,
        };
        let outcome = self.runtime.attempt(&self.tool.name, &example.input, page)?;
        Ok(self.fault(example, outcome).map(|(what, help)| {
            let message = format!("an example of `{}` failed: {what}", self.tool.name);
            Diagnostic::error(message).at(example.place.clone()).help(help)
        }))
    }

    /// What is wrong with `outcome`, and what to do about it.
    fn fault(&self, example: &Example, outcome: Outcome) -> Option<(String, String)> {
        let answer = &match outcome {
            Outcome::Answer(answer) => answer,
            Outcome::Failure(_) if self.expects_no_such_page(example) => return None,
            Outcome::Failure(why) => {
                return Some((format!("the tool refused {}", example.input), why));
            }
        };
        let results = match answer["results"].as_array() {
            Some(results) => results.as_slice(),
            None => std::slice::from_ref(answer),
        };
        let found: Vec<String> =
            results.iter().filter_map(|result| self.address_of(result)).collect();
        let got = match (results.len(), found.len()) {
            (0, _) => "no results".to_owned(),
            (count, 0) => counted(count, "result"),
            _ => sample(&found),
        };
        let input = &example.input;
        match &example.expect {
            Expect::NoResults if !results.is_empty() => Some((
                format!("expected no results for {input}, got {got}"),
                "change the input, or expect one of these pages".to_owned(),
            )),
            Expect::Result(wanted) if !results.iter().any(|result| self.is(result, wanted)) => {
                Some((
                    format!("expected {} for {input}, got {got}", shown(wanted)),
                    self.why_missing(wanted, answer),
                ))
            }
            _ => None,
        }
    }

    /// A read tool that finds no page fails, which is what `expect: none` asks of it.
    fn expects_no_such_page(&self, example: &Example) -> bool {
        let Kind::Read { page } = &self.tool.kind else { return false };
        let is_parameter = |key| self.listed.parameters().any(|(name, _)| name == key);
        let mut keys = example.input.as_object().into_iter().flat_map(|input| input.keys());
        example.expect == Expect::NoResults
            && example.input.get(&page.name).is_some()
            && keys.all(is_parameter)
    }

    /// The name under which results hold `field`, if they do.
    fn name_of<'s>(&'s self, field: &'s str) -> Option<&'s str> {
        let Some(returns) = self.tool.kind.returns() else { return Some(field) };
        Some(&returns.iter().find(|returned| returned.field.eq_ignore_ascii_case(field))?.name)
    }

    /// The path below the site root that `result` leads to, or its URL if that is outside the site.
    fn address_of(&self, result: &Value) -> Option<String> {
        let url = result[self.name_of("url")?].as_str()?;
        let url = url.split("#:~:").next()?;
        Some(url.strip_prefix(self.root).map_or(url.to_owned(), |path| format!("/{path}")))
    }

    /// Whether `wanted` is its title, its address or that of its page.
    fn is(&self, result: &Value, wanted: &str) -> bool {
        let title = self.name_of("title").and_then(|name| result[name].as_str());
        let page = |address: &str| typed_page_key(address.split('#').next().unwrap_or_default());
        let is_there = |address: String| {
            // A page is found whichever of its sections matches.
            let id = wanted
                .find('#')
                .filter(|_| self.tool.items.is_some())
                .map_or_default(|at| &wanted[at..]);
            page(&address) == page(wanted) && (id.starts_with("#:~:") || address.ends_with(id))
        };
        title.is_some_and(|it| it.eq_ignore_ascii_case(wanted))
            || self.address_of(result).is_some_and(is_there)
    }

    fn why_missing(&self, wanted: &str, answer: &Value) -> String {
        let (covered, key) = (&self.listed.pages, shown(wanted));
        let is_page = key.starts_with('/') && self.tool.items.is_none() && !is_document(&key);
        if self.name_of("url").is_none() {
            "add `url` to `returns`, since results are recognised by it".to_owned()
        } else if is_page && !covered.iter().any(|page| key_of(page) == key) {
            format!("the tool covers no page {key}; it covers {}", sample(covered))
        } else if let Some(note) = answer["note"].as_str() {
            format!("the answer notes: {note}")
        } else if answer.get("next_offset").is_some() {
            "there are more results; narrow the input, or raise its `limit`".to_owned()
        } else {
            "change the input, or give the page the words and fields that it asks for".to_owned()
        }
    }
}

/// A path goes by its page's key.
fn shown(wanted: &str) -> String {
    let is_path = wanted.contains('/') && !wanted.contains([':', '#']);
    if is_path { typed_page_key(wanted) } else { wanted.to_owned() }
}
