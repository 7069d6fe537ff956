//! Syntax highlighting with `syntect`, as a few classes that the theme colours.

mod lines;
mod tables;

use std::fmt::Write;
use std::sync::LazyLock;

use htmlize::{escape_attribute, escape_text};
use syntect::easy::ScopeRangeIterator;
use syntect::parsing::{
    BasicScopeStackOp, ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet,
};

// A grammar's time grows faster than each of these, so code past one of them stays plain.
const BLOCK_BYTES: usize = 64 << 10;
const LINE_BYTES: usize = 1000;
/// One word, or one stretch of white space.
const RUN_BYTES: usize = 120;

type Class = Option<&'static str>;

static GRAMMARS: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

static CLASSES: LazyLock<Vec<(Scope, Class)>> = LazyLock::new(|| {
    let scopes = |names: &'static str| names.split(' ').flat_map(Scope::new);
    let rows = tables::CLASSES.iter();
    rows.flat_map(|&(class, names)| scopes(names).map(move |scope| (scope, class))).collect()
});

/// A block of `code`. `info` follows its fence, as in `rust,ignore` or `js title="a.js"`.
pub fn block(code: &str, info: &str, is_plain: bool) -> String {
    let is_name = |c: char| c.is_alphanumeric() || "+#-_".contains(c);
    let name = info.split(|c| !is_name(c)).find(|name| !name.is_empty()).unwrap_or_default();
    let mut html = String::with_capacity(code.len() * 3);
    // It may scroll sideways, which keyboards can do only if it takes the focus.
    html.push_str("<pre tabindex=\"0\"><code");
    if !name.is_empty() {
        let _ = write!(html, " class=\"language-{}\"", escape_attribute(name));
    }
    html.push('>');
    let is_plain = is_plain || name.is_empty() || code.len() > BLOCK_BYTES;
    let pieces = if is_plain { None } else { grammar(name).and_then(|found| pieces(code, found)) };
    for run in pieces.unwrap_or_else(|| vec![(None, code)]).chunk_by(|a, b| a.0 == b.0) {
        let class = run[0].0;
        html.extend(class.into_iter().flat_map(|class| ["<span class=\"", class, "\">"]));
        html.extend(run.iter().map(|(_, text)| escape_text(*text)));
        html.extend(class.map(|_| "</span>"));
    }
    html + "</code></pre>\n"
}

fn grammar(name: &str) -> Option<&'static SyntaxReference> {
    let name = name.to_lowercase();
    let alias = tables::ALIASES.iter().find(|(_, names)| names.split(' ').any(|one| one == name));
    GRAMMARS.find_syntax_by_token(alias.map_or(&name, |(grammar, _)| grammar))
}

/// All of `code`, in pieces of one class, unless the grammar fails on it.
fn pieces<'a>(code: &'a str, grammar: &SyntaxReference) -> Option<Vec<(Class, &'a str)>> {
    let (mut parser, mut scopes) = (ParseState::new(grammar), ScopeStack::new());
    // `classes` has the class within each open scope.
    let (mut pieces, mut classes) = (Vec::new(), Vec::<Class>::new());
    for line in code.split_inclusive('\n') {
        if is_too_long(line) {
            pieces.push((None, line));
            continue;
        }
        let changes = lines::parse(&mut parser, line, &GRAMMARS)?;
        for (range, change) in ScopeRangeIterator::new(&changes, line) {
            let follow = |step, _: &[Scope]| match step {
                BasicScopeStackOp::Push(scope) => {
                    classes.push(class(scope).or(classes.last().copied()).flatten())
                }
                BasicScopeStackOp::Pop => drop(classes.pop()),
            };
            scopes.apply_with_hook(change, follow).ok()?;
            let text = &line[range];
            // Grammars count operators as keywords. We colour only those that are words.
            let fits =
                |&class: &&str| class != "hl-keyword" || text.contains(char::is_alphanumeric);
            let class = classes.last().copied().flatten().filter(fits);
            pieces.extend((!text.is_empty()).then_some((class, text)));
        }
    }
    Some(pieces)
}

fn is_too_long(line: &str) -> bool {
    let kind = |byte: &u8| (byte.is_ascii_alphanumeric(), byte.is_ascii_whitespace());
    let is_long = |run: &[u8]| run.len() > RUN_BYTES && kind(&run[0]) != (false, false);
    line.len() > LINE_BYTES || line.as_bytes().chunk_by(|a, b| kind(a) == kind(b)).any(is_long)
}

/// `None` for a scope that the table does not list.
fn class(scope: Scope) -> Option<Class> {
    let rows = CLASSES.iter().filter(|(prefix, _)| prefix.is_prefix_of(scope));
    rows.max_by_key(|(prefix, _)| prefix.len()).map(|(_, class)| *class)
}
