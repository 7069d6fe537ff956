//! Which elements a tag closes, by the rules of the HTML specification. Browsers also move nodes
//! that they have placed. We never do, so text that they move out of a hidden element stays hidden.

use super::kind::{Kind, SCOPE, SPECIAL};
use super::{Builder, Open};
use crate::html::role::Role;
use crate::html::tag::Tag;
use crate::html::tree::NodeId;

/// Every piece of text may reopen all unclosed formatting, so its amount is bounded.
const MAX_FORMATTING: usize = 12;

impl<'a> Builder<'a> {
    /// Closes what a start tag implies the end of. False if browsers give that tag no content.
    pub(super) fn make_room(&mut self, tag: Tag, kind: Kind) -> bool {
        match tag {
            Tag::Span => {}
            _ if (Kind::Column..Kind::Table).contains(&kind) => {
                return self.fit_in_table(tag, kind);
            }
            _ if tag.fits_head() => return true,
            Tag::Form if self.form.is_some() => return false,
            Tag::Form if self.is_between_cells() => return true,
            Tag::Li => self.close(|open| open == Tag::Li, Kind::Button),
            Tag::Dd | Tag::Dt => self.close(|open| matches!(open, Tag::Dd | Tag::Dt), Kind::Button),
            Tag::Button => self.close(|open| open == Tag::Button, SCOPE),
            Tag::Input => self.close(|open| open == Tag::Select, SCOPE),
            Tag::Table if self.is_between_cells() => self.close(|open| open == tag, Kind::Table),
            Tag::A => self.end_earlier_link(),
            _ => {}
        }
        if tag != Tag::Input {
            self.note_content();
        }
        match kind {
            // Without a doctype, a table may stand in a paragraph.
            Kind::Table if self.tree.doctype_end.is_none() => {}
            Kind::Dialog | Kind::Division | Kind::Block | Kind::List | Kind::Table => {
                self.close(|open| open == Tag::P, SPECIAL);
                self.close(|open| tag.is_heading() && open.is_heading(), Kind::Inline);
            }
            _ => self.reopen_formatting(),
        }
        true
    }

    /// Makes room for a part of a table. A cell implies its row, and a row implies its `tbody`.
    fn fit_in_table(&mut self, tag: Tag, kind: Kind) -> bool {
        let needs_rows = matches!(tag, Tag::Cell | Tag::Tr);
        let holds = |open: &Open| open.kind > if needs_rows { kind } else { Kind::Rows };
        let Some(depth) = self.find(holds, Kind::Table) else { return false };
        self.close_from(depth + 1);
        if needs_rows && self.open[depth].kind > Kind::Rows {
            let (tag, holder) = (Tag::OtherBlock, self.current());
            self.open.push(Open { tag, kind: Kind::Rows, name: b"tbody", node: 0, holder });
        }
        if tag == Tag::Cell && self.open[depth].kind > Kind::Row {
            let node = self.push(Tag::Tr, 0..0, 0..0);
            self.open.push(Open { tag: Tag::Tr, kind: Kind::Row, name: b"tr", node, holder: node });
        }
        kind != Kind::Column
    }

    /// Content between cells has no column, so the tables around it are read as plain blocks.
    #[inline]
    pub(super) fn note_content(&mut self) {
        if self.current_kind().holds_table_parts() {
            for table in self.open.iter().filter(|open| open.tag == Tag::Table) {
                self.tree.nodes[table.holder].tag = Tag::OtherBlock;
            }
        }
    }

    fn is_between_cells(&self) -> bool {
        self.find(|open| open.kind.holds_table_parts(), Kind::Cell).is_some()
    }

