//! JSON front matter, and the plain values in Eleventy's `---js`, which is never run.
//!
//! Code is passed over, and the names of the fields that it may set are noted.

use std::ops::Range;

use super::outline::{MAX_DEPTH, Outline, Shape, SyntaxError};
use super::tokens::{Lexeme, Tokens};
use super::{Fields, Value};

type Parsed<T> = Result<(T, Outline), SyntaxError>;

/// The key of a field whose value only running the code could tell, and where that code stands.
/// The key is absent where the code may set any field.
pub(super) type Computed = (Option<String>, Range<usize>);

pub(super) fn parse_json(text: &str, shape: Shape) -> Parsed<Value> {
    let mut reader = Parser::new(text, false)?;
    let root = match reader.tokens.token {
        Lexeme::End => return Ok((Value::Map(Fields::default()), Outline::default())),
        Lexeme::Mark('[') if shape == Shape::Data => {
            reader.list(0).map(|(list, at)| (Value::List(list), at))?
        }
        _ => reader.object(0).map(|(map, at)| (Value::Map(map), at))?,
    };
    reader.tokens.advance()?;
    if reader.tokens.token == Lexeme::End { Ok(root) } else { Err(reader.expected("the end")) }
}

/// The length of the JSON object that `text` opens with.
pub(super) fn object_length(text: &str) -> Result<usize, SyntaxError> {
    let mut reader = Parser::new(text, false)?;
    reader.object(0).map(|_| reader.tokens.range.end)
}

