//! Builds [`Value`]s with serde_yaml, within the limits on size and depth.

use std::cell::{Cell, RefCell};
use std::fmt;

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, IgnoredAny, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

use super::explain;
use crate::fields::outline::{MAX_DEPTH, SyntaxError};
use crate::fields::{Fields, Value};

/// The value of `text`, and the first tag in it.
pub(super) fn read(text: &str, limit: usize) -> Result<(Value, Option<String>), SyntaxError> {
    let longest_number = text.split(|c: char| !c.is_ascii_hexdigit()).map(str::len).max();
    let state = Expansion {
        limit,
        // serde_yaml does not say how long a number was, and aliases can repeat a long one.
        number_bytes: longest_number.filter(|length| *length > 64).unwrap_or(0),
        has_prefixes: (text.as_bytes().windows(2))
            .any(|pair| matches!(pair, [b'+', b'0'..=b'9'] | [b'0', b'x' | b'o' | b'b'])),
        ..Expansion::default()
    };
    let document = || serde_yaml::Deserializer::from_str(text);
    let failure =
        |error| state.refusal.take().unwrap_or_else(|| explain::error(text, &error, limit));
    let reader = ValueSeed { text, state: &state, depth: 0, in_declaration: false };
    let mut value = reader.deserialize(document()).map_err(failure)?;
    if state.needs_spelling.get() {
        Spelling(&mut value).deserialize(document()).map_err(failure)?;
    }
    Ok((value, state.first_tag.take()))
}

#[derive(Default)]
struct Expansion {
    bytes: Cell<usize>,
    limit: usize,
    number_bytes: usize,
    /// Whether the text may have a whole number such as `+49` or `0x1F`.
    has_prefixes: bool,
    /// Whether a number may be spelt otherwise than its value is.
    needs_spelling: Cell<bool>,
    first_tag: RefCell<Option<String>>,
    refusal: RefCell<Option<SyntaxError>>,
}

#[derive(Clone, Copy)]
struct ValueSeed<'a> {
    text: &'a str,
    state: &'a Expansion,
    depth: usize,
    in_declaration: bool,
}

impl ValueSeed<'_> {
    fn refuse<T, E: de::Error>(self, error: SyntaxError) -> Result<T, E> {
        self.state.refusal.replace(Some(error));
        Err(E::custom("refused"))
    }

    fn count<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.state.bytes.set(self.state.bytes.get() + bytes);
        if self.state.bytes.get() > self.state.limit {
            return self.refuse(SyntaxError::too_large(
                "with aliases expanded, these fields are",
                self.state.limit,
            ));
        }
        Ok(())
    }

    fn number<E: de::Error>(self, value: f64) -> Result<Value, E> {
        if self.state.has_prefixes || !(1.0..1e15).contains(&value.abs()) {
            self.state.needs_spelling.set(true);
        }
        self.count(self.state.number_bytes).map(|()| Value::number(value, value.to_string()))
    }

    fn inside(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for ValueSeed<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.depth > MAX_DEPTH {
            return self.refuse(SyntaxError::too_deep(0));
        }
        self.count(1)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueSeed<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Value, E> {
        self.number(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Value, E> {
        self.number(value as f64)
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<Value, E> {
        self.number(value as f64)
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<Value, E> {
        self.number(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Value, E> {
        self.state.needs_spelling.set(true);
        self.number(value)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.count(text.len()).map(|()| Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element_seed(self.inside()).transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = map.next_key_seed(self.inside())? {
            let key = match key {
                Value::Text(key) => key,
                other => other.as_text().unwrap_or_default().to_owned(),
            };
            let in_declaration = self.in_declaration || key.eq_ignore_ascii_case("webmcp");
            entries.push((key, map.next_value_seed(Self { in_declaration, ..self.inside() })?));
        }
        Ok(Value::Map(Fields(entries)))
    }

    /// A tagged value. Other generators have tags of their own, but declarations have none.
    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Value, A::Error> {
        let (tag, value): (String, _) = tagged.variant()?;
        if self.in_declaration {
            return self.refuse(explain::tag(self.text, &tag));
        }
        self.count(tag.len())?;
        self.state.first_tag.borrow_mut().get_or_insert(tag);
        value.newtype_variant_seed(self)
    }
}

/// Goes over the text again and gives each number its spelling, such as `3.10`. serde_yaml tells
/// that only when asked for a string, and the first reading showed where to ask.
struct Spelling<'a>(&'a mut Value);

impl<'de> DeserializeSeed<'de> for Spelling<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.0 {
            Value::Number { .. } => deserializer.deserialize_str(self),
            Value::List(_) => deserializer.deserialize_seq(self),
            Value::Map(_) => deserializer.deserialize_map(self),
            _ => deserializer.deserialize_ignored_any(IgnoredAny).map(drop),
        }
    }
}

impl<'de> Visitor<'de> for Spelling<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the value that was read before")
    }

    fn visit_str<E>(self, typed: &str) -> Result<(), E> {
        if let Value::Number { text, .. } = self.0 {
            typed.clone_into(text);
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Value::List(items) = self.0 else { return Ok(()) };
        items.iter_mut().try_for_each(|item| list.next_element_seed(Spelling(item)).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Value::Map(fields) = self.0 else { return Ok(()) };
        fields.0.iter_mut().try_for_each(|(_, value)| {
            map.next_key::<IgnoredAny>()?;
            map.next_value_seed(Spelling(value))
        })
    }
}
