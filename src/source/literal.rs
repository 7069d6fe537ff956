//! JSON front matter, and the plain values in Eleventy's `---js`, which is never run.
//!
//! Code is passed over, unless it may decide whether the page is public or what tools there are.

use std::ops::Range;

use super::outline::{MAX_DEPTH, Outline, SyntaxError};
use super::tokens::{Token, Tokens};
use super::{Fields, Value, visibility};

type Parsed<T> = Result<(T, Outline), SyntaxError>;

pub(super) fn parse_json(text: &str) -> Parsed<Fields> {
    let mut reader = Reader { tokens: Tokens::new(text)?, allows_code: false };
    if reader.tokens.token == Token::End {
        return Ok(Default::default());
    }
    let object = reader.object(0)?;
    reader.tokens.advance()?;
    if reader.tokens.token == Token::End { Ok(object) } else { Err(reader.expected("the end")) }
}

/// The length of the JSON object that `text` opens with.
pub(super) fn object_length(text: &str) -> Result<usize, SyntaxError> {
    let mut reader = Reader { tokens: Tokens::new(text)?, allows_code: false };
    reader.object(0).map(|_| reader.tokens.range.end)
}

/// Reads variables, as in `const title = "Kiln"`, and an object that stands alone or is exported.
pub(super) fn parse_script(text: &str) -> Parsed<Fields> {
    let mut reader = Reader { tokens: Tokens::new(text)?, allows_code: true };
    let (mut fields, mut outline) = (Fields::default(), Outline::default());
    loop {
        let tokens = &mut reader.tokens;
        match tokens.token {
            Token::End => return Ok((fields, outline)),
            Token::Word("export" | "default" | "module" | "exports" | "const" | "let" | "var")
            | Token::Mark(';' | ',' | '.' | '=' | '(' | ')') => tokens.advance()?,
            Token::Mark('{') => {
                let (more, places) = reader.object(0)?;
                fields.0.extend(more.0);
                outline.children.extend(places.children);
                reader.tokens.advance()?;
            }
            Token::Mark(']' | '}') => return Err(reader.expected("a value")),
            _ => reader.entry('=', &mut fields, &mut outline, 0)?,
        }
    }
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    allows_code: bool,
}

impl Reader<'_> {
    /// Stops on the closing brace, since what follows it may be Markdown.
    fn object(&mut self, depth: usize) -> Parsed<Fields> {
        let (mut fields, mut outline) = (Fields::default(), Outline::at(self.tokens.range.clone()));
        if !self.tokens.take('{')? {
            return Err(self.expected("`{`"));
        }
        while self.tokens.token != Token::Mark('}') {
            self.entry(':', &mut fields, &mut outline, depth)?;
            self.separator('}')?;
        }
        Ok((fields, outline))
    }

    /// Stops on the closing bracket.
    fn list(&mut self, depth: usize) -> Parsed<Vec<Value>> {
        let (mut items, mut outline) = (Vec::new(), Outline::at(self.tokens.range.clone()));
        self.tokens.advance()?;
        while self.tokens.token != Token::Mark(']') {
            let (item, place) = self.value(depth + 1)?;
            items.push(item);
            outline.add_item(place);
            self.separator(']')?;
        }
        Ok((items, outline))
    }

    fn separator(&mut self, closing: char) -> Result<(), SyntaxError> {
        if self.tokens.take(',')? || self.tokens.token == Token::Mark(closing) {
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
            Token::Word(word) => (*word).to_owned(),
            Token::Text(text) => text.clone(),
            // A spread or a computed key may set any field.
            _ if self.allows_code && depth == 0 => return Err(never_run(key_range)),
            _ => return self.skip_code("a key", key_range.start),
        };
        self.tokens.advance()?;
        if !self.tokens.take(assigns)? {
            if self.allows_code && decides(&key) {
                return Err(never_run(key_range));
            }
            return self.skip_code(&format!("`{assigns}`"), key_range.start);
        }
        let allowed = self.allows_code;
        self.allows_code &= !decides(&key);
        let read = self.value(depth + 1);
        let forbade_code = std::mem::replace(&mut self.allows_code, allowed) != allowed;
        let (value, place) =
            read.map_err(|error| if forbade_code { never_run(error.range) } else { error })?;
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
            Token::Mark('{') => Some(self.object(depth).map(|(map, at)| (Value::Map(map), at))?),
            Token::Mark('[') => Some(self.list(depth).map(|(list, at)| (Value::List(list), at))?),
            Token::Text(text) => Some(single(Value::Text(text.clone()))),
            Token::Word(word) => keyword_or_number(word).map(single),
            _ => None,
        };
        if let Some(literal) = literal {
            self.tokens.advance()?;
            if self.ends_expression() || matches!(self.tokens.token, Token::Text(_)) {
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
            Token::End | Token::Mark(',' | ';' | ')' | ']' | '}') => true,
            Token::Word(_) => self.tokens.starts_line(),
            _ => false,
        }
    }

    /// Moves to the end of the expression or statement that began at `start`.
    fn skip_code(&mut self, expected: &str, start: usize) -> Result<(), SyntaxError> {
        let at_start = |tokens: &Tokens| tokens.range.start == start;
        let is_empty = at_start(&self.tokens)
            && self.ends_expression()
            && !matches!(self.tokens.token, Token::Word(_));
        if !self.allows_code || is_empty {
            return Err(self.expected(expected));
        }
        let mut open = 0_usize;
        while open > 0 || at_start(&self.tokens) || !self.ends_expression() {
            let names_switch = matches!(self.tokens.token, Token::Word(word) if decides(word));
            match self.tokens.token {
                Token::Mark('(' | '[' | '{') => open += 1,
                Token::Mark(')' | ']' | '}') => open = open.saturating_sub(1),
                Token::End => return Err(self.expected("a closing bracket")),
                _ => {}
            }
            let range = self.tokens.range.clone();
            let is_property = self.tokens.text[..range.start].ends_with('.');
            self.tokens.advance()?;
            // Code may read `data.draft`, but not bind or set `draft`.
            if names_switch
                && !is_property
                && matches!(self.tokens.token, Token::Mark(':' | '=' | ',' | '}'))
            {
                return Err(never_run(range));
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

fn decides(key: &str) -> bool {
    visibility::is_switch_key(key) || key.eq_ignore_ascii_case("webmcp")
}

fn never_run(range: Range<usize>) -> SyntaxError {
    SyntaxError::new(
        "this may decide what agents see, but it is code, and front matter is never run",
        range,
        "write a plain value, as in `draft = true` or `draft: true`",
    )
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
