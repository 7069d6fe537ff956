//! What part an element plays in its page.

/// In rising order of force: an element has the strongest role that anything gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Content,
    /// Named like a page's main part.
    LikelyMain,
    /// Named like a part of the site's frame. Inside a main landmark, it is left out only if most
    /// pages repeat it.
    LikelyFrame,
    /// Named like a widget; left out unless it holds most of the page.
    LikelyWidget,
    /// A landmark of the site's own.
    Navigation,
    Main,
    /// The owner marked it as the content.
    Marked,
    /// Not shown as text, or marked to be ignored.
    Unseen,
}

/// What an element is for, where that decides how it is read. Of two, the later one counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Plain,
    /// Kept from screen readers, as an icon is.
    Decoration,
    /// Text for screen readers only, which may name an icon.
    Spoken,
    /// What a highlighter puts before a line: its number, or the sign of a diff.
    Gutter,
    /// A drawing, an embed or a field. Its content is no text, but something can stand in for it.
    StandIn,
    /// It may open a hidden element.
    Control,
    Tab,
    /// A placeholder whose text a script takes from an attribute.
    Scripted,
    /// The content of a tab. This part and those below it outlast being hidden.
    Panel,
    Dialog,
    Admonition,
    /// The title of an admonition.
    Title,
    Formula,
    NoteMark,
    /// Named like the line that gives a page's date.
    MetaLine,
    /// A heading that keeps its whole section from search.
    ExcludedSection,
}
