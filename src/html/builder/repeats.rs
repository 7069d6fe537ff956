//! Passes over start tags that the page has had before.
//!
//! Most tags repeat an earlier one byte for byte, as a highlighter's `<span class="k">` does. In
//! ordinary markup the same bytes are the same tag, so `lol_html` need read each only once.

use super::{Builder, StartTag};
use crate::html::tag::Tag;
use crate::html::tree::{Attribute, find_byte};

/// `lol_html` sees no end tag for these and holds them all open, so their number is bounded.
const MAX_KNOWN_TAGS: usize = 1 << 15;

impl<'a> Builder<'a> {
    /// Remembers a tag of HTML's own that `lol_html` has read, if ordinary markup follows it.
    pub(super) fn remember(&mut self, start: StartTag<'a>) {
        let is_foreign = self.open.iter().any(|open| matches!(open.tag, Tag::Svg | Tag::Math));
        if self.raw_text.is_none()
            && !is_foreign
            && self.too_deep == 0
            && self.known.len() < MAX_KNOWN_TAGS
        {
            self.markup_at = Some(self.read_to);
            self.known.insert(&self.tree.html[start.at..self.read_to], start);
        }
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
            } else if let Some(known) = self.known.get(&html[token.clone()]).cloned() {
                self.text(self.read_to..start);
                self.repeat(known, token);
            } else {
                break;
            }
            self.read_to = last + 1;
        }
        let resume_at = next(b'<', self.read_to).unwrap_or(html.len());
        self.passed += resume_at - from;
        resume_at
    }

    #[inline]
    fn repeat(&mut self, mut start: StartTag<'a>, token: std::ops::Range<usize>) {
        let (attributes, distance) = (&mut self.tree.attributes, (token.start - start.at) as u32);
        let first = attributes.len() as u32;
        for index in start.attributes {
            let Attribute { name, value } = &attributes[index as usize];
            let [name, value] = [name, value].map(|it| it.start + distance..it.end + distance);
            attributes.push(Attribute { name, value });
        }
        start.attributes = first..attributes.len() as u32;
        self.add_element(&mut start, &token);
        self.open_latest();
    }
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
        <svg><foreignObject><p></p></foreignObject><g/></svg>|<math><mi><b></b></mi></math>|<svg/>|\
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
