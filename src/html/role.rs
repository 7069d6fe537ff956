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
