//! The Markdown that `read` makes of a page.

use crate::in_memory::Answering;
use crate::support::html;

#[track_caller]
pub fn assert_reads(body: &str, markdown: &str) {
    let site = Answering::new(&[("a/b/index.html", html("T", body))]);
    assert_eq!(site.markdown("/a/b/"), format!("# T\n\n{markdown}"));
}

#[track_caller]
pub fn assert_excerpt(body: &str, query: &str, excerpt: &str) {
    let site = Answering::new(&[("a.html", html("T", body))]);
    assert_eq!(site.search(query)["results"][0]["excerpt"], excerpt);
}

#[test]
fn lists_and_quotations_nest() {
    assert_reads(
        "<ol start=9><li>a<ul><li>b<li><input type=checkbox checked> c</ul><li><p>d<p>e</ol>",
        "9. a\n   - b\n   - [x] c\n10. d\n\n    e",
    );
    assert_reads(
        "<blockquote><p>a<p>b<br>c<blockquote>d</blockquote></blockquote><p>e",
        "> a\n>\n> b  \n> c\n>\n> > d\n\ne",
    );
}

#[test]
fn links_are_absolute_but_not_in_code() {
    assert_reads(
        "<p><a href='../c d/'>x</a> <img alt=pot src=p.png> <a href='javascript:go()'>y</a> <code>[z](w)</code>",
        "[x](/a/c%20d/) ![pot](/a/b/p.png) y `[z](w)`",
    );
}

#[test]
fn code_keeps_its_lines_and_language_and_loses_its_line_numbers() {
    assert_reads(
        "<pre><code class=language-rust>fn a() {\n    ```\n}\n</code></pre>",
        "````rust\nfn a() {\n    ```\n}\n````",
    );
    assert_reads(
        "<pre data-lang=sh><span style='user-select:none'>1</span>ls</pre>",
        "```sh\nls\n```",
    );
    assert_reads(
        "<table><tr><td class=gutter><pre>1</pre><td><pre>ls</pre></table>",
        "```\nls\n```",
    );
}

#[test]
fn tables_and_definitions_keep_their_structure() {
    assert_reads(
        "<table><tr><th>a<th>b|c<tr><td><p>d<p>e<td></table>",
        "| a | b\\|c |\n| --- | --- |\n| d e | |",
    );
    assert_reads(
        "<dl><dt>Client<dd>A harbour<dt>Stack:<dd>Rust</dl>",
        "**Client**: A harbour\n\n**Stack:** Rust",
    );
}

#[test]
fn text_that_looks_like_markdown_is_escaped() {
    assert_reads(
        "<p># a *b* [c] &lt;d&gt; e_f _g<p>1. h<p>- i",
        "\\# a \\*b\\* \\[c\\] \\<d> e_f \\_g\n\n1\\. h\n\n\\- i",
    );
}

#[test]
fn permalink_signs_are_dropped_and_a_term_with_an_id_is_a_section() {
    assert_reads(
        "<h2 id=a>Glaze <a href=#a>¶</a></h2><h2 id=b><a href=#b>Slip</a></h2>",
        "## Glaze\n\n## Slip",
    );
    let site = Answering::titled(
        "en",
        &[("API", "<dl><dt id=abs>abs(x)<dd><p>Magnitude<dt id=len>len(s)<dd><p>Size</dl>")],
    );
    assert_eq!(site.search("magnitude")["results"][0]["url"], "/0.html#abs");
    let section = site.call("read_page", serde_json::json!({ "page": "API", "section": "abs" }));
    assert_eq!(section["markdown"], "abs(x)\n\nMagnitude");
}

#[test]
fn figures_keep_their_meaning() {
    assert_reads("<p>10<sup>6</sup> on the 2<sup>nd</sup>", "10^6 on the 2nd");
    assert_reads(
        "<table><tr><td rowspan=2>a<td>b<tr><td>c<tr><td>d<td>e</table>",
        "| | |\n| --- | --- |\n| a | b |\n| | c |\n| d | e |",
    );
}

