//! Writes Markdown syntax: blocks, their indentation and inline spans.
//!
//! Nothing is written until there is text to go with it, so empty elements leave no trace.
//! `runtime/text/markdown.js` reads this dialect back.

use std::borrow::Cow;
use std::ops::Range;

use super::escape::{copy_line, escape_line_start};
use super::span::Span;
use super::tex;
use crate::html::text::{Block, BlockKind, FIRST_TERM_LEVEL, Text};
use crate::html::tree::{NodeId, find_byte};

/// Lists and quotations that are nested deeper are written at this depth.
const MAX_NESTING: usize = 12;
/// As wide as the longest marker of a list item.
const INDENT: &str = "            ";

/// A list item or a quotation.
struct Container {
    /// What starts its first line, until that is written.
    marker: Option<Cow<'static, str>>,
    /// What starts its other lines.
    indent: &'static str,
}

#[derive(Default)]
pub struct Writer {
    markdown: String,
    blocks: Vec<Block>,
    markup: Vec<Range<u32>>,
    /// The node being written.
    pub node: NodeId,
    /// Set within a heading or a table row, which cannot hold other blocks.
    one_line: Option<BlockKind>,
    in_row: bool,
    containers: Vec<Container>,
    skipped_containers: usize,
    spans: Vec<Span>,
    in_block: bool,
    at_line_start: bool,
    /// Whether the next block follows without an empty line.
    pub tight: bool,
    /// Whether the next block is [at a border](Block::is_at_border).
    pub is_at_border: bool,
    wants_space: bool,
    wants_line_break: bool,
}

impl Writer {
    pub fn with_room_for(text_bytes: usize) -> Self {
        let (markdown, blocks) =
            (String::with_capacity(text_bytes * 3 / 2), Vec::with_capacity(text_bytes / 64));
        Self { markdown, blocks, ..Self::default() }
    }

    pub fn finish(mut self) -> Text {
        self.end_block();
        self.markdown.shrink_to_fit();
        self.blocks.shrink_to_fit();
        self.markup.shrink_to_fit();
        Text { markdown: self.markdown.into(), blocks: self.blocks, markup: self.markup.into() }
    }

    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    pub fn is_on_one_line(&self) -> bool {
        self.one_line.is_some()
    }

    /// It grows whenever anything is written.
    pub fn written(&self) -> usize {
        self.markdown.len()
    }

    /// The character that text written now would touch.
    pub fn touched(&self) -> Option<char> {
        let touches = self.in_block && !self.wants_space && !self.wants_line_break;
        self.markdown.chars().next_back().filter(|_| touches)
    }

    pub fn is_mid_word(&self) -> bool {
        self.touched().is_some_and(char::is_alphanumeric)
    }

    pub fn space(&mut self) {
        self.wants_space = true;
    }

    pub fn line_break(&mut self) {
        if self.is_on_one_line() { self.space() } else { self.wants_line_break = true }
    }

    pub fn end_block(&mut self) {
        if self.is_on_one_line() {
            return self.space();
        }
        if std::mem::take(&mut self.in_block) {
            for index in (0..self.spans.len()).rev() {
                self.write_closing(index);
            }
            if let Some(block) = self.blocks.last_mut() {
                block.range.end = self.markdown.len() as u32;
            }
        }
    }

    pub fn start_line(&mut self, kind: BlockKind) {
        self.end_block();
        self.in_row = kind == BlockKind::Prose;
        self.one_line = Some(kind);
    }

    pub fn end_line(&mut self) {
        (self.one_line, self.in_row) = (None, false);
        self.end_block();
    }

    /// Starts a quotation, or with a `marker` such as `- ` a list item.
    pub fn start_container(&mut self, marker: Option<Cow<'static, str>>) {
        self.end_block();
        if self.containers.len() >= MAX_NESTING || self.is_on_one_line() {
            self.skipped_containers += 1;
            return;
        }
        let indent = marker.as_ref().map_or("> ", |marker| &INDENT[..marker.len()]);
        self.containers.push(Container { marker: marker.or(Some(indent.into())), indent });
    }

    pub fn end_container(&mut self) {
        self.end_block();
        match self.skipped_containers.checked_sub(1) {
            Some(left) => self.skipped_containers = left,
            None => _ = self.containers.pop(),
        }
    }

    /// Opens a span unless one of its kind is open, and says whether it did.
    pub fn start_span(&mut self, span: Span) -> bool {
        let is_new = self.spans.iter().all(|open| open.opening != span.opening);
        if is_new {
            self.spans.push(span);
        }
        is_new
    }

    pub fn end_span(&mut self) {
        self.write_closing(self.spans.len() - 1);
        self.spans.pop();
    }

    fn write_closing(&mut self, index: usize) {
        let span = &mut self.spans[index];
        if !std::mem::take(&mut span.is_written) {
            return;
        }
        let start = self.markdown.len() as u32;
        self.markdown.push_str(&span.closing);
        if span.closing.starts_with(']') {
            self.markup.push(start..self.markdown.len() as u32);
            // A link around several blocks is written around the first.
            span.closing = Cow::default();
        }
    }

