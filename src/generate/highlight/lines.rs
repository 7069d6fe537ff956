//! Remembers how short lines were parsed. Each line is tried against a hundred patterns, and those
//! such as `}` come again and again.

use std::cell::RefCell;

use foldhash::HashMap;
use syntect::parsing::{ParseState, ScopeStackOp, SyntaxSet};

const LINE_BYTES: usize = 40;
const MOST_STEPS: usize = 4096;

type Changes = Vec<(usize, ScopeStackOp)>;
/// The parser before a line, the parser after it, and the line's changes of scope.
type Step = (ParseState, ParseState, Changes);

thread_local! {
    /// The steps by their line, and how many there are.
    static KNOWN: RefCell<(HashMap<String, Vec<Step>>, usize)> = RefCell::default();
}

pub fn parse(parser: &mut ParseState, line: &str, grammars: &SyntaxSet) -> Option<Changes> {
    KNOWN.with_borrow_mut(|(steps, count)| {
        let known = steps.get(line).and_then(|all| all.iter().find(|step| step.0 == *parser));
        if let Some((_, after, changes)) = known {
            parser.clone_from(after);
            return Some(changes.clone());
        }
        let before = (line.len() <= LINE_BYTES && *count < MOST_STEPS).then(|| parser.clone());
        let changes = parser.parse_line(line, grammars).ok()?;
        if let Some(before) = before {
            *count += 1;
            steps.entry(line.into()).or_default().push((before, parser.clone(), changes.clone()));
        }
        Some(changes)
    })
}