/// Reads variables, as in `const title = "Kiln"`, and an object that stands alone or is exported.
pub(super) fn parse_script(text: &str) -> Parsed<(Fields, Vec<Computed>)> {
    let mut reader = Parser::new(text, true)?;
    let (mut fields, mut outline) = (Fields::default(), Outline::default());
    loop {
        let tokens = &mut reader.tokens;
        match tokens.token {
            Lexeme::End => return Ok(((fields, reader.computed), outline)),
            Lexeme::Word("default" | "exports") => {
                tokens.advance()?;
                tokens.take('=')?;
                let Lexeme::Word(name) = tokens.token else { continue };
                match fields.get(name).and_then(Value::as_map).cloned() {
                    Some(exported) => fields.0.extend(exported.0),
                    // What a function sets shows in its body, but what is imported may set anything.
                    None if ["function", "async"].contains(&name) || tokens.is_parameter() => {}
                    None => reader.computed.push((None, tokens.range.clone())),
                }
            }
            Lexeme::Word("export" | "module" | "const" | "let" | "var")
            | Lexeme::Mark(';' | ',' | '.' | '=' | '(' | ')') => tokens.advance()?,
            Lexeme::Mark('{') => {
                let (more, places) = reader.object(0)?;
                fields.0.extend(more.0);
                outline.children.extend(places.children);
                reader.tokens.advance()?;
            }
            Lexeme::Mark(']' | '}') => return Err(reader.expected("a value")),
            _ => reader.entry('=', &mut fields, &mut outline, 0)?,
        }
    }
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    allows_code: bool,
    computed: Vec<Computed>,
    /// Where the latest code that was passed over starts.
    code_at: Option<Range<usize>>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, allows_code: bool) -> Result<Self, SyntaxError> {
        Ok(Self { tokens: Tokens::new(text)?, allows_code, computed: Vec::new(), code_at: None })
    }

    /// Stops on the closing brace, since what follows it may be Markdown.
    fn object(&mut self, depth: usize) -> Parsed<Fields> {
        let (mut fields, mut outline) = (Fields::default(), Outline::at(self.tokens.range.clone()));
        if !self.tokens.take('{')? {
            return Err(self.expected("`{`"));
        }
        while self.tokens.token != Lexeme::Mark('}') {
            self.entry(':', &mut fields, &mut outline, depth)?;
            self.separator('}')?;
        }
        Ok((fields, outline))
    }

    /// Stops on the closing bracket.
    fn list(&mut self, depth: usize) -> Parsed<Vec<Value>> {
        let (mut items, mut outline) = (Vec::new(), Outline::at(self.tokens.range.clone()));
        self.tokens.advance()?;
        while self.tokens.token != Lexeme::Mark(']') {
            let (item, place) = self.value(depth + 1)?;
            items.push(item);
            outline.add_item(place);
            self.separator(']')?;
        }
        Ok((items, outline))
    }

    fn separator(&mut self, closing: char) -> Result<(), SyntaxError> {
        if self.tokens.take(',')? || self.tokens.token == Lexeme::Mark(closing) {
            return Ok(());
        }
        Err(self.expected(&format!("`,` or `{closing}`")))
    }

    fn entry(
        &mut self,
        assigns: char,
        fields: &mut Fields,
        outline: &mut Outline,
        depth: usize,
    ) -> Result<(), SyntaxError> {
        let key_range = self.tokens.range.clone();
        let key = match &self.tokens.token {
            Lexeme::Word(word) => (*word).to_owned(),
            Lexeme::Text(text) => text.clone(),
            // A spread or a computed key may set any field.
            _ => {
                self.computed.extend((depth == 0).then(|| (None, key_range.clone())));
                return self.skip_code("a key", key_range.start);
            }
        };
        self.tokens.advance()?;
        if !self.tokens.take(assigns)? {
            self.computed.push((Some(key), key_range.clone()));
            return self.skip_code(&format!("`{assigns}`"), key_range.start);
        }
        let (value, place) = self.value(depth + 1)?;
        let code = self.code_at.clone().filter(|code| code.start > key_range.start);
        self.computed.extend(code.map(|code| (Some(key.clone()), code)));
        outline.add_entry(&key, key_range, place);
        fields.0.push((key, value));
        Ok(())
    }

    /// What only running could tell has no value.
    fn value(&mut self, depth: usize) -> Parsed<Value> {
        let range = self.tokens.range.clone();
        if depth > MAX_DEPTH {
            return Err(SyntaxError::too_deep(range.start));
        }
        let single = |value| (value, Outline::at(range.clone()));
        let literal = match &self.tokens.token {
            Lexeme::Mark('{') => Some(self.object(depth).map(|(map, at)| (Value::Map(map), at))?),
            Lexeme::Mark('[') => Some(self.list(depth).map(|(list, at)| (Value::List(list), at))?),
            Lexeme::Text(text) => Some(single(Value::Text(text.clone()))),
            Lexeme::Word(word) => keyword_or_number(word).map(single),
            _ => None,
        };
        if let Some(literal) = literal {
            self.tokens.advance()?;
            if self.ends_expression() || matches!(self.tokens.token, Lexeme::Text(_)) {
                return Ok(literal);
            }
            self.skip_code("`,`", self.tokens.range.start)?;
        } else {
            self.skip_code("a value", range.start)?;
        }
        Ok(single(Value::Null))
    }

    fn ends_expression(&self) -> bool {
        match self.tokens.token {
            Lexeme::End | Lexeme::Mark(',' | ';' | ')' | ']' | '}') => true,
            Lexeme::Word(_) => self.tokens.starts_line(),
            _ => false,
        }
    }

    /// Moves to the end of the expression or statement that began at `start`.
    fn skip_code(&mut self, expected: &str, start: usize) -> Result<(), SyntaxError> {
        let at_start = |tokens: &Tokens| tokens.range.start == start;
        let is_empty = at_start(&self.tokens)
            && self.ends_expression()
            && !matches!(self.tokens.token, Lexeme::Word(_));
        if !self.allows_code || is_empty {
            return Err(self.expected(expected));
        }
        self.code_at = Some(self.tokens.range.clone());
        let mut open = 0_usize;
        while open > 0 || at_start(&self.tokens) || !self.ends_expression() {
            let name = if let Lexeme::Word(word) = self.tokens.token { Some(word) } else { None };
            match self.tokens.token {
                Lexeme::Mark('(' | '[' | '{') => open += 1,
                Lexeme::Mark(')' | ']' | '}') => open = open.saturating_sub(1),
                Lexeme::End => return Err(self.expected("a closing bracket")),
                _ => {}
            }
            let range = self.tokens.range.clone();
            let is_property = self.tokens.text[..range.start].ends_with('.');
            self.tokens.advance()?;
            // Code that reads `data.draft` does not set `draft`.
            if let Some(name) = name
                && !is_property
                && matches!(self.tokens.token, Lexeme::Mark(':' | '=' | ',' | '}'))
            {
                self.computed.push((Some(name.to_owned()), range));
            }
        }
        Ok(())
    }

    fn expected(&self, what: &str) -> SyntaxError {
        SyntaxError::new(
            format!("cannot read these fields: expected {what}"),
            self.tokens.range.clone(),
            "put text in straight quotes and commas between fields: `\"title\": \"Kiln\",`",
        )
    }
}

fn keyword_or_number(word: &str) -> Option<Value> {
    match word {
        "true" => Some(Value::Bool(true)),
        "false" => Some(Value::Bool(false)),
        "null" | "undefined" => Some(Value::Null),
        _ if word.starts_with(char::is_alphabetic) => None,
        _ => word.parse().ok().map(|value| Value::number(value, word)),
    }
}
