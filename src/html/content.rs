//! Finds a page's main content: the nodes that are its own, not the site's.

use super::plain;
use super::role::{Part, Role};
use super::tag::Tag;
use super::tree::{NodeId, Tree, one_line, walk};
use crate::words::letters;

/// The longest sign is an entity with a variation selector.
const SIGN_BYTES: usize = 20;
/// A paragraph with this much text between its links says something of its own.
pub const SENTENCE_BYTES: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    Marked,
    Landmark,
    Guessed,
}

pub struct MainContent<'t, 'a> {
    pub tree: &'t Tree<'a>,
    pub roots: Vec<NodeId>,
    evidence: Evidence,
    /// A header outside the main part that is the page's own.
    pub own_header: Option<NodeId>,
    /// For each node, how much visible text precedes it; navigation does not count.
    text_before: Vec<u32>,
    /// The nodes within the roots that are not left out.
    nodes: Vec<NodeId>,
}

impl<'t, 'a> MainContent<'t, 'a> {
    pub fn find(tree: &'t Tree<'a>) -> Self {
        let mut content = Self {
            tree,
            roots: Vec::new(),
            evidence: Evidence::Marked,
            own_header: None,
            text_before: measure(tree),
            nodes: Vec::new(),
        };
        content.roots = content.outermost(Role::Marked);
        if content.roots.is_empty() {
            content.evidence = Evidence::Landmark;
            content.roots = content.outermost(Role::Main);
            content.roots =
                content.roots.iter().copied().filter(|&root| content.size(root) > 0).collect();
        }
        if content.roots.is_empty() {
            content.evidence = Evidence::Guessed;
            content.roots = vec![0];
            content.list_nodes();
            content.roots = vec![content.likely_main().unwrap_or(0)];
        }
        content.list_nodes();
        if let Some(header) = content.find_own_header() {
            content.own_header = Some(header);
            if !content.roots.iter().any(|&root| tree.subtree(root).contains(&header)) {
                content.roots.insert(0, header);
            }
            content.list_nodes();
        }
        content.add_dialogs();
        content
    }

    /// Themes put the dialogs that the content opens at the end of the body.
    fn add_dialogs(&mut self) {
        let tree = self.tree;
        let count = self.roots.len();
        for panel in tree.panels.iter().filter(|panel| tree.part(panel.node) == Part::Dialog) {
            let is_inside =
                |node| self.roots[..count].iter().any(|&root| tree.subtree(root).contains(&node));
            let is_later =
                self.roots.last().is_some_and(|&last| tree.subtree(last).end <= panel.node);
            let is_shown =
                || tree.ancestors(panel.node).all(|outer| tree.role(outer) != Role::Unseen);
            if is_later && !self.is_marked() && is_inside(panel.control) && is_shown() {
                self.roots.push(panel.node);
            }
        }
        if self.roots.len() > count {
            self.list_nodes();
        }
    }

    /// A header or a banner before the content that holds the only `h1`. The `<title>` starts
    /// with that, or lacks it altogether while the header is no menu.
    fn find_own_header(&self) -> Option<NodeId> {
        let tree = self.tree;
        if self.evidence == Evidence::Marked
            || self.nodes().any(|node| tree.tag(node) == Tag::Heading(1))
        {
            return None;
        }
        let heading =
            tree.all(Tag::Heading(1)).next().filter(|&heading| !self.links_away(heading))?;
        let is_apart = |&outer: &NodeId| match self.roots[0] {
            0 => self.skips(outer),
            main => tree.subtree(outer).end <= main,
        };
        let around = || std::iter::once(heading).chain(tree.ancestors(heading));
        let header = around().filter(is_apart).last()?;
        let title = one_line(&htmlize::unescape(tree.raw_content(tree.all(Tag::Title).next()?)));
        let place = letters(&title).find(&letters(&self.plain_text(heading)));
        let is_menu = || self.within(header).any(|node| tree.tag(node) == Tag::A);
        let is_titled = self.size(heading) > 0 && place.map_or_else(|| !is_menu(), |at| at == 0);
        let is_plain = |outer| tree.role(outer) <= Role::LikelyFrame && tree.tag(outer) != Tag::A;
        // Where the `<title>` goes on with the content's own heading, the `h1` names the site.
        let subheading = self.nodes().find(|&it| tree.tag(it).is_heading() && self.size(it) > 0);
        let names_site = self.evidence == Evidence::Landmark
            && subheading.is_some_and(|it| title.ends_with(&self.plain_text(it)));
        (is_titled && !names_site && around().all(is_plain)).then_some(header)
    }

