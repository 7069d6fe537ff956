//! Tells a formula from prices, the shell's variables and escaped brackets.

pub struct Found {
    pub tex: String,
    pub is_display: bool,
    /// With its delimiters.
    pub length: usize,
}

/// The formula that `rest` starts with, where `before` precedes it.
pub fn find(before: &str, rest: &str) -> Option<Found> {
    let follows_word = before.ends_with(|c: char| c.is_ascii_alphanumeric());
    let (tex, length, is_display) = match rest.as_bytes() {
        _ if before.ends_with('$') => return None,
        [b'$', b'`', ..] => between(rest, "$`", "`$").map(|(tex, length)| (tex, length, false))?,
        [b'$', b'$', ..] => {
            let (tex, length) = between(rest, "$$", "$$")?;
            // A longer run of dollar signs is a price level, as in a restaurant guide.
            let is_rating = tex.starts_with('$') || rest[length..].starts_with('$');
            (!is_rating && (tex.trim() == tex || stands_apart(tex) || looks_like_tex(tex)))
                .then_some((tex, length, true))?
        }
        [b'$', next, ..] if !follows_word || b"_^\\".contains(next) => {
            let (tex, length) = between(rest, "$", "$")?;
            is_no_price(tex, &rest[length..]).then_some((tex, length, false))?
        }
        [b'\\', b'(', ..] => {
            let (tex, length) = between(rest, "\\(", "\\)")?;
            (has_signs(tex) || (!follows_word && looks_like_tex(tex)))
                .then_some((tex, length, false))?
        }
        [b'\\', b'[', ..] => {
            let (tex, length) = between(rest, "\\[", "\\]")?;
            let is_spaced = tex.starts_with(' ') && looks_like_tex(tex);
            (has_signs(tex) || stands_apart(tex) || is_spaced).then_some((tex, length, true))?
        }
        [b'\\', b'b', ..] => {
            let (name, _) = between(rest, "\\begin{", "}")?;
            let (_, length) = between(rest, "\\begin", &format!("\\end{{{name}}}"))?;
            (&rest[..length], length, true)
        }
        _ => return None,
    };
    if tex.contains('`') || tex.contains("</") || tex.contains("<!") || tex.trim().is_empty() {
        return None;
    }
    Some(Found { tex: unquoted(before, tex, is_display)?, is_display, length })
}

/// What stands between the delimiters, and the length with them.
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Option<(&'a str, usize)> {
    let inside = text.strip_prefix(opening)?;
    let is_escaped = |end: usize| (end - inside[..end].trim_end_matches('\\').len()) % 2 == 1;
    let end =
        memchr::memmem::find_iter(inside.as_bytes(), closing).find(|end| !is_escaped(*end))?;
    Some((&inside[..end], opening.len() + end + closing.len()))
}

/// Pandoc's rule for `$5 to $10`, and more for `$5 or 10$`, `$HOME/$USER` and `${A}${B}`.
fn is_no_price(tex: &str, after: &str) -> bool {
    let is_amount = tex.starts_with(|c: char| c.is_ascii_digit()) && tex.contains(' ');
    let opens_variable = after.starts_with(|c: char| c.is_ascii_alphabetic() || "(_".contains(c))
        && !tex.ends_with(|c: char| c.is_alphanumeric() || "})".contains(c));
    tex.trim() == tex
        && !after.starts_with(|c: char| c.is_ascii_digit() || c == '{')
        && !opens_variable
        && !tex.starts_with(')')
        && !tex.ends_with('(')
        && (!is_amount || has_signs(tex) || !has_word(tex, 2))
}

fn stands_apart(tex: &str) -> bool {
    tex.trim_start_matches([' ', '\r']).starts_with('\n')
}

fn looks_like_tex(tex: &str) -> bool {
    has_signs(tex) || (tex.contains(|c: char| c.is_ascii_alphabetic()) && !has_word(tex, 3))
}

fn has_word(text: &str, letters: usize) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= letters)
}

/// A command, or a sign of mathematics that is not escaped as in prose.
fn has_signs(tex: &str) -> bool {
    let earlier = " ".bytes().chain(tex.bytes());
    earlier.zip(tex.bytes()).any(|(last, byte)| match last {
        b'\\' => byte.is_ascii_alphabetic(),
        _ => b"^_=+<>{".contains(&byte),
    })
}

/// `tex` without the marks of the quote around it. `None` if it runs into another block.
fn unquoted(before: &str, tex: &str, is_display: bool) -> Option<String> {
    let Some((first, others)) = tex.split_once('\n') else { return Some(tex.trim().to_owned()) };
    let line = before.rsplit('\n').next().unwrap_or_default();
    let depth = line.bytes().take_while(|it| b"> \t".contains(it)).filter(|it| *it == b'>').count();
    let mut lines: Vec<&str> = others.split('\n').map(str::trim).collect();
    for line in &mut lines {
        *line = (0..depth).fold(*line, |it, _| it.trim_prefix('>').trim_start());
    }
    let opens_block =
        |line: &&str| ["- ", "* ", "+ ", "#", "|", ">"].iter().any(|it| line.starts_with(it));
    let has_gap = lines[..lines.len() - 1].contains(&"");
    let is_fenced = is_display && stands_apart(tex) && lines.last() == Some(&"") && has_signs(tex);
    let runs_on = (has_gap && !is_fenced) || (!is_display && lines.iter().any(opens_block));
    (!runs_on).then(|| format!("{}\n{}", first.trim_end(), lines.join("\n")).trim().to_owned())
}