    pub(super) fn start_element(&mut self, mut new: Open<'a>) {
        if new.kind == Kind::Formatting && self.unclosed.len() >= 3 {
            self.limit_formatting(new);
        }
        if new.kind == Kind::Formatting || new.kind.bounds_formatting() {
            self.unclosed.push(new);
        }
        if new.tag == Tag::Form && !self.is_in(Tag::Template) {
            self.form = Some(new.node);
        }
        // Browsers leave a form between cells empty, but give it the controls that follow. So it
        // stands in for the part of the table around it, unless it would hide that part.
        if new.tag == Tag::Form && self.is_between_cells() {
            new.kind = self.current_kind().min(Kind::FormAroundRows);
            if !new.kind.holds_table_parts() || self.role(new.node) == Role::Unseen {
                return;
            }
        }
        self.open.push(new);
    }

    /// Takes the usual end tag, which ends the innermost element and nothing else. False for any other.
    #[inline]
    pub(super) fn end_innermost(&mut self, name: &[u8], end: usize) -> bool {
        let Some(&Open { tag, kind, name: own, node, holder }) = self.open.last() else {
            return false;
        };
        if kind >= SCOPE || matches!(tag, Tag::Form | Tag::Body | Tag::Html) || !own.iter().eq(name)
        {
            return false;
        }
        if kind != Kind::Formatting {
            self.tree.nodes[node].closed_at = (end as u32).try_into().ok();
        } else if self.unclosed.pop_if(|open| open.node == node).is_none() {
            return false;
        }
        self.open.pop();
        self.end_nodes(holder);
        true
    }

    /// Closes what an end tag ends. The tag reaches to the byte before `end`.
    pub(super) fn end_element(&mut self, tag: Tag, name: &[u8], end: usize) {
        let kind = Kind::of(tag, name);
        let is_named = |open: &Open| {
            open.name.eq_ignore_ascii_case(name) || (tag.is_heading() && open.tag.is_heading())
        };
        let listed = if kind == Kind::Formatting { self.formatting() } else { &[] };
        if let Some(&ended) = listed.iter().rfind(|open| is_named(open)) {
            return self.end_formatting(ended);
        }
        let bound = match tag {
            Tag::Form if !self.is_in(Tag::Template) => return self.end_form(),
            Tag::Template | Tag::Svg => Kind::Template,
            Tag::Li => Kind::List,
            _ if tag == Tag::P || kind <= Kind::Formatting => SPECIAL,
            _ if kind >= Kind::Column => Kind::Table,
            _ => SCOPE,
        };
        let Some(depth) = self.find(is_named, bound) else { return };
        self.tree.nodes[self.open[depth].node].closed_at = (end as u32).try_into().ok();
        // Whatever its kind, an element that bounds formatting ends as a cell does.
        if kind.bounds_formatting() {
            self.open[depth].kind = Kind::Cell;
        }
        self.close_from(depth);
    }

    /// Paragraphs and items end with their form. Other elements stay open, and stay inside it.
    fn end_form(&mut self) {
        let form = self.form.take();
        let Some(depth) = self.find(|open| Some(open.node) == form, SCOPE) else { return };
        let stays = |open: &Open| !matches!(open.tag, Tag::P | Tag::Li | Tag::Dd | Tag::Dt);
        if !self.is_between_cells() {
            self.close_from(self.open.iter().rposition(stays).unwrap_or(depth) + 1);
        }
        let last = self.current();
        self.open.remove(depth);
        self.end_nodes(last);
    }

    fn end_earlier_link(&mut self) {
        let link = self.formatting().iter().rfind(|open| open.tag == Tag::A).copied();
        if let Some(link) = link.filter(|_| !self.is_in(Tag::Svg)) {
            self.end_formatting(link);
            self.forget(link);
            self.open.retain(|open| open.node != link.node);
        }
    }

    /// The specification's "adoption agency": up to seven blocks in `ended` continue outside it,
    /// each with the formatting among the three elements around it.
    fn end_formatting(&mut self, ended: Open) {
        let Some(depth) = self.depth_of(ended) else { return self.forget(ended) };
        let inner = self.open[depth + 1..].to_vec();
        let mut blocks = inner.iter().filter(|open| open.kind >= SPECIAL).enumerate();
        if blocks.any(|(count, block)| count == 7 || block.kind >= SCOPE) {
            return;
        }
        self.close_from(depth);
        self.forget(ended);
        for (index, &open) in inner.iter().enumerate() {
            let is_listed = self.formatting().iter().any(|listed| listed.node == open.node);
            match inner[index..].iter().position(|open| open.kind >= SPECIAL) {
                Some(0) => self.reopen(open),
                Some(1..=3) if is_listed => self.reopen(open),
                Some(_) => self.forget(open),
                None => break,
            }
        }
    }

