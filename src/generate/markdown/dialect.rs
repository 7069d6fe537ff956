//! Reads what people write beyond CommonMark: formulas, callouts with titles, bare addresses, and
//! file names with spaces.
//!
//! A first parse finds these in the prose, and most pages have none. In the others, each is masked
//! by as many harmless bytes, so that a second parse cannot mistake it for other markup, and no
//! position changes.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::idioms::{self, Idiom, Meaning};
use super::{Placed, parse};

/// Stands for a space in a link's destination.
const SPACE: &str = "\x7f";
/// The events of a longer page would take too much memory to keep.
const KEPT_BYTES: usize = 1 << 20;

pub struct Dialect<'a> {
    masked: Cow<'a, str>,
    /// In order, and apart from each other.
    idioms: Vec<Idiom>,
    /// The first parse, if there are no idioms.
    kept: Option<Vec<Placed<'a>>>,
}

impl<'a> Dialect<'a> {
    pub fn new(markdown: &'a str) -> Self {
        let (mut finder, mut events) = (idioms::Finder::new(markdown), Vec::new());
        let is_short = markdown.len() <= KEPT_BYTES;
        for (event, range) in parse(markdown) {
            finder.take(&event, range.clone());
            if is_short {
                events.push((event, range));
            }
        }
        let (idioms, mut masked) = (finder.idioms, Cow::from(markdown));
        for Idiom { range, meaning } in &idioms {
            let mask = match meaning {
                // The signs at its ends let emphasis around it open and close as written.
                Meaning::Formula { .. } => format!("${}$", "x".repeat(range.len() - 2)),
                Meaning::Address(_) => "x".repeat(range.len()),
                Meaning::FileName => markdown[range.clone()].replace(' ', SPACE),
                // As a heading, the title ends with its line.
                Meaning::Callout { .. } => format!("#{}", " ".repeat(range.len() - 1)),
            };
            masked.to_mut().replace_range(range.clone(), &mask);
        }
        Self { kept: (is_short && idioms.is_empty()).then_some(events), masked, idioms }
    }

    /// Each event with its range. A callout's first paragraph is its title, and may be empty.
    pub fn events(&self) -> Box<dyn Iterator<Item = Placed<'_>> + '_> {
        if let Some(events) = &self.kept {
            return Box::new(events.iter().cloned());
        }
        let mut parsed = parse(&self.masked);
        let mut unmasker = Unmasker { dialect: self, ready: Vec::new(), is_in_title: false };
        Box::new(std::iter::from_fn(move || {
            if unmasker.ready.is_empty() {
                let (event, range) = parsed.next()?;
                unmasker.take(event, range);
                unmasker.ready.reverse();
            }
            unmasker.ready.pop()
        }))
    }

    /// The idioms that start within `range`.
    fn within(&self, range: &Range<usize>) -> impl Iterator<Item = &Idiom> + use<'_> {
        let (first, end) =
            (self.idioms.partition_point(|it| it.range.start < range.start), range.end);
        self.idioms[first..].iter().take_while(move |it| it.range.start < end)
    }
}

struct Unmasker<'a> {
    dialect: &'a Dialect<'a>,
    ready: Vec<Placed<'a>>,
    is_in_title: bool,
}

impl<'a> Unmasker<'a> {
    fn take(&mut self, mut event: Event<'a>, range: Range<usize>) {
        let first = self.dialect.within(&range).next();
        match (&mut event, first.map(|it| (&it.meaning, it.range.start))) {
            (
                Event::Start(Tag::BlockQuote(open)),
                Some((Meaning::Callout { kind, quote, .. }, _)),
            ) if *quote == range.start => {
                *open = Some(*kind);
            }
            (Event::Start(Tag::Heading { .. }), Some((Meaning::Callout { title, .. }, start)))
                if start == range.start =>
            {
                self.is_in_title = true;
                self.ready.push((Event::Start(Tag::Paragraph), range.clone()));
                let title = title.as_deref().map(|title| (Event::Text(title.into()), range));
                return self.ready.extend(title);
            }
            (Event::End(TagEnd::Heading(_)), _) if self.is_in_title => {
                self.is_in_title = false;
                event = Event::End(TagEnd::Paragraph);
            }
            (Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }), Some(_)) => {
                *dest_url = dest_url.replace(SPACE, " ").into();
            }
            (Event::Text(_), Some(_)) => return self.split(range),
            _ => {}
        }
        self.ready.push((event, range));
    }

    /// Parts a text into its idioms and what lies between them.
    fn split(&mut self, range: Range<usize>) {
        let masked: &'a str = &self.dialect.masked;
        let text = |range: Range<usize>| {
            let text = masked[range.clone()].replace(SPACE, " ");
            (!range.is_empty()).then(|| (Event::Text(text.into()), range))
        };
        let mut from = range.start;
        for idiom in self.dialect.within(&range) {
            let events = match &idiom.meaning {
                Meaning::Formula { tex, is_display: true } => {
                    vec![Event::DisplayMath(tex.as_str().into())]
                }
                Meaning::Formula { tex, .. } => vec![Event::InlineMath(tex.as_str().into())],
                Meaning::Address(url) => link(url).into(),
                Meaning::FileName | Meaning::Callout { .. } => continue,
            };
            self.ready.extend(text(from..idiom.range.start));
            self.ready.extend(events.into_iter().map(|event| (event, idiom.range.clone())));
            from = idiom.range.end.min(range.end);
        }
        self.ready.extend(text(from..range.end));
    }
}

fn link(url: &str) -> [Event<'_>; 3] {
    let (link_type, dest_url) = (LinkType::Autolink, url.into());
    let start = Tag::Link { link_type, dest_url, title: "".into(), id: "".into() };
    [Event::Start(start), Event::Text(url.into()), Event::End(TagEnd::Link)]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const PIECES: &str = r"(\$|\$\$|\\\(|\\\)|\\\[|\\\]|\\|a|é|5|\^|\*|_|`|\||\n|\n\n| |> |- |# |<b>|</b>|\[|\]|\)|&amp;|\[!TIP\]|https://a\.b/|!\[a\]\(a b\.png\)){0,14}";

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_mask_reaches_the_page(markdown in PIECES) {
            let mut html = String::new();
            pulldown_cmark::html::push_html(&mut html, Dialect::new(&markdown).events().map(|it| it.0));
            prop_assert!(!html.contains(['x', '\x7f']), "{html}");
        }
    }
}
