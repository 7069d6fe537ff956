//! Passes over start tags that `lol_html` has read before.
//!
//! Most tags repeat an earlier one byte for byte, as a highlighter's `<span class="k">` or a menu's
//! links do. In ordinary markup the same bytes are the same tag, so each need be parsed only once.

use std::cell::Cell;
use std::ops::Range;

use foldhash::HashMap;

use super::{Builder, StartTag};
use crate::html::tag::Tag;
use crate::html::tree::{Attribute, find_byte, widen};

/// When this many tags are known, all are forgotten. The frequent ones soon come back.
const MAX_KNOWN_TAGS: usize = 3500;
const MAX_TAG_BYTES: usize = 400;
/// `lol_html` misses the end tags that we pass, and so holds every element open. Past this many
/// start tags it gets the whole rest of the page.
const MAX_TAGS_PARSED: usize = 1 << 16;

#[derive(Default)]
pub struct KnownTags {
    by_bytes: HashMap<Box<[u8]>, StartTag>,
    /// With offsets from the start of their tag.
    attributes: Vec<Attribute>,
}

thread_local! {
    /// What this thread's last page left, since the pages of a site share their theme.
    pub static KNOWN_TAGS: Cell<KnownTags> = Cell::default();
}

impl Builder<'_> {
    /// Remembers a tag of HTML's own that `lol_html` has read, if ordinary markup follows it.
    pub(super) fn remember(&mut self, start: StartTag, token: Range<usize>) {
        self.tags_parsed += 1;
        let is_foreign = self.open.iter().any(|open| matches!(open.tag, Tag::Svg | Tag::Math));
        if self.raw_text.is_some()
            || is_foreign
            || self.too_deep > 0
            || self.tags_parsed > MAX_TAGS_PARSED
        {
            return;
        }
        self.markup_at = Some(token.end);
        let KnownTags { by_bytes, attributes } = &mut self.known;
        let bytes = &self.tree.html[token.clone()];
        if bytes.len() > MAX_TAG_BYTES || by_bytes.contains_key(bytes) {
            return;
        }
        if by_bytes.len() >= MAX_KNOWN_TAGS {
            by_bytes.clear();
            attributes.clear();
        }
        let own = &self.tree.attributes[widen(&start.attributes)];
        let kept = append_moved(attributes, own, (token.start as u32).wrapping_neg());
        by_bytes.insert(bytes.into(), StartTag { attributes: kept, ..start });
    }

    /// Reads text, plain end tags and known start tags from `from`, where `lol_html` has stopped.
    /// Returns the place from which `lol_html` has to go on.
    pub fn pass_repeats(&mut self, from: usize) -> usize {
        if self.markup_at != Some(from) {
            return from;
        }
        let html = self.tree.html;
        let next = |byte, from| find_byte(byte, &html[from..]).map(|length| from + length);
        self.open_latest();
        while let Some(start) = next(b'<', self.read_to)
            && let Some(last) = next(b'>', start)
        {
            let token = start..last + 1;
            if let [b'<', b'/', name @ .., b'>'] = &html[token.clone()] {
                if !is_plain_name(name) {
                    break;
                }
                self.text(self.read_to..start);
                self.end_tag(name, token);
            } else if let Some(mut known) = self.known.by_bytes.get(&html[token.clone()]).cloned() {
                let attributes = &self.known.attributes[widen(&known.attributes)];
                known.attributes =
                    append_moved(&mut self.tree.attributes, attributes, start as u32);
                self.text(self.read_to..start);
                self.add_element(&mut known, &token);
                self.open_latest();
            } else {
                break;
            }
            self.read_to = last + 1;
        }
        let resume_at = next(b'<', self.read_to).unwrap_or(html.len());
        self.passed += resume_at - from;
        resume_at
    }
}

/// Appends `attributes` with `distance` added to their offsets, and says where they now are.
#[inline]
fn append_moved(list: &mut Vec<Attribute>, attributes: &[Attribute], distance: u32) -> Range<u32> {
    let moved = |it: &Range<u32>| it.start.wrapping_add(distance)..it.end.wrapping_add(distance);
    let first = list.len() as u32;
    for Attribute { name, value } in attributes {
        list.push(Attribute { name: moved(name), value: moved(value) });
    }
    first..list.len() as u32
}

fn is_plain_name(name: &[u8]) -> bool {
    name.first().is_some_and(u8::is_ascii_alphabetic) && name.iter().all(u8::is_ascii_alphanumeric)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use crate::html::parse::{Selectors, parse};

    /// Markup that changes how later bytes are read, among tags that repeat.
    const PIECES: &str = "<p>|</p>|<b>|</b>|</B>|<div class=nav>|</div>|<span hidden>|</span>|<a href='>'>|\
        </a>|<a title=\"<p>\">|</a x='><b>'>|<br/>|<i/>|<header>|<article>|<span class=ln>|<pre>|</pre>|\
        <table>|<td>|</table>|<form>|</form>|<select>|<template>|</template>|<script>|</script>|\
        <style>|</style>|<title>|</title>|<textarea>|</textarea>|<xmp>|</xmp>|<plaintext>|\
        <svg><i/><g/></svg>|<svg><title><b></b></title></svg>|<svg><![CDATA[<p>]]></svg>|\
        <svg><foreignObject><p></p></foreignObject><g/></svg>|<math><mi><b></b></mi></math>|\
        <!--|-->|<!doctype html>|<?x|</>|</ p>|</3|<|>|<p|\"|'| |text|&amp;";

    proptest! {
        #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_tree_is_the_same_when_lol_html_reads_every_tag(
            kinds in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('|'))), 2..9),
            picks in prop::collection::vec(any::<prop::sample::Index>(), 1..40),
        ) {
            let html: String = picks.iter().map(|pick| *pick.get(&kinds)).collect();
            let tree = |selectors| parse(html.as_bytes(), selectors).map(|it| format!("{:?}", (it.nodes, it.attributes)));
            let unmatched = Selectors { ignore: vec!["x-none".parse().unwrap()], ..Selectors::default() };
            let none = Selectors::default();
            prop_assert_eq!(tree(&none), tree(&unmatched), "{}", html);
        }
    }
}
