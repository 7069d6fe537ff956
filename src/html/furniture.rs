//! What an element's name and attributes say about whether it is content.

use super::hiding;
use super::names::{self, Meaning};
use super::role::{Part, Role};
use super::scripted;
use super::tag::Tag;
use super::tree::{Collapsed, NodeId, Tree};

/// Gives a new element its role and its part. True if its tag gives none, wherever it stands.
pub fn classify(tree: &mut Tree, node: NodeId) -> bool {
    let (role, part) = by_tag(tree, node);
    let depends_on_place = matches!(tree.tag(node), Tag::Header | Tag::Footer | Tag::Aside);
    let mut signs =
        Signs { tree, node, role, part, sight: Sight::Shown, is_ignored: false, depends_on_place };
    for attribute in tree.attributes_of(node) {
        let (name, value) = (tree.bytes(&attribute.name), tree.bytes(&attribute.value));
        if name.iter().any(u8::is_ascii_uppercase) {
            signs.attribute(&name.to_ascii_lowercase(), value);
        } else {
            signs.attribute(name, value);
        }
    }
    if signs.is_closed_dialog() {
        signs.hide(Sight::Hidden);
    }
    let Signs { mut role, mut part, sight, is_ignored, depends_on_place, .. } = signs;
    if is_ignored {
        role = Role::Unseen;
        part = if part == Part::ExcludedSection { part } else { Part::Plain };
    } else if part == Part::Admonition && role == Role::LikelyFrame {
        role = Role::Content;
    }
    if sight != Sight::Shown {
        tree.collapsed.push(Collapsed { node, role, part });
        role = Role::Unseen;
        if part < Part::Panel {
            let is_seen = sight == Sight::Unspoken && !is_ignored;
            part = if is_seen { Part::Decoration } else { Part::Plain };
        }
    }
    (tree.nodes[node].role, tree.nodes[node].part) = (role, part);
    (role, part) == (Role::Content, Part::Plain) && !depends_on_place
}

/// In rising order of force.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    Shown,
    /// Hidden from screen readers, unless a control opens it.
    Unspoken,
    /// Hidden, unless a control opens it.
    Hidden,
}

fn by_tag(tree: &Tree, node: NodeId) -> (Role, Part) {
    use Tag::*;
    let within = |tags: &[Tag]| tree.ancestors(node).any(|outer| tags.contains(&tree.tag(outer)));
    let within_main =
        || tree.ancestors(node).any(|outer| matches!(tree.role(outer), Role::Main | Role::Marked));
    let role = match tree.tag(node) {
        Noscript | SearchBox | Select | Style | Template | Title => Role::Unseen,
        OtherUnseen | Script | Svg | Textarea => return (Role::Unseen, Part::StandIn),
        Dialog => return (Role::Content, Part::Dialog),
        Math => return (Role::Content, Part::Formula),
        // A button is text where it is a question, a link's label or a word in a sentence.
        Button => {
            let parent = tree.tag(tree.parent(node));
            let is_text = parent.is_heading() || parent == P || within(&[A, Dt]);
            return (if is_text { Role::Content } else { Role::Unseen }, Part::Control);
        }
        Main => Role::Main,
        Nav => Role::Navigation,
        Header if !within(&[Article, Section, Dialog]) && !within_main() => Role::LikelyFrame,
        Footer | Aside if within_main() => Role::LikelyFrame,
        Footer if !within(&[Article, Blockquote, OtherBlock, Section, Dialog]) => Role::Navigation,
        Aside if !within(&[Article]) => Role::LikelyFrame,
        Form => Role::LikelyWidget,
        Article => Role::LikelyMain,
        _ => Role::Content,
    };
    (role, Part::Plain)
}

/// What is known so far of one element. Of all that its attributes say, the strongest counts.
struct Signs<'t> {
    tree: &'t Tree<'t>,
    node: NodeId,
    role: Role,
    part: Part,
    sight: Sight,
    /// Whether the owner keeps it from search.
    is_ignored: bool,
    /// Whether the same tag could mean more in another place.
    depends_on_place: bool,
}

