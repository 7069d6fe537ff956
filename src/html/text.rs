//! A page's content as Markdown. The same text is indexed, excerpted and read.

use std::ops::Range;
use std::sync::Arc;

use super::tree::{NodeId, widen};

/// A term of a definition list that has an id counts as a heading below `h6`.
pub const FIRST_TERM_LEVEL: u8 = 7;
pub const LOWEST_LEVEL: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Prose,
    Code,
    Heading { level: u8, id: Option<Box<str>> },
}

/// A paragraph, heading, list item, table row or code block.
#[derive(Clone, Debug)]
pub struct Block {
    /// Its Markdown, from the line breaks that set it off from the block before.
    pub(super) range: Range<u32>,
    pub kind: BlockKind,
    /// The node that its text starts in.
    pub(super) node: u32,
    /// Whether it may be part of the site's frame, which only other pages can show.
    pub is_peripheral: bool,
    /// Whether an entry of a list, such as a card, starts or ends right before it.
    pub is_at_border: bool,
}

/// A link in a block.
pub struct Link<'a> {
    /// From its `[` to its `)`.
    pub whole: Range<usize>,
    pub label: Range<usize>,
    pub target: &'a str,
}

#[derive(Debug, Default)]
pub struct Text {
    pub(super) markdown: Arc<String>,
    pub(super) blocks: Vec<Block>,
    /// The stretches that look like words and are not: link targets, item numbers, fence labels.
    pub(super) markup: Arc<Vec<Range<u32>>>,
}

impl Block {
    pub fn heading_level(&self) -> Option<u8> {
        if let BlockKind::Heading { level, .. } = self.kind { Some(level) } else { None }
    }

    pub fn node(&self) -> NodeId {
        self.node as usize
    }

    pub fn range(&self) -> Range<usize> {
        widen(&self.range)
    }
}

impl Text {
    /// The Markdown of all blocks, removed ones too. Ranges refer to this.
    pub fn source(&self) -> &str {
        &self.markdown
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The indices of the blocks that start in these nodes.
    pub fn blocks_in(&self, nodes: &Range<NodeId>) -> Range<usize> {
        let before = |node| self.blocks.partition_point(|block| (block.node as usize) < node);
        before(nodes.start)..before(nodes.end)
    }

    /// The same text with only the blocks whose index `keeps` accepts.
    pub fn only(&self, keeps: impl Fn(usize) -> bool) -> Self {
        let kept = self.blocks.iter().enumerate().filter(|(index, _)| keeps(*index));
        let blocks = kept.map(|(_, block)| block.clone()).collect();
        Self { markdown: self.markdown.clone(), blocks, markup: self.markup.clone() }
    }

    /// Puts a `block` of the text `from` at the position `at`, with an ellipsis for each of `cuts`.
    pub fn insert(&mut self, at: usize, from: &Self, block: &Block, cuts: &[Range<usize>]) {
        self.splice(at, from, block, cuts, "…");
    }

    fn splice(&mut self, at: usize, from: &Self, block: &Block, cuts: &[Range<usize>], gap: &str) {
        // A page's first block has no line breaks before it, so it needs some once it is second.
        if at == 0 && self.blocks.first().is_some_and(|first| first.range.start == 0) {
            let (own, first) = (self.only(|_| false), self.blocks.remove(0));
            self.splice(0, &own, &first, &[], "");
        }
        let (markdown, markup) =
            (Arc::make_mut(&mut self.markdown), Arc::make_mut(&mut self.markup));
        let (start, range) = (markdown.len() as u32, block.range());
        if !from.markdown[range.clone()].starts_with('\n') {
            markdown.push_str("\n\n");
        }
        let mut kept_from = range.start;
        for cut in cuts.iter().chain([&(range.end..range.end)]) {
            let moved = |at: usize| (at - kept_from + markdown.len()) as u32;
            markup.extend(
                from.markup_in(kept_from..cut.start)
                    .map(|it| moved(it.start.max(kept_from))..moved(it.end)),
            );
            markdown.push_str(&from.markdown[kept_from..cut.start]);
            markdown.extend((!cut.is_empty()).then_some(gap));
            kept_from = cut.end;
        }
        self.blocks.insert(at, Block { range: start..markdown.len() as u32, ..block.clone() });
    }

    /// Puts back `blocks` that [`only`](Self::only) has left out, and gives their positions.
    pub fn restore(&mut self, blocks: &[&Block]) -> Vec<usize> {
        let mut kept = std::mem::take(&mut self.blocks).into_iter().peekable();
        let restore = |&block: &&Block| {
            self.blocks.extend(std::iter::from_fn(|| kept.next_if(|it| it.node <= block.node)));
            self.blocks.push(block.clone());
            self.blocks.len() - 1
        };
        let positions = blocks.iter().map(restore).collect();
        self.blocks.extend(kept);
        positions
    }

    /// As [`insert`](Self::insert), for a block of another page, whose node means nothing here.
    /// Nothing takes the place of its `cuts`.
    pub fn adopt(&mut self, at: usize, from: &Self, block: &Block, cuts: &[Range<usize>]) {
        let node = at.checked_sub(1).map_or(0, |before| self.blocks[before].node);
        // Here it is a paragraph, whatever list or table it stood in.
        let whole = &from.markdown[block.range()];
        let bare = whole.trim_start().trim_prefix("- ").trim_prefix("| ").trim_suffix(" |");
        let bare = from.markdown.substr_range(bare).filter(|_| block.kind == BlockKind::Prose);
        let Range { start, end } = bare.map_or(block.range(), Into::into);
        let within = |cut: &Range<usize>| cut.start.clamp(start, end)..cut.end.clamp(start, end);
        let block = Block { node, range: start as u32..end as u32, ..block.clone() };
        self.splice(at, from, &block, &Vec::from_iter(cuts.iter().map(within)), "");
    }

    /// The links of a block in order, without its images.
    pub fn links(&self, block: &Block) -> impl Iterator<Item = Link<'_>> {
        let start = block.range().start;
        self.markup_in(block.range()).filter_map(move |end| {
            let target = self.markdown[end.clone()].strip_circumfix("](", ')')?;
            let bytes = self.markdown.as_bytes();
            let brackets = memchr::memrchr2_iter(b'[', b']', &bytes[start..end.start]);
            let mut depth = 1;
            let opening = brackets.map(|at| start + at).find(|&at| {
                if !bytes[..at].ends_with(b"\\") {
                    depth += if bytes[at] == b']' { 1 } else { -1 };
                }
                depth == 0
            })?;
            let is_image = bytes[..opening].ends_with(b"!") && !bytes[..opening].ends_with(b"\\!");
            (!is_image).then_some(Link {
                whole: opening..end.end,
                label: opening + 1..end.start,
                target,
            })
        })
    }

