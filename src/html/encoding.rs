//! Finds the encoding that a page declares. Nothing is guessed from its bytes.

use encoding_rs::{Encoding, UTF_8};

use super::tag::Tag;
use super::tree::Tree;

/// The encoding of its byte order mark, else of its declaration, else UTF-8.
pub fn of(tree: &Tree) -> &'static Encoding {
    let by_mark = Encoding::for_bom(tree.html).map(|(encoding, _)| encoding);
    by_mark.or_else(|| declared(tree)).unwrap_or(UTF_8)
}

fn declared(tree: &Tree) -> Option<&'static Encoding> {
    let label = |meta| {
        tree.raw_attribute(meta, "charset").or_else(|| {
            let content = tree.raw_attribute(meta, "content")?;
            let at = content.windows(7).position(|word| word.eq_ignore_ascii_case(b"charset"))?;
            tree.attribute_is(meta, "http-equiv", "content-type").then(|| &content[at + 7..])
        })
    };
    let in_xml_declaration =
        || first_label(tree.html.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?);
    // A page that could be read this far is not UTF-16, whatever it says.
    tree.all(Tag::Meta)
        .find_map(|meta| first_label(label(meta)?))
        .or_else(in_xml_declaration)
        .map(Encoding::output_encoding)
}

/// A label may stand in quotes, or before a `;` or the `/` of its tag.
fn first_label(text: &[u8]) -> Option<&'static Encoding> {
    text.split(|byte| b"\"'=;/ ".contains(byte)).find_map(Encoding::for_label)
}

/// The name of the page's encoding, if some of its bytes are not in it.
pub fn broken(tree: &Tree) -> Option<&'static str> {
    let is_valid = tree.utf8.is_some()
        || tree.encoding.decode_without_bom_handling_and_without_replacement(tree.html).is_some();
    (!is_valid).then(|| tree.encoding.name())
}