    fn list_nodes(&mut self) {
        let mut nodes = Vec::with_capacity(self.tree.nodes.len());
        self.roots.iter().for_each(|&root| nodes.extend(self.within(root)));
        self.nodes = nodes;
    }

    pub fn is_marked(&self) -> bool {
        self.evidence == Evidence::Marked
    }

    pub fn is_guessed(&self) -> bool {
        self.evidence == Evidence::Guessed
    }

    /// The amount of text in a node, in bytes.
    pub fn size(&self, node: NodeId) -> usize {
        self.size_of(self.tree.subtree(node))
    }

    pub fn size_of(&self, nodes: std::ops::Range<NodeId>) -> usize {
        (self.text_before[nodes.end] - self.text_before[nodes.start]) as usize
    }

    pub fn total_size(&self) -> usize {
        self.roots.iter().map(|&root| self.size(root)).sum()
    }

    /// Whether an element within the content is left out, with all that it holds.
    #[inline]
    pub fn skips(&self, node: NodeId) -> bool {
        match self.tree.nodes[node].role {
            Role::Unseen | Role::Navigation => true,
            Role::LikelyWidget => !self.wraps_page(node) && !self.is_form_with_prose(node),
            Role::LikelyFrame => {
                self.evidence == Evidence::Guessed
                    && self.own_header != Some(node)
                    && !self.frames_content(node)
            }
            _ => self.tree.tag(node) == Tag::A && self.is_permalink_sign(node),
        }
    }

    /// A booking form may state its terms.
    fn is_form_with_prose(&self, node: NodeId) -> bool {
        let is_prose = |it| self.tree.tag(it) == Tag::P && self.size(it) >= SENTENCE_BYTES;
        self.tree.tag(node) == Tag::Form && self.tree.subtree(node).any(is_prose)
    }

    fn wraps_page(&self, node: NodeId) -> bool {
        let is_title = |inner| matches!(self.tree.tag(inner), Tag::Heading(1 | 2));
        let (size, total) = (self.size(node), self.total_size());
        size * 10 >= total * 9 || (size * 2 > total && self.tree.subtree(node).any(is_title))
    }

    /// Whether something named like a frame is rather a wrapper of, or a part of, the content.
    fn frames_content(&self, node: NodeId) -> bool {
        let tree = self.tree;
        let is_main = |other: NodeId| tree.nodes[other].role == Role::LikelyMain;
        let has_title = || tree.subtree(node).any(|inner| tree.tag(inner) == Tag::Heading(1));
        self.says_something(node)
            || (tree.subtree(node).any(is_main) && self.wraps_page(node))
            || (tree.ancestors(node).any(is_main) && has_title())
    }

    /// A frame is mostly links within the site. A restaurant's menu, the introduction in a
    /// portfolio's header and a paper's row of downloads are not, whatever they are called.
    fn says_something(&self, frame: NodeId) -> bool {
        let tree = self.tree;
        let (mut inward, mut outward) = (0, 0);
        for link in tree.subtree(frame).filter(|&node| tree.tag(node) == Tag::A) {
            let href = tree.raw_attribute(link, "href").unwrap_or_default();
            *if href.contains(&b':') { &mut outward } else { &mut inward } += self.size(link);
        }
        let size = self.size(frame);
        let is_list = matches!(tree.tag(frame), Tag::Ul | Tag::Ol);
        size.saturating_sub(inward + outward) >= SENTENCE_BYTES.max(inward + outward)
            || (inward == 0 && (is_list || tree.attribute_is(frame, "class", "menu")))
    }

