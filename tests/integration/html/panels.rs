//! What a control opens is read, under its label. What nothing opens stays hidden.

use super::content::assert_words;
use super::markdown::assert_reads;
use crate::support::{Fixture, html};

#[test]
fn each_tab_stands_before_its_panel() {
    let radio = |id| format!("<input type=radio name=g id={id}>");
    let (a, b) = (radio("a"), radio("b"));
    let (npm, yarn) = ("<label for=a>npm</label>", "<label for=b>yarn</label>");
    for tabs in [
        // VitePress, Material, Hugo Book, Docusaurus, Starlight, Bootstrap and jekyll-tabs.
        format!("<div class=vp-code-group><div class=tabs>{a}{npm}{b}{yarn}</div><div class=blocks><div class=active>one</div><div>two</div></div></div>"),
        format!("<div class=tabbed-set>{a}{b}<div class=tabbed-labels>{npm}{yarn}</div>\n<div class=tabbed-content>\n<div class=tabbed-block>one</div>\n<div class=tabbed-block>two</div></div></div>"),
        format!("<div class=book-tabs>{a}{npm}<div>one</div>{b}{yarn}<div>two</div></div>"),
        "<div><ul role=tablist><li role=tab>npm<li role=tab>yarn</ul><div><div role=tabpanel>one</div><div role=tabpanel hidden>two</div></div></div>".into(),
        "<starlight-tabs><div><ul role=tablist><li><a role=tab href=#p id=s>npm</a><li><a role=tab href=#q id=t>yarn</a></ul></div>\
         <div id=p aria-labelledby=s role=tabpanel>one</div><div id=q aria-labelledby=t role=tabpanel hidden>two</div></starlight-tabs>".into(),
        "<nav><button data-bs-toggle=tab data-bs-target=#p>npm</button><button data-bs-toggle=tab data-bs-target=#q>yarn</button></nav>\
         <div><div class=tab-pane id=p>one</div><div class='tab-pane d-none' id=q>two</div></div>".into(),
        "<ul class=tab><li><a href=#>npm</a><li><a href=#>yarn</a></ul><ul class=tab-content><li>one<li>two</ul>".into(),
    ] {
        assert_reads(&tabs, "**npm**\n\none\n\n**yarn**\n\ntwo");
    }
}

#[test]
fn tabs_nest() {
    let tabs = |a, b, first: &str, second: &str| {
        format!(
            "<div><ul><li role=tab>{a}<li role=tab>{b}</ul><div><div role=tabpanel>{first}</div><div role=tabpanel hidden>{second}</div></div></div>"
        )
    };
    assert_reads(
        &tabs("Linux", "Mac", "apt", &tabs("Intel", "Arm", "old", "new")),
        "**Linux**\n\napt\n\n**Mac**\n\n**Intel**\n\nold\n\n**Arm**\n\nnew",
    );
}

#[test]
fn a_collapsed_answer_follows_its_question() {
    for control in [
        "<button aria-controls=a>Refunds</button>",
        "<button aria-expanded=false>Refunds</button>",
        "<div onclick=\"toggle('a')\">Refunds</div>",
        "<button class=faq-toggle>Refunds<svg></svg></button>",
    ] {
        assert_reads(
            &format!("{control}<div id=a class=hidden>Within a week</div>"),
            "Refunds\n\nWithin a week",
        );
    }
    assert_reads(
        "<div><p><a class='abstract btn' role=button>Abs</a> <a href=/a.pdf>PDF</a></p><div class='abstract hidden d-print-inline'>Tides rise</div></div>",
        "Abs [PDF](/a.pdf)\n\n**Abs**\n\nTides rise",
    );
}

#[test]
fn a_cards_dialog_is_read_under_the_cards_title() {
    let card = "<div><h2>Kiln</h2><button data-bs-target=#more>Details</button></div>";
    let dialog = "<div class=modal id=more aria-hidden=true><div role=dialog><p>Raku</div></div>";
    assert_reads(
        &format!("{card}<h2>Wheel</h2></main>{dialog}"),
        "## Kiln\n\n## Wheel\n\n**Kiln**\n\nRaku",
    );
    assert_reads(
        "<article><h2>Kiln</h2><button>Details</button><dialog><h3>Firing</h3><p>Raku</dialog></article>",
        "## Kiln\n\n### Firing\n\nRaku",
    );
}

#[test]
fn what_no_visible_control_opens_stays_hidden() {
    let body = "<p><a href=#a>Jump</a><div id=a hidden>linked</div>\
                <button hidden aria-controls=b>x</button><div id=b hidden>orphaned</div>\
                <div class=d-none><button aria-controls=c>x</button></div><div id=c hidden>wrapped</div>\
                <button disabled aria-controls=d>x</button><div id=d hidden>disabled</div>\
                <button aria-controls=e>x</button><div id=e hidden data-pagefind-ignore>ignored</div>\
                <button aria-controls=f>x</button><div id=f hidden>opened <p hidden>nested</div>\
                <button>Buy</button><div hidden>beside</div><dialog>unopened</dialog>\
                <div><button role=tab aria-controls=g>x</button><button role=tab hidden aria-controls=h>y</button>\
                <div role=tabpanel id=g>first</div><div role=tabpanel id=h hidden>withdrawn</div></div>\
                <nav><button aria-controls=i>x</button></nav><dialog id=i>cookies</dialog>";
    let absent =
        "linked orphaned wrapped disabled ignored nested beside unopened withdrawn cookies";
    assert_words(&html("T", body), &["opened", "first"], &absent.split(' ').collect::<Vec<_>>());
}

#[test]
fn no_control_opens_what_a_selector_ignores() {
    let page = html(
        "T",
        "<button aria-controls=a>More</button><div id=a class=own hidden>secret</div><svg class=own aria-label=drawn></svg>",
    );
    let site =
        Fixture::new(&[("toolmatter.yaml", "ignore_selectors: [.own]"), ("public/a.html", &page)]);
    site.inject(&[]);
    assert_eq!(site.search("secret drawn")["total"], 0);
}

#[test]
fn a_button_with_a_heading_is_text() {
    assert_reads(
        "<button><div><h3>Kilns</h3><p>Clay, 2024</div></button>",
        "### Kilns\n\nClay, 2024",
    );
}
