//! What an element's name and attributes say about whether it is content.

use super::role::Role;
use super::tag::Tag;
use super::tree::{NodeId, Tree};

pub fn role(tree: &Tree, node: NodeId) -> Role {
    let tag = tree.tag(node);
    let by_attribute = tree.attributes_of(node).iter().map(|attribute| {
        let (name, value) = (tree.bytes(&attribute.name), tree.bytes(&attribute.value));
        if name.iter().any(u8::is_ascii_uppercase) {
            return attribute_role(tag, &name.to_ascii_lowercase(), value);
        }
        attribute_role(tag, name, value)
    });
    by_attribute.fold(tag_role(tree, node), Role::max)
}

fn tag_role(tree: &Tree, node: NodeId) -> Role {
    use Tag::*;
    let within = |tags: &[Tag]| {
        let holds = |outer| tags.contains(&tree.tag(outer));
        tree.ancestors(node).any(holds)
    };
    let within_main = || {
        tree.ancestors(node)
            .any(|outer| matches!(tree.nodes[outer].role, Role::Main | Role::Marked))
    };
    match tree.tag(node) {
        Noscript | Script | SearchBox | Select | Style | Svg | Template | Textarea | Title => {
            Role::Unseen
        }
        OtherUnseen => Role::Unseen,
        // The button of an accordion holds its question.
        Button
            if !tree.tag(tree.parent(node)).is_heading()
                && !within(&[Dt])
                && !opens_panel(tree, node) =>
        {
            Role::Unseen
        }
        Main => Role::Main,
        Nav => Role::Navigation,
        Header if !within(&[Article, Section]) && !within_main() => Role::LikelyFrame,
        Footer if !within(&[Article, Blockquote, OtherBlock, Section]) => Role::Navigation,
        Footer | Aside if within_main() => Role::LikelyFrame,
        Aside if !within(&[Article]) => Role::LikelyFrame,
        Form => Role::LikelyWidget,
        Article => Role::LikelyMain,
        _ => Role::Content,
    }
}

fn opens_panel(tree: &Tree, button: NodeId) -> bool {
    let is_named =
        tree.raw_attribute(button, "class").is_some_and(|class| class.starts_with(b"accordion"));
    let is_menu = tree
        .raw_attribute(button, "aria-haspopup")
        .or(tree.raw_attribute(button, "aria-label"))
        .is_some();
    is_named
        || (tree
            .raw_attribute(button, "aria-expanded")
            .and(tree.raw_attribute(button, "aria-controls"))
            .is_some()
            && !is_menu)
}

fn attribute_role(tag: Tag, name: &[u8], value: &[u8]) -> Role {
    match name {
        b"class" => {
            let classes = value.split(u8::is_ascii_whitespace);
            classes.map(|class| class_role(tag, class)).fold(Role::Content, Role::max)
        }
        // Sections and headings take their ids from their own words.
        b"id" if matches!(tag, Tag::Div | Tag::Ul | Tag::Table | Tag::Cell) => {
            container_role(value)
        }
        b"role" => match value {
            b"main" => Role::Main,
            b"navigation" | b"banner" | b"contentinfo" | b"search" | b"menu" | b"menubar" => {
                Role::Navigation
            }
            b"complementary" => Role::LikelyFrame,
            b"dialog" | b"alertdialog" | b"tooltip" => Role::Unseen,
            _ => Role::Content,
        },
        b"data-toolmatter-body" | b"data-pagefind-body" => Role::Marked,
        b"data-toolmatter-ignore" | b"data-pagefind-ignore" => Role::Unseen,
        // Pages hide these until a script or a style sheet has loaded.
        _ if matches!(tag, Tag::Html | Tag::Body) => Role::Content,
        b"hidden" if !value.eq_ignore_ascii_case(b"until-found") => Role::Unseen,
        b"aria-hidden" if value.eq_ignore_ascii_case(b"true") => Role::Unseen,
        b"style" if style_hides(tag, value) => Role::Unseen,
        _ => Role::Content,
    }
}

fn class_role(tag: Tag, class: &[u8]) -> Role {
    match class {
        b"lineno" | b"linenos" | b"linenodiv" | b"line-numbers-rows" | b"lnt" | b"rouge-gutter" => {
            Role::Unseen
        }
        b"sr-only" | b"visually-hidden" | b"screen-reader-text" | b"skip-link" => Role::Unseen,
        b"gutter" if tag == Tag::Cell => Role::Unseen,
        b"ln" | b"line-number" if tag == Tag::Span => Role::Unseen,
        _ if tag.is_block() && !tag.is_heading() && tag != Tag::Body => container_role(class),
        _ => Role::Content,
    }
}

fn container_role(name: &[u8]) -> Role {
    match name {
        b"breadcrumb" | b"breadcrumbs" | b"pagination" | b"pager" | b"paginator" | b"navbar"
        | b"toc" | b"table-of-contents" | b"TableOfContents" | b"markdown-toc" | b"post-nav"
        | b"post-navigation" | b"prev-next" | b"links-nextprev" | b"share-buttons"
        | b"page__share" | b"sharedaddy" | b"comment-respond" | b"page__related"
        | b"social-share" | b"related-posts" | b"cookie-banner" | b"cookie-consent"
        | b"site-header" | b"site-footer" | b"site-nav" | b"md-sidebar" => Role::LikelyWidget,
        b"header" | b"footer" | b"masthead" | b"nav" | b"navigation" | b"menu" | b"sidebar"
        | b"topbar" | b"top-bar" | b"colophon" | b"share" | b"related" | b"author-bio"
        | b"newsletter" | b"page__meta" => Role::LikelyFrame,
        b"content" | b"main" | b"main-content" | b"page-content" | b"post" | b"entry" => {
            Role::LikelyMain
        }
        _ => Role::Content,
    }
}

pub fn style_hides(tag: Tag, style: &[u8]) -> bool {
    style.split(|&byte| byte == b';').any(|declaration| {
        let mut sides = declaration.splitn(2, |&byte| byte == b':').map(<[u8]>::trim_ascii);
        let (property, value) =
            (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
        let is = |name: &[u8], wanted: &[u8]| {
            property.eq_ignore_ascii_case(name)
                && value.get(..wanted.len()).is_some_and(|value| value.eq_ignore_ascii_case(wanted))
        };
        // Highlighters mark line numbers in no other way than as text that is not to be copied.
        is(b"display", b"none")
            || is(b"visibility", b"hidden")
            || (tag == Tag::Span && is(b"user-select", b"none"))
    })
}