    /// The `#`, `¶` or `↩` that links to a place in the same page.
    fn is_permalink_sign(&self, link: NodeId) -> bool {
        let tree = self.tree;
        let is_wordless = |node| {
            tree.tag(node) != Tag::Img
                && !(tree.tag(node) == Tag::Text && tree.text(node).contains(char::is_alphanumeric))
        };
        let is_seen = |node: &NodeId| tree.nodes[*node].role != Role::Unseen;
        (1..=SIGN_BYTES).contains(&self.size(link))
            && walk(tree, link, |node| !is_seen(&node)).all(is_wordless)
            && tree.raw_attribute(link, "href").is_some_and(|href| href.contains(&b'#'))
            && !tree.subtree(link).any(|node| tree.tag(node) == Tag::Code)
    }

    /// `top` and the descendants that are not left out.
    pub fn within(&self, top: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        walk(self.tree, top, |node| self.skips(node))
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.nodes.iter().copied()
    }

    pub fn plain_text(&self, top: NodeId) -> String {
        plain::text(self.tree, top, &|node| self.skips(node))
    }

    fn outermost(&self, role: Role) -> Vec<NodeId> {
        if self.tree.notable().all(|node| self.tree.role(node) != role) {
            return Vec::new();
        }
        let role_of = |node: NodeId| self.tree.nodes[node].role;
        let is_done =
            |node| role_of(node) == Role::Unseen || role_of(self.tree.parent(node)) == role;
        walk(self.tree, 0, is_done).filter(|&node| role_of(node) == role).collect()
    }

    /// The outermost element that is named like a main part and holds most of the text, unless
    /// the page's only title stands before it.
    fn likely_main(&self) -> Option<NodeId> {
        let tree = self.tree;
        let total: usize = self
            .nodes()
            .filter(|&node| tree.tag(node) == Tag::Text)
            .map(|node| self.size(node))
            .sum();
        let is_likely = |&node: &NodeId| {
            tree.nodes[node].role == Role::LikelyMain && self.size(node) * 2 > total
        };
        let main = self.nodes().find(is_likely)?;
        // The title of the only article may link to its own page.
        let mut articles = tree.all(Tag::Article);
        let post = articles.next().filter(|_| articles.next().is_none()).map(|it| tree.subtree(it));
        let has_title = self.within(main).any(|node| {
            tree.tag(node) == Tag::Heading(1)
                && (post.as_ref().is_some_and(|it| it.contains(&node)) || !self.links_away(node))
        });
        has_title.then_some(main)
    }

    pub fn links_away(&self, heading: NodeId) -> bool {
        let leaves = |node| {
            self.tree.raw_attribute(node, "href").is_some_and(|href| !href.starts_with(b"#"))
        };
        self.tree.subtree(heading).any(leaves)
    }
}

fn measure(tree: &Tree) -> Vec<u32> {
    let mut text_before = Vec::with_capacity(tree.nodes.len() + 1);
    let (mut total, mut skipped_until) = (0, 0);
    for (index, node) in tree.nodes.iter().enumerate() {
        text_before.push(total);
        match node.role {
            Role::Unseen | Role::Navigation => {
                skipped_until = skipped_until.max(node.after as usize)
            }
            // A theme may leave its navigation unclosed, or wrap the whole page in it.
            Role::Main | Role::Marked if index < skipped_until => {
                let is_hidden =
                    tree.ancestors(index).any(|outer| tree.nodes[outer].role == Role::Unseen);
                skipped_until = if is_hidden { skipped_until } else { 0 };
            }
            _ if node.tag == Tag::Text && index >= skipped_until => {
                total += tree.bytes(&node.source).trim_ascii().len() as u32;
            }
            _ => {}
        }
    }
    text_before.push(total);
    text_before
}
