//! Misnested markup shows agents what it shows visitors. `html5ever` stands in for the browser.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use scraper::{Html, Node};
use toolmatter::pass::Pass;
use toolmatter::source::Config;

use crate::in_memory::{Answering, seeded};
use crate::support::{Fixture, html};

const CASES: usize = 10_000;
/// Each family is also drawn from alone, so that its elements meet often.
const FAMILIES: [&str; 6] = [
    "div|p|span|b|i|a",
    "ul|ol|li|dl|dt|dd|p|div|span|section",
    "table|caption|colgroup|tbody|thead|tr|td|th|p|div|b|a",
    "a|b|i|em|code|small|kbd|label|x-card|p|blockquote",
    "h2|h3|p|pre|address|details|fieldset|legend|span|b|br|hr",
    "button|dialog|object|template|video|form|p|div|li|span|b",
];
/// Elements whose text is never content.
const UNSEEN: [&str; 5] = ["button", "dialog", "object", "template", "video"];

/// Start tags, end tags and places for a word, in any order.
fn soup() -> impl Strategy<Value = Vec<String>> {
    let families = FAMILIES.map(String::from).into_iter().chain([FAMILIES.join("|")]);
    proptest::sample::select(families.collect::<Vec<_>>()).prop_flat_map(|names| {
        let tags = |pattern: String| proptest::string::string_regex(&pattern).unwrap();
        let piece = prop_oneof![
            4 => tags(format!("<({names})>")),
            1 => tags(format!("<({names}) hidden>")),
            3 => tags(format!("</({names})>")),
            3 => Just(String::new()),
        ];
        vec(piece, 1..30)
    })
}

fn hides(node: &Node) -> bool {
    node.as_element()
        .is_some_and(|element| element.attr("hidden").is_some() || UNSEEN.contains(&element.name()))
}

/// Whether a browser shows `word`, and whether a hidden element follows it.
fn in_browser(page: &Html, word: &str) -> (bool, bool) {
    let is_word = |node: &Node| node.as_text().is_some_and(|text| text.contains(word));
    let mut rest = page.tree.root().descendants().skip_while(|node| !is_word(node.value()));
    let is_shown = rest.next().is_some_and(|text| !text.ancestors().any(|up| hides(up.value())));
    (is_shown, rest.any(|node| hides(node.value())))
}

/// A page made of `pieces`, the words that agents must get, and those that they must not.
fn page_of(pieces: &[String]) -> (String, Vec<String>, Vec<String>) {
    let mut page = String::from("<!doctype html><title>T</title><main data-toolmatter-body>Start ");
    let (mut words, mut shown) = (Vec::new(), Vec::new());
    for (number, piece) in pieces.iter().enumerate() {
        // Unmarked, a form would count as a widget, and a button in a heading as content.
        page += &piece
            .replace("<form", "<form data-toolmatter-body")
            .replace("<button", "<button data-toolmatter-ignore");
        if piece.is_empty() {
            let word = format!("w{number}x");
            page += &format!(" {word} ");
            // We may lose text that a browser moves out of a hidden element: out of a table at
            // once, which then follows it, or out of an inline element at a later end tag.
            if in_browser(&Html::parse_document(&page), &word) == (true, false) {
                shown.push(word.clone());
            }
            words.push(word);
        }
    }
    let whole = Html::parse_document(&page);
    words.retain(|word| !in_browser(&whole, word).0);
    (page, shown, words)
}

#[test]
fn hidden_text_stays_hidden_and_shown_text_is_kept_in_any_nesting() {
    let pass = Pass::new(&Config::default(), Vec::new()).unwrap();
    let (soup, mut runner) = (soup(), TestRunner::new(seeded(1)));
    let mut faults = Vec::new();
    for _ in 0..CASES {
        let (page, shown, hidden) = page_of(&soup.new_tree(&mut runner).unwrap().current());
        let read = pass.read_page("a.html", page.clone().into_bytes()).unwrap();
        let is_read = |word: &&String| read.markdown().contains(*word);
        let leaked = hidden.iter().filter(is_read);
        faults.extend(leaked.map(|word| format!("{word} leaks from {page}")));
        let lost = shown.iter().filter(|word| !is_read(word));
        faults.extend(lost.map(|word| format!("{word} is lost from {page}")));
    }
    faults.sort_by_key(String::len);
    let shortest = faults[..faults.len().min(20)].join("\n");
    assert!(faults.is_empty(), "{} faults, of which the shortest:\n{shortest}", faults.len());
}

#[test]
fn known_traps_hide_what_browsers_hide() {
    let many_unclosed: String = (0..40).map(|number| format!("<i id={number}>")).collect();
    for body in [
        "<span><div hidden>secret</span> secret</div>shown",
        "<p><b hidden>secret<p>secret</b>shown",
        "<b hidden><p>secret</b>shown",
        "<form hidden><div></form>secret</div>shown",
        "<p><svg><foreignObject><div>secret</div></foreignObject></svg>shown",
        "<a href=/><svg><a>secret</a>secret</svg>shown</a>",
        "<div><select><option></div>secret</select>shown",
        &format!("<p><b hidden>{many_unclosed}<p>secret</b>shown"),
    ] {
        let markdown = Answering::new(&[("a.html", html("T", body))]).markdown("/a.html");
        assert!(markdown.contains("shown") && !markdown.contains("secret"), "{body}: {markdown}");
    }
}

#[test]
fn a_table_keeps_its_columns_with_implied_rows() {
    let body = "<table><thead> <th>Glaze<th>Cone<tbody><input type=hidden><td>Ash<td>9</table>";
    let markdown = Answering::new(&[("a.html", html("T", body))]).markdown("/a.html");
    assert!(markdown.ends_with("| Glaze | Cone |\n| --- | --- |\n| Ash | 9 |"), "{markdown}");
}

#[test]
fn a_body_selector_does_not_reveal_a_hidden_element() {
    let page = html("T", "<div class=post hidden>Zirconium</div><div class=post>Clay</div>");
    let site =
        Fixture::new(&[("toolmatter.yaml", "body_selectors: [.post]"), ("public/a.html", &page)]);
    site.inject(&[]);
    assert_eq!(site.search("clay")["total"], 1);
    assert_eq!(site.files_mentioning("public/toolmatter", "zirconium"), [""; 0]);
}

#[test]
fn a_form_around_a_tables_rows_has_the_controls_in_them() {
    let source =
        "---\nwebmcp: [{ name: enter, kind: form, description: Enters., form: '#c' }]\n---\n";
    let body = "<table><form id=c><tbody><tr><td><input name=a><td><input name=b type=password>\
                </tbody></form></table>";
    let site = Fixture::new(&[("content/a.md", source), ("public/a/index.html", &html("A", body))]);
    site.run(&["inject", "public", "--content", "content"]).fails().says("password");
}