#[test]
fn an_admonition_is_a_quotation_under_its_title() {
    for body in [
        "<div class='admonition warning'><p class=admonition-title>Warning<p>Hot</div>",
        "<div class='warning custom-block'><p class=custom-block-title>Warning<p>Hot</div>",
        "<div class='theme-admonition alert'><div class=admonitionHeading_a1><span><svg></svg></span>Warning</div><div><p>Hot</div></div>",
        "<aside aria-label=Warning class=starlight-aside><p aria-hidden=true><svg></svg>Warning</p><div><p>Hot</div></aside>",
    ] {
        assert_reads(body, "> **Warning**\n>\n> Hot");
    }
}

#[test]
fn a_highlighted_diff_has_its_signs() {
    for lines in [
        "<span class=line>a</span>\n<span class='line diff remove'>b</span>\n<span class='line diff add'>c</span>",
        "<div class=ec-line><div>a</div></div><div class='ec-line del'><div>b</div></div><div class='ec-line ins'><div>c</div></div>",
        " a\n<span style='user-select: none;'>-</span>b\n<span style='user-select: none;'>+</span>c",
    ] {
        assert_reads(&format!("<pre><code>{lines}</code></pre>"), "```\n a\n-b\n+c\n```");
    }
}

#[test]
fn a_language_badge_is_the_fences_language() {
    for badge in [
        "<div class=language-sh><button class=copy></button><span class=lang>sh</span>",
        "<div class=language-sh><div class=bar><span>SH</span><button>Copy</button></div>",
        "<div><span class=code-lang>sh</span>",
    ] {
        assert_reads(&format!("{badge}<pre><code>ls</code></pre></div>"), "```sh\nls\n```");
    }
    assert_reads("<div>run.sh</div><pre data-lang=sh>ls</pre>", "run.sh\n\n```sh\nls\n```");
}

#[test]
fn a_table_that_lays_out_a_page_is_plain_blocks() {
    assert_reads(
        "<table><tr><td><p>Jo Doe<p>I study tides.<td>Kiel</table>",
        "Jo Doe\n\nI study tides.\n\nKiel",
    );
    let entry = |title| format!("<tr><td><img src=a.png><td>{title}<br>Doe<br>2020<br>Notes");
    let papers = format!("<table>{}{}</table>", entry("Ebb"), entry("Flood"));
    assert_reads(&papers, "Ebb  \nDoe  \n2020  \nNotes\n\nFlood  \nDoe  \n2020  \nNotes");
}

#[test]
fn an_excerpt_gives_each_cell_its_columns_name() {
    let rows = "<tr><td>Pro<td><code>a|b</code><td><tr><td>Team<td>9<td>Yes</table>";
    let table = format!("<table><tr><th>Plan<th>Seats<th>Audit{rows}");
    assert_excerpt(&table, "team", "Plan: Pro; Seats: a|b · Plan: Team; Seats: 9; Audit: Yes");
    assert_excerpt(&format!("<table>{rows}"), "team", "Pro; a|b · Team; 9; Yes");
}

#[test]
fn icons_go_by_their_accessible_names() {
    assert_reads(
        "<table><tr><th>a<th>b<th>c<tr><td><svg aria-label=Yes></svg><td><svg><title>No</title></svg>\
         <td><svg aria-hidden=true></svg><span class=sr-only>Soon</span>\
         <tr><td><i class='fa fa-check'></i><td><i title=Beta class='fa fa-flask'></i><td><svg hidden aria-label=Secret></svg></table>",
        "| a | b | c |\n| --- | --- | --- |\n| Yes | No | Soon |\n| ✓ | Beta | |",
    );
    assert_reads(
        "<p><a href=/a aria-label=Code><svg></svg></a> <a href=/b title=Mail><i class='fa fa-at'></i></a> \
         <a href=/cv.pdf><button>CV</button></a> <a href=/c><i class='fa fa-rss'></i></a></p>\
         <button onclick=\"window.open('/demo')\">Demo</button>",
        "[Code](/a) [Mail](/b) [CV](/cv.pdf) [](/c)\n\n[Demo](/demo)",
    );
    assert_reads("<ul><li><i class='bi bi-x' aria-hidden=true></i>Support</ul>", "- ✗ Support");
}

