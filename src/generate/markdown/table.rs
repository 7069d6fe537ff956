//! Tables, aligned by classes, as a content security policy may forbid `style`.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

/// It may scroll sideways, which keyboards can do only if it takes the focus.
pub const BOX: &str = "<div class=\"table\" tabindex=\"0\">";

/// Where we are in the open table.
#[derive(Default)]
pub struct Table {
    alignments: Vec<Alignment>,
    column: usize,
    is_in_head: bool,
}

impl Table {
    /// The HTML for `event`, if it opens a table or is a cell's start or end.
    pub fn markup(&mut self, event: &Event) -> Option<String> {
        let cell = if self.is_in_head { "th" } else { "td" };
        match event {
            Event::Start(Tag::Table(alignments)) => {
                self.alignments.clone_from(alignments);
                Some(format!("{BOX}<table>"))
            }
            Event::End(TagEnd::Table) => Some("</tbody></table></div>\n".to_owned()),
            Event::Start(row @ (Tag::TableHead | Tag::TableRow)) => {
                (self.column, self.is_in_head) = (0, *row == Tag::TableHead);
                None
            }
            Event::Start(Tag::TableCell) => Some(format!("<{cell}{}>", self.class())),
            Event::End(TagEnd::TableCell) => {
                self.column += 1;
                Some(format!("</{cell}>"))
            }
            _ => None,
        }
    }

    fn class(&self) -> &'static str {
        match self.alignments.get(self.column) {
            Some(Alignment::Left) => " class=\"left\"",
            Some(Alignment::Center) => " class=\"center\"",
            Some(Alignment::Right) => " class=\"right\"",
            _ => "",
        }
    }
}
