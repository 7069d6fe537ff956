//! The Markdown that `read` makes of a page.

use crate::in_memory::Answering;
use crate::support::html;

#[track_caller]
fn assert_reads(body: &str, markdown: &str) {
    let site = Answering::new(&[("a/b/index.html", html("T", body))]);
    assert_eq!(site.markdown("/a/b/"), format!("# T\n\n{markdown}"));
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
        "<table><tr><td rowspan=2>a<td>b<tr><td>c</table>",
        "| a | b |\n| --- | --- |\n| | c |",
    );
}