    /// Writes prose, folding white space and escaping what Markdown would take for syntax.
    pub fn prose(&mut self, text: &str) {
        let bytes = text.as_bytes();
        let mut position = 0;
        while position < bytes.len() {
            if bytes[position] <= b' ' {
                self.wants_space = true;
                position += 1;
                continue;
            }
            self.prepare();
            if std::mem::take(&mut self.at_line_start) && !self.is_on_one_line() {
                position += escape_line_start(&mut self.markdown, &text[position..]);
            }
            position = copy_line(&mut self.markdown, self.in_row, text, position);
            // `40¹` stays as it is, but the index must not take it for the word `401`.
            if bytes.get(position).is_some_and(|byte| !byte.is_ascii()) {
                let end = self.markdown.len() as u32;
                self.markup.push(end..end);
            }
        }
    }

    /// Writes Markdown syntax as it is.
    pub fn syntax(&mut self, syntax: &str) {
        self.prepare();
        self.at_line_start = false;
        self.markdown.push_str(syntax);
    }

    /// Adds punctuation to the text before it, if there is any.
    pub fn attach(&mut self, sign: &str) {
        if self.in_block {
            self.markdown.push_str(sign);
        }
    }

    /// Writes syntax whose letters and digits are no words of the page's.
    pub fn markup(&mut self, markup: &str) {
        self.syntax(markup);
        let end = self.markdown.len() as u32;
        self.markup.push(end - markup.len() as u32..end);
    }

    pub fn formula(&mut self, source: &str, is_display: bool) {
        self.syntax("");
        tex::write(&mut self.markdown, self.in_row, source, is_display);
    }

    pub fn inline_code(&mut self, code: &str) {
        let fence = match longest_backtick_run(code) {
            0 => Cow::Borrowed("`"),
            run => "`".repeat(run + 1).into(),
        };
        let padding = if fence.len() > 1 { " " } else { "" };
        let code = if self.in_row { code.replace('|', "\\|").into() } else { Cow::Borrowed(code) };
        self.prepare();
        // Two code spans that touch would read as one with a longer fence.
        if self.markdown.ends_with('`') {
            self.markdown.push(' ');
        }
        self.at_line_start = false;
        self.markdown.extend([&*fence, padding, &code, padding, &fence]);
    }

    pub fn code_block(&mut self, language: &str, code: &str) {
        let fence = "`".repeat(longest_backtick_run(code).max(2) + 1);
        self.end_block();
        self.start_block(BlockKind::Code);
        let spans = std::mem::take(&mut self.spans);
        self.markup(&format!("{fence}{language}"));
        for line in code.lines().chain([fence.as_str()]) {
            self.new_line();
            self.markdown.push_str(line);
        }
        self.end_block();
        self.spans = spans;
    }

    /// Writes all that was held back until there was text.
    fn prepare(&mut self) {
        if !self.in_block {
            self.start_block(self.one_line.clone().unwrap_or(BlockKind::Prose));
        } else if self.wants_line_break {
            self.markdown.push_str("  ");
            self.new_line();
        } else if self.wants_space {
            self.markdown.push(' ');
        }
        (self.wants_space, self.wants_line_break) = (false, false);
        for span in
            self.spans.iter_mut().filter(|span| !span.is_written && !span.closing.is_empty())
        {
            if span.opening == "[" && self.markdown.ends_with('!') {
                self.markdown.insert(self.markdown.len() - 1, '\\');
            }
            self.markdown.push_str(span.opening);
            (span.is_written, self.at_line_start) = (true, false);
        }
    }

    fn start_block(&mut self, kind: BlockKind) {
        let start = self.markdown.len() as u32;
        if !std::mem::take(&mut self.tight) && start > 0 {
            let started = self.containers.iter().take_while(|container| container.marker.is_none());
            self.markdown.push('\n');
            self.markdown.extend(started.map(|container| container.indent));
            self.markdown.truncate(self.markdown.trim_end_matches(' ').len());
        }
        if start > 0 {
            self.markdown.push('\n');
        }
        self.indent();
        if let BlockKind::Heading { level: level @ ..FIRST_TERM_LEVEL, .. } = kind {
            self.markdown.push_str(&"###### "[6 - usize::from(level)..]);
        }
        let (range, node) = (start..start, self.node as u32);
        let is_at_border = std::mem::take(&mut self.is_at_border);
        self.blocks.push(Block { range, kind, node, is_peripheral: false, is_at_border });
        (self.in_block, self.wants_space, self.wants_line_break) = (true, false, false);
    }

    fn new_line(&mut self) {
        self.markdown.push('\n');
        self.indent();
    }

    fn indent(&mut self) {
        for container in &mut self.containers {
            let start = self.markdown.len() as u32;
            let marker = container.marker.take();
            self.markdown.push_str(marker.as_deref().unwrap_or(container.indent));
            if marker.is_some_and(|marker| marker.len() > 2) {
                self.markup.push(start..self.markdown.len() as u32);
            }
        }
        self.at_line_start = true;
    }
}

/// `text` as one line of Markdown that reads as that text.
pub fn escape_markdown(text: &str) -> String {
    let mut writer = Writer::default();
    writer.prose(text);
    writer.markdown
}

fn longest_backtick_run(code: &str) -> usize {
    if find_byte(b'`', code.as_bytes()).is_none() {
        return 0;
    }
    code.split(|character| character != '`').map(str::len).max().unwrap_or(0)
}
