//! Finds a page's items: like blocks that each have a title of their own.
//!
//! Few pages can have any, so those pages are parsed a second time, here.
//!
//! 1. `headed` gathers the cards whose title is a heading, and `entries` those without one.
//! 2. `nesting` settles which count where one group lies within another.
//! 3. `standing` drops the groups that are only parts of an article or a manual.
//! 4. `extract` reads each item that is left, with its `date` and the headings `above` it.
//!
//! `selected` finds the items that an owner's selector names, `selector` a selector for those that
//! we found, and `links` the links that may be items.

mod above;
mod candidate;
mod citation;
mod date;
mod entries;
mod extract;
mod headed;
mod links;
mod nesting;
mod selected;
mod selector;
mod standing;
mod title;

pub use extract::Extract;
pub use links::{LabelledLink, LinkPlace, labelled_links};
pub use selected::{FieldSelector, select};
pub use selector::selector_for;
pub use standing::Standing;

use candidate::Group;

use super::content::MainContent;
use super::parse::{Selectors, parse};

/// A page's items, in its order. No two overlap.
pub fn find(html: &[u8], selectors: &Selectors, standing: Standing) -> Vec<Extract> {
    let Ok(tree) = parse(html, selectors) else { return Vec::new() };
    let content = MainContent::find(&tree);
    let (fields, mut groups): (Vec<_>, Vec<_>) =
        headed::groups(&content).into_iter().partition(Group::is_fields);
    let fields = fields.iter().flat_map(|group| &group.members).map(|it| it.title.node).collect();
    groups.extend(entries::groups(&content, &fields).into_iter().filter(|it| !it.is_fields()));
    let groups = standing.admit(&content, nesting::settle(groups));
    let mut members: Vec<_> = groups.into_iter().flat_map(|group| group.members).collect();
    members.sort_by_key(|member| member.nodes.start);
    extract::read(&content, members)
}
