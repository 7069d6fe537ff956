//! Formulas in TeX, which stand between dollar signs and are not escaped.

use crate::html::formula::tex_on_one_line;

/// How far from its opening a formula's end is looked for.
const FORMULA_BYTES: usize = 4000;

pub struct Found {
    pub source: String,
    pub is_display: bool,
    pub end: usize,
}

/// The formula that starts at `start` of a page's text, for a script to typeset.
pub fn find(text: &str, start: usize) -> Option<Found> {
    let rest = &text[start..text.floor_char_boundary(start + FORMULA_BYTES)];
    let between = |opening: &str, closing: &str| {
        let (source, _) = rest.strip_prefix(opening)?.split_once(closing)?;
        Some((source, opening.len() + source.len() + closing.len()))
    };
    // Pandoc's rule, which leaves "$5 or $6" alone.
    let is_no_price = |&(source, length): &(&str, usize)| {
        source.trim() == source && !rest[length..].starts_with(|next: char| next.is_ascii_digit())
    };
    let is_tex = |(source, _): &(&str, usize)| {
        source.contains(['\\', '^', '_', '=']) || source.trim().chars().count() == 1
    };
    let environment = || {
        let (name, _) = between("\\begin{", "}")?;
        let (_, length) = between("\\begin", &format!("\\end{{{name}}}"))?;
        Some((&rest[..length], length))
    };
    let display = between("$$", "$$").or_else(|| between("\\[", "\\]").filter(is_tex));
    let display = display.or_else(environment);
    let inline = || between("$", "$").filter(is_no_price).or(between("\\(", "\\)").filter(is_tex));
    let (source, length) = display.or_else(inline)?;
    let is_formula = !source.trim().is_empty() && !source.contains('`') && !source.ends_with('\\');
    is_formula.then(|| Found {
        source: tex_on_one_line(source),
        is_display: display.is_some(),
        end: start + length,
    })
}

pub fn write(out: &mut String, in_row: bool, source: &str, is_display: bool) {
    // TeX ignores these spaces. They keep a reader without formulas from seeing a link or a tag.
    let mut source = source.replace("](", "] (");
    if source.contains('>') {
        source = source.replace('<', "< ").replace("<  ", "< ");
    }
    if in_row {
        source = source.replace('|', "\\|");
    }
    let fence = if is_display { "$$" } else { "$" };
    if !source.is_empty() {
        out.extend([fence, &source, fence]);
    }
}