impl Signs<'_> {
    fn add(&mut self, role: Role, part: Part) {
        (self.role, self.part) = (self.role.max(role), self.part.max(part));
    }

    fn hide(&mut self, sight: Sight) {
        // Pages hide these until a script or a style sheet has loaded.
        if !matches!(self.tree.tag(self.node), Tag::Html | Tag::Body) {
            self.sight = self.sight.max(sight);
        }
    }

    /// A dialog's frame may hold another element that calls itself the dialog.
    fn is_closed_dialog(&self) -> bool {
        let Self { tree, node, .. } = *self;
        self.part == Part::Dialog
            && (tree.tag(node) == Tag::Dialog || tree.raw_attribute(node, "role").is_some())
            && tree.raw_attribute(node, "open").is_none()
            && tree.ancestors(node).all(|outer| tree.part(outer) != Part::Dialog)
    }

    fn attribute(&mut self, name: &[u8], value: &[u8]) {
        let tag = self.tree.tag(self.node);
        if scripted::may_hold_text(name) {
            self.depends_on_place = true;
            let following = &self.tree.html[self.tree.nodes[self.node].source.end as usize..];
            if scripted::holds_text(name, value, following) {
                return self.add(Role::Content, Part::Scripted);
            }
        }
        match name {
            b"class" => {
                for class in value.split(u8::is_ascii_whitespace) {
                    if let Some(meaning) = names::meaning(class) {
                        self.class(meaning, value);
                    }
                }
            }
            b"href" if value.starts_with(b"javascript:") => self.add(Role::Content, Part::Control),
            // In a list of tabs, a link that leads nowhere is one.
            b"href" => self.depends_on_place |= value == b"#",
            // Sections and headings take their ids from their own words.
            b"id"
                if matches!(
                    tag,
                    Tag::Div | Tag::Ul | Tag::Ol | Tag::Table | Tag::Cell | Tag::Aside
                ) =>
            {
                if let Some(Meaning::Container(role)) = names::meaning(value) {
                    self.add(role, Part::Plain);
                }
            }
            b"role" => self.aria_role(value),
            b"data-toolmatter-body" | b"data-pagefind-body" => self.add(Role::Marked, Part::Plain),
            b"data-toolmatter-ignore" | b"data-pagefind-ignore" => self.is_ignored = true,
            b"data-search-exclude" => {
                self.is_ignored = true;
                if tag.is_heading() {
                    self.part = Part::ExcludedSection;
                }
            }
            b"hidden" if !value.eq_ignore_ascii_case(b"until-found") => self.hide(Sight::Hidden),
            b"aria-hidden" if value.eq_ignore_ascii_case(b"true") => self.hide(Sight::Unspoken),
            b"style" if !hiding::may_hide(value) => {}
            b"style" if hiding::style_hides(value) => self.hide(Sight::Hidden),
            // Highlighters mark line numbers in no other way than as text that is not to be copied.
            b"style" if tag == Tag::Span && hiding::declares(value, "user-select", "none") => {
                self.class(Meaning::LineNumbers, b"");
            }
            b"data-toggle" | b"data-bs-toggle" if matches!(value, b"tab" | b"pill" | b"list") => {
                self.add(Role::Content, Part::Tab);
            }
            _ if names::names_target(name)
                || names::is_toggle(name)
                || names::is_click_handler(name) =>
            {
                self.add(Role::Content, Part::Control);
            }
            _ => {}
        }
    }

    fn class(&mut self, meaning: Meaning, classes: &[u8]) {
        let (tree, tag) = (self.tree, self.tree.tag(self.node));
        let is_container = tag.is_block() && !tag.is_heading() && tag != Tag::Body;
        match meaning {
            Meaning::Ornament => self.is_ignored = true,
            Meaning::Container(role) if is_container => self.add(role, Part::Plain),
            Meaning::Part(Part::Spoken) => self.add(Role::Unseen, Part::Spoken),
            Meaning::Part(Part::Admonition | Part::Dialog) if !is_container => {}
            Meaning::Part(part) => self.add(Role::Content, part),
            Meaning::Hides if hiding::classes_hide(classes) => self.hide(Sight::Hidden),
            Meaning::LineNumbers => {
                self.depends_on_place = true;
                let is_code = |outer| matches!(tree.tag(outer), Tag::Pre | Tag::Code);
                if tag == Tag::Cell || tree.ancestors(self.node).any(is_code) {
                    self.add(Role::Unseen, Part::Gutter);
                }
            }
            Meaning::Container(_) | Meaning::Hides => {}
        }
    }

    fn aria_role(&mut self, role: &[u8]) {
        match role {
            b"main" => self.add(Role::Main, Part::Plain),
            b"navigation" | b"banner" | b"contentinfo" | b"search" | b"menu" | b"menubar" => {
                self.add(Role::Navigation, Part::Plain);
            }
            b"complementary" => self.add(Role::LikelyFrame, Part::Plain),
            b"tooltip" => self.is_ignored = true,
            b"dialog" | b"alertdialog" => self.add(Role::Content, Part::Dialog),
            b"button" => self.add(Role::Content, Part::Control),
            b"tab" => self.add(Role::Content, Part::Tab),
            b"tabpanel" => self.add(Role::Content, Part::Panel),
            b"doc-noteref" => self.add(Role::Content, Part::NoteMark),
            _ => {}
        }
    }
}