    /// The formatting without an end tag so far, since the last element that bounds formatting.
    fn formatting(&self) -> &[Open<'a>] {
        self.unclosed.rsplit(|open| open.kind.bounds_formatting()).next().unwrap_or_default()
    }

    /// Browsers remember only the last three formatting elements with equal start tags.
    fn limit_formatting(&mut self, new: Open) {
        let start_tag = |open: &Open| self.tree.bytes(&self.tree.nodes[open.node].source);
        let listed = self.formatting();
        let third = listed.iter().rev().filter(|open| start_tag(open) == start_tag(&new)).nth(2);
        let weakest = listed.iter().min_by_key(|open| self.role(open.node));
        if let Some(&dropped) = third.or(weakest.filter(|_| listed.len() >= MAX_FORMATTING)) {
            self.forget(dropped);
        }
    }

    fn forget(&mut self, element: Open) {
        let back = self.formatting().iter().rev().position(|open| open.node == element.node);
        back.map(|back| self.unclosed.remove(self.unclosed.len() - 1 - back));
    }

    #[inline]
    pub(super) fn reopen_formatting(&mut self) {
        if self.unclosed.last().is_some_and(|open| open.kind == Kind::Formatting) {
            self.reopen_closed_formatting();
        }
    }

    fn reopen_closed_formatting(&mut self) {
        let is_closed = |open: Open| open.kind == Kind::Formatting && self.depth_of(open).is_none();
        let closed = self.unclosed.iter().rev().take_while(|open| is_closed(**open)).count();
        for index in self.unclosed.len() - closed..self.unclosed.len() {
            self.reopen(self.unclosed[index]);
        }
    }

    /// Formatting gets a new node only for its role, so a stray `<a>` does not link a whole page.
    fn reopen(&mut self, open: Open<'a>) {
        let (role, mut holder) = (self.role(open.node), self.current());
        if open.kind >= SPECIAL || role > self.role(holder) {
            holder = self.push(open.tag, self.tree.nodes[open.node].source.clone(), 0..0);
            self.tree.nodes[holder].role = role;
        }
        self.open.push(Open { holder, ..open });
    }

    fn is_in(&self, tag: Tag) -> bool {
        self.open.iter().any(|open| open.tag == tag)
    }

    fn depth_of(&self, element: Open) -> Option<usize> {
        self.open.iter().rposition(|open| open.node == element.node)
    }

    /// The depth of the innermost `wanted` element, unless one as strong as `bound` is nearer.
    fn find(&self, wanted: impl Fn(&Open) -> bool, bound: Kind) -> Option<usize> {
        let depth = self.open.iter().rposition(|open| open.kind >= bound || wanted(open))?;
        wanted(&self.open[depth]).then_some(depth)
    }

    fn close(&mut self, wanted: impl Fn(Tag) -> bool, bound: Kind) {
        if let Some(depth) = self.find(|open| wanted(open.tag), bound) {
            self.close_from(depth);
        }
    }

    pub(super) fn close_from(&mut self, depth: usize) {
        let last = self.current();
        if self.open.drain(depth..).any(|open| open.kind == Kind::Cell) {
            self.unclosed.truncate(self.unclosed.len().saturating_sub(self.formatting().len() + 1));
        }
        self.end_nodes(last);
    }

    /// Ends `node` and those of its ancestors that no longer take content.
    #[inline]
    fn end_nodes(&mut self, mut node: NodeId) {
        while node != self.current() {
            self.tree.nodes[node].after = self.tree.nodes.len() as u32;
            node = self.tree.parent(node);
        }
    }
}