#[test]
fn an_empty_link_over_a_card_links_its_heading() {
    assert_reads(
        "<article><header><h2>Kiln</h2></header><p>Fired</p><a class=entry-link aria-label='post link to Kiln' href=https://example.org/kiln></a></article>",
        "## [Kiln](https://example.org/kiln)\n\nFired",
    );
}

#[test]
fn a_link_around_a_card_links_its_heading() {
    assert_reads(
        "<a href=/kiln><div><img alt='A kiln' data-src=/a.jpg src=data:,><h2>Kiln</h2><p>Fired</div></a>",
        "[![A kiln](/a.jpg)](/kiln)\n\n## [Kiln](/kiln)\n\nFired",
    );
    assert_reads(
        "<table><tr><th>Tool<tr><td><a href=/kiln><div>Kiln</div></a></table><p>•<p><a href=#>Up</a>",
        "| Tool |\n| --- |\n| [Kiln](/kiln) |\n\nUp",
    );
}

#[test]
fn code_beside_its_line_numbers_keeps_its_language_and_its_files_name() {
    assert_reads(
        "<div file=run.sh class=language-sh><div><code><table><tr><td class=rouge-gutter><pre>1</pre>\
         <td><pre>ls</pre></table></code></div></div><button><code>slate</code></button>",
        "run.sh\n\n```sh\nls\n```\n\n`slate`",
    );
}

#[test]
fn an_embed_is_a_link_and_a_read_only_field_is_code() {
    assert_reads(
        "<iframe title='My talk' src=https://example.org/talk>fallback</iframe>\
         <iframe hidden title=Secret src=/a></iframe><iframe height=0 src=/pixel></iframe>\
         <textarea readonly>@book{a,\n  by = {A &amp; B}}</textarea><textarea>draft</textarea>",
        "[My talk](https://example.org/talk)\n\n```\n@book{a,\n  by = {A & B}}\n```",
    );
}

#[test]
fn a_heading_takes_the_anchor_of_what_it_opens() {
    for opening in [
        "<div class=sect2 id=x>\n<div class=titlepage>\n<div>\n<div>\n<h3>Glaze</h3></div></div></div>",
        "<p><a name=x></a></p>\n<h3>Glaze</h3>",
        "<a name=x><h3>Glaze</h3></a>",
        "<section id=x><div class=row><p>02</p><h3>Glaze</h3></div>",
    ] {
        let body = format!("<div id=all><h2>Clay</h2><p>Mud</p>{opening}<p>Cobalt");
        let site = Answering::new(&[("a.html", html("T", &body))]);
        assert_eq!(site.search("cobalt")["results"][0]["url"], "/a.html#x", "{opening}");
    }
}

#[test]
fn struck_text_stays_marked_in_an_excerpt() {
    let site =
        crate::in_memory::Answering::with_home("<p>The ferry is <del>not</del> running.</p>");
    assert_eq!(site.search("ferry")["results"][0]["excerpt"], "The ferry is ~~not~~ running.");
}

#[test]
fn a_link_within_code_keeps_its_target() {
    assert_reads("<p>Use <code><a href=/vec/>Vec</a></code>.", "Use [`Vec`](/vec/).");
    assert_reads("<p><code>&amp;<a href=/str/>str</a></code>", "`&str`");
}

#[test]
fn a_backslash_in_a_path_leads_where_a_browser_goes() {
    assert_reads(r"<p><a href='\files\cv.pdf?a=\'>CV</a>", "[CV](/files/cv.pdf?a=%5C)");
}
