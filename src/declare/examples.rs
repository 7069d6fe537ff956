//! The calls that `check` runs.

use super::{Example, Expect, Kind};
use crate::fields::{Cursor, Faults, Reading, Value};

/// `kind` is absent where the tool has a fault of its own.
pub(super) fn read(entry: &Cursor, kind: Option<&Kind>, faults: &mut Faults) -> Vec<Example> {
    let examples = faults.each(entry, "examples", |example| {
        let shape = "- { input: { query: RAG }, expect: /projects/kiln/ }";
        example.expect_map(shape).map(|()| example.clone())
    });
    let read = |example: &Cursor| {
        faults.check_keys(example, &["input", "expect"], "parameters go under `input`");
        let input = faults.optional(example, "input", |node| input(node, kind));
        let expect = faults.optional(example, "expect", |node| expectation(node, kind));
        Example {
            input: input.unwrap_or_else(|| serde_json::json!({})),
            expect: expect.unwrap_or(Expect::Success),
            place: example.place(),
        }
    };
    examples.iter().map(read).collect()
}

fn input(node: &Cursor, kind: Option<&Kind>) -> Reading<serde_json::Value> {
    let main = kind.and_then(Kind::parameter).map(|main| &*main.name);
    node.expect_map(&format!("input: {{ {}: RAG }}", main.unwrap_or("topic")))?;
    // A search for 3.10 is not one for 3.1.
    let parameter = |parameter: &Cursor| match parameter.value {
        Value::Number { text, .. } if Some(parameter.key) == main => text.as_str().into(),
        value => value.to_json(),
    };
    Ok(node.entries().iter().map(|node| (node.key, parameter(node))).collect())
}

fn expectation(node: &Cursor, kind: Option<&Kind>) -> Reading<Expect> {
    let fault = |message: &str, help: &str| Err(node.error(message).help(help));
    if let Some(Kind::Data(_) | Kind::Form(_)) = kind {
        return fault("this kind of tool has no results to expect", "remove `expect`");
    }
    match node.value.as_text().map(str::trim) {
        Some(text) if text.eq_ignore_ascii_case("none") => Ok(Expect::NoResults),
        Some(text) if !text.is_empty() => Ok(Expect::Result(text.to_owned())),
        _ => fault(
            "`expect` takes one path below the site root, an item's title or address, or `none`",
            "write it as in `expect: /projects/kiln/`",
        ),
    }
}
