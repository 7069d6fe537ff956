//! The HTML specification's categories of elements, which decide how they nest.

use crate::html::tag::Tag;

/// In rising order of strength. A tag closes no element that lies outside a strong enough one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Inline,
    /// It continues past the end of its parent, until its own end tag.
    Formatting,
    Dialog,
    Division,
    Button,
    Block,
    List,
    Select,
    Object,
    Column,
    Cell,
    Row,
    Rows,
    FormAroundRows,
    Table,
    Template,
}

/// An inline element's end tag stops at this kind, which the specification calls "special".
pub const SPECIAL: Kind = Kind::Division;
/// A block's end tag stops at this kind, which bounds what the specification calls its "scope".
pub const SCOPE: Kind = Kind::Select;

impl Kind {
    pub fn of(tag: Tag, name: &[u8]) -> Self {
        use Tag::*;
        match (tag, name) {
            (Span | Body | Legend, _) => Self::Inline,
            (A | Em | Strong, _) => Self::Formatting,
            (Div | P, _) | (_, b"address") => Self::Division,
            (Button, _) => Self::Button,
            (Ol | Ul, _) => Self::List,
            (Select, _) => Self::Select,
            (Cell, _) | (_, b"caption") => Self::Cell,
            (Tr, _) => Self::Row,
            (Table, _) => Self::Table,
            (Template, _) => Self::Template,
            (_, b"big" | b"code" | b"font" | b"s" | b"small") => Self::Formatting,
            (_, b"nobr" | b"strike" | b"tt" | b"u") => Self::Formatting,
            (Dialog, _) => Self::Dialog,
            (_, b"foreignobject" | b"marquee" | b"object") => Self::Object,
            (_, b"col" | b"colgroup") => Self::Column,
            (_, b"tbody" | b"tfoot" | b"thead") => Self::Rows,
            _ if name.iter().any(u8::is_ascii_uppercase) => {
                Self::of(tag, &name.to_ascii_lowercase())
            }
            _ if tag.is_block() => Self::Block,
            _ => Self::Inline,
        }
    }

    pub fn bounds_formatting(self) -> bool {
        matches!(self, Self::Object | Self::Cell | Self::Template)
    }

    pub fn holds_table_parts(self) -> bool {
        (Self::Row..=Self::Table).contains(&self)
    }
}
