//! Makes a [`Text`] of plain text that stands in no page, such as a record's or a PDF's.

use super::span::Span;
use super::writer::Writer;
use crate::html::text::{BlockKind, Text};

#[derive(Default)]
pub struct Composer(Writer);

impl Composer {
    pub fn title(&mut self, text: &str) {
        self.0.start_line(BlockKind::Heading { level: 1, id: None });
        self.0.prose(text);
        self.0.end_line();
    }

    /// A heading that answers can point at. Its words are ours, so they are not searched.
    pub fn landmark(&mut self, text: &str, id: &str) {
        self.0.start_line(BlockKind::Heading { level: 2, id: Some(id.into()) });
        self.0.markup(text);
        self.0.end_line();
    }

    /// Empty lines part paragraphs.
    pub fn paragraphs(&mut self, text: &str) {
        for line in text.lines() {
            if line.trim().is_empty() {
                self.0.end_block();
            } else {
                self.0.prose(line);
                self.0.space();
            }
        }
        self.0.end_block();
    }

    pub fn link(&mut self, label: &str, target: &str) {
        self.0.start_span(Span::link("[", target));
        self.0.prose(label);
        self.0.end_span();
        self.0.end_block();
    }

    pub fn block_count(&self) -> usize {
        self.0.block_count()
    }

    pub fn finish(self) -> Text {
        self.0.finish()
    }
}
