//! Syntax highlighting, as classes that the theme colours.
//!
//! Lexers that need no start-up do the work: compiling the regular expressions of one TextMate
//! grammar takes longer than building a small site. `hl_lite` has the languages of the web, and
//! [`keywords`] covers those that a few lists describe.

mod keywords;
mod languages;

use std::fmt::Write;

use hl_lite::{Kind, Lang};
use htmlize::{escape_attribute, escape_text};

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
    let lexer = if is_plain { String::new() } else { name.to_lowercase() };
    tokens(code, &lexer, &mut |class, text| match class {
        Some(class) => html.extend(["<span class=\"", class, "\">", &escape_text(text), "</span>"]),
        None => html.push_str(&escape_text(text)),
    });
    html + "</code></pre>\n"
}

/// Hands all of `code` to `emit`, piece by piece.
fn tokens(code: &str, name: &str, emit: &mut dyn FnMut(Option<&str>, &str)) {
    if let Some(language) = Lang::from_slug(name) {
        hl_lite::highlight(language, code)
            .iter()
            .for_each(|span| emit(class(span.kind), span.text));
    } else if let Some(language) = languages::find(name) {
        language.tokens(code).for_each(|(kind, text)| emit(class(kind), text));
    } else if ["diff", "patch"].contains(&name) {
        code.split_inclusive('\n').for_each(|line| emit(class_in_diff(line), line));
    } else {
        emit(None, code);
    }
}

fn class(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Plain | Kind::Operator | Kind::Punctuation => return None,
        Kind::Keyword | Kind::Tag => "hl-keyword",
        Kind::String => "hl-string",
        Kind::Comment => "hl-comment",
        Kind::Number | Kind::Constant => "hl-constant",
        Kind::Type => "hl-type",
        Kind::Function => "hl-function",
        Kind::Attribute | Kind::Property | Kind::Variable => "hl-name",
    })
}

fn class_in_diff(line: &str) -> Option<&'static str> {
    match line.as_bytes() {
        [b'@', b'@', ..] => Some("hl-comment"),
        [b'+', ..] => Some("hl-added"),
        [b'-', ..] => Some("hl-removed"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const NAMES: [&str; 18] = [
        "rust",
        "toml",
        "ts",
        "js",
        "yaml",
        "python",
        "sh",
        "dockerfile",
        "json",
        "html",
        "css",
        "md",
        "go",
        "sql",
        "c++",
        "ruby",
        "php",
        "diff",
    ];

    #[test]
    fn each_kind_of_token_gets_its_class() {
        assert_eq!(
            block("Select max(n) FROM t WHERE a < 1.5 AND b = 'it' -- all\n", "SQL title=x", false),
            "<pre tabindex=\"0\"><code class=\"language-SQL\"><span class=\"hl-keyword\">Select</span> \
             <span class=\"hl-function\">max</span>(n) <span class=\"hl-keyword\">FROM</span> t \
             <span class=\"hl-keyword\">WHERE</span> a &lt; <span class=\"hl-constant\">1.5</span> \
             <span class=\"hl-keyword\">AND</span> b = <span class=\"hl-string\">'it'</span> \
             <span class=\"hl-comment\">-- all</span>\n</code></pre>\n"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_text_is_lost_or_added(code in r#"([ -~]|é|図|\n|\\|"|'|`|/\*|<<|\$\{|r#|<!--|: \|){0,40}"#) {
            for name in NAMES {
                let mut joined = String::new();
                tokens(&code, name, &mut |_, text| joined.push_str(text));
                prop_assert_eq!(&joined, &code, "{}", name);
            }
        }
    }
}
