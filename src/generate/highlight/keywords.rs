//! A lexer for any language that its comments, quotes and keywords describe.

use hl_lite::Kind;

const CONSTANTS: [&str; 6] = ["true", "false", "null", "nil", "nullptr", "none"];

pub struct Language {
    /// What may follow a fence, with spaces between.
    pub names: &'static str,
    pub line_comments: &'static [&'static str],
    pub block_comment: Option<(&'static str, &'static str)>,
    /// Longest first. Only backticks and triple quotes span lines.
    pub quotes: &'static [&'static str],
    pub ignores_case: bool,
    /// With spaces between.
    pub keywords: &'static str,
}

impl Language {
    pub fn tokens<'a>(&'a self, code: &'a str) -> impl Iterator<Item = (Kind, &'a str)> {
        let keywords: foldhash::HashSet<&str> = self.keywords.split_ascii_whitespace().collect();
        let mut rest = code;
        std::iter::from_fn(move || {
            let first = rest.chars().next()?;
            let (kind, length) =
                self.comment(rest).or_else(|| self.string(rest)).unwrap_or_else(|| match first {
                    '0'..='9' => (Kind::Number, number_length(rest)),
                    _ if is_in_word(first) || "#@$".contains(first) => self.word(rest, &keywords),
                    _ => (Kind::Plain, first.len_utf8()),
                });
            let (text, after) = rest.split_at(length);
            rest = after;
            Some((kind, text))
        })
    }

    fn comment(&self, code: &str) -> Option<(Kind, usize)> {
        if let Some((open, close)) = self.block_comment.filter(|(open, _)| code.starts_with(open)) {
            let end = code[open.len()..].find(close).map(|at| open.len() + at + close.len());
            return Some((Kind::Comment, end.unwrap_or(code.len())));
        }
        let is_comment = self.line_comments.iter().any(|open| code.starts_with(open));
        is_comment.then(|| (Kind::Comment, code.find('\n').unwrap_or(code.len())))
    }

    fn string(&self, code: &str) -> Option<(Kind, usize)> {
        let quote = self.quotes.iter().find(|quote| code.starts_with(*quote))?;
        let spans_lines = quote.len() > 1 || *quote == "`";
        let mut letters = code.char_indices().skip(quote.len());
        while let Some((at, letter)) = letters.next() {
            match letter {
                '\\' if !spans_lines => drop(letters.next()),
                '\n' if !spans_lines => return Some((Kind::String, at)),
                _ if code[at..].starts_with(quote) => {
                    return Some((Kind::String, at + quote.len()));
                }
                _ => {}
            }
        }
        Some((Kind::String, code.len()))
    }

    fn word(&self, code: &str, keywords: &foldhash::HashSet<&str>) -> (Kind, usize) {
        let end = code.char_indices().skip(1).find(|(_, c)| !is_in_word(*c));
        let (word, after) = code.split_at(end.map_or(code.len(), |(at, _)| at));
        let lower = word.to_ascii_lowercase();
        let kind = match word.as_bytes() {
            _ if keywords.contains(if self.ignores_case { lower.as_str() } else { word }) => {
                Kind::Keyword
            }
            _ if CONSTANTS.contains(&lower.as_str()) => Kind::Constant,
            [b'#' | b'@' | b'$', _, ..] => Kind::Attribute,
            _ if after.starts_with('(') => Kind::Function,
            [b'A'..=b'Z', ..] if !self.ignores_case => Kind::Type,
            _ => Kind::Plain,
        };
        (kind, word.len())
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn number_length(code: &str) -> usize {
    let continues = |(at, letter): &(usize, char)| {
        is_in_word(*letter)
            || (*letter == '.' && code[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
    };
    code.char_indices().find(|next| !continues(next)).map_or(code.len(), |(at, _)| at)
}
