//! What becomes of each block of a public page.

use std::ops::Range;

#[derive(Clone, Default, PartialEq)]
pub enum Fate {
    #[default]
    Kept,
    /// The site's frame, which most pages repeat.
    Frame,
    /// It stands on the public page at this position.
    Teaser(usize),
    /// Only a teaser says it, so it becomes text of the page at this position.
    Moved(usize),
    /// It belongs to the withheld page at this position.
    Secret(usize),
    /// It is kept without these links, which give the titles of withheld pages.
    Cut(Vec<Range<usize>>),
    /// A heading with nothing left below it.
    Emptied,
}

impl Fate {
    pub fn is_kept(&self) -> bool {
        matches!(self, Self::Kept | Self::Cut(_))
    }

    pub fn is_of_another_page(&self) -> bool {
        matches!(self, Self::Teaser(_) | Self::Moved(_) | Self::Secret(_))
    }
}