    fn markup_in(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let first = self.markup.partition_point(|markup| markup.end as usize <= range.start);
        self.markup[first..].iter().map(widen).take_while(move |markup| markup.start < range.end)
    }

    pub fn to_markdown(&self) -> String {
        let mut markdown = String::with_capacity(self.markdown.len());
        for block in &self.blocks {
            let text = &self.markdown[block.range()];
            markdown.push_str(if markdown.is_empty() { text.trim_start() } else { text });
        }
        markdown
    }

    /// The stretches of `range` that a visitor reads.
    pub fn readable(&self, range: Range<usize>) -> impl Iterator<Item = &str> {
        let markup = self.markup_in(range.clone());
        let mut from = range.start;
        markup.chain(std::iter::once(range.end..range.end)).filter_map(move |markup| {
            let stretch = self.markdown.get(from..markup.start);
            from = markup.end;
            stretch.filter(|stretch| !stretch.is_empty())
        })
    }

    /// The words of a stretch on one line, without Markdown's signs.
    pub fn plain(&self, range: Range<usize>) -> String {
        let text: String = self.readable(range).collect();
        let (mut plain, mut signs) =
            (String::new(), text.trim_start_matches(['\n', '#', '>', ' ']).chars());
        while let Some(sign) = signs.next() {
            match sign {
                '\\' => plain.extend(signs.next()),
                '!' if signs.as_str().starts_with('[') => {}
                '[' | '*' | '`' => {}
                _ => plain.push(sign),
            }
        }
        super::tree::one_line(&plain)
    }

    /// The first words of a block, to name it in a message.
    pub fn opening(&self, block: &Block) -> String {
        const CHARS: usize = 60;
        self.plain(block.range()).chars().take(CHARS).collect()
    }

    /// The [`letters`](Self::letters) of all of it.
    pub fn all_letters(&self) -> String {
        self.letters(0..self.markdown.len())
    }

    /// The letters and digits of a stretch in lower case, to compare it with a title.
    pub fn letters(&self, range: Range<usize>) -> String {
        crate::words::letters_of(self.readable(range))
    }

    pub fn mark_border(&mut self, block: usize) {
        self.blocks.get_mut(block).into_iter().for_each(|block| block.is_at_border = true);
    }

    pub(super) fn mark_peripheral(&mut self, blocks: Range<usize>) {
        self.blocks[blocks].iter_mut().for_each(|block| block.is_peripheral = true);
    }
}
