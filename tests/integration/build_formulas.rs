//! `build`: TeX becomes MathML, and agents read it back as it was written.

use serde_json::json;

use crate::build_markdown::build;
use crate::build_pages::between;
use crate::support::Fixture;

fn formulas(html: &str) -> Vec<String> {
    let written = between(html, "application/x-tex\">", "</annotation>");
    written.into_iter().map(|tex| htmlize::unescape(tex).into_owned()).collect()
}

#[test]
fn each_way_to_write_a_formula_keeps_its_tex() {
    for (markdown, tex) in [
        ("So $a*b*c$ is", "a*b*c"),
        ("**$x_1$** and", "x_1"),
        ("The $n$th", "n"),
        ("CO$_2$", "_2"),
        ("$`a<b`$", "a<b"),
        ("So \\(x\\) is", "x"),
        ("\\[ \\{a\\} \\]", "\\{a\\}"),
        ("$$\na\n=\nb\n- c\n$$", "a\n=\nb\n- c"),
        ("$$\r\na\r\n+ b\r\n$$", "a\n+ b"),
        ("> [!NOTE]\n> $$\n> a\n> > b\n> $$", "a\n> b"),
        ("- One\n  $$\n  x^2\n  $$\n- Two", "x^2"),
        ("| a |\n|---|\n| $2 \\cdot x$ |", "2 \\cdot x"),
        ("```math\n\\frac{1}{2}\n```", "\\frac{1}{2}"),
        (
            "\\begin{align}a &= b \\\\ c &= d\\end{align}",
            "\\begin{align}a &= b \\\\ c &= d\\end{align}",
        ),
    ] {
        let (html, run) = build(markdown);
        assert_eq!(formulas(&html), [tex], "{markdown}");
        run.never_says("warning");
    }
}

#[test]
fn prices_variables_and_escapes_stay_text() {
    let lines = [
        "From $5 to $10, or $5-$10, or US$5.",
        "Pay $5 or 10$ now.",
        "Set $HOME/$USER and ${A}${B} here.",
        "Rated $$ or $$$ by us.",
        "Net ($) and gross ($).",
    ];
    let more = "\\$x\\$ `$x$` <code>$x$</code> \\(optional\\) \\[1\\]\n\n| $a | b$ |\n|---|---|\n\n    $x$\n\n1. $a\n2. b$\n# $c\nd$";
    let (html, _) = build(&format!("{}\n\n{more}", lines.join("\n\n")));
    assert!(!html.contains("<math"));
    lines.iter().for_each(|line| assert!(html.contains(&format!("<p>{line}</p>")), "{line}"));
    assert!(html.contains("(optional) [1]"));
}

#[test]
fn agents_read_formulas_as_tex() {
    let text = "With $a*b*c$ and $x<y$ we get\n\n$$\\frac{1}{2}$$";
    let site = Fixture::new(&[("content/a.md", &format!("# Halves\n\n{text}"))]);
    site.build();
    let answer = site.call("read_page", json!({ "page": "/a/" }));
    assert!(answer["markdown"].as_str().unwrap().contains(text), "{answer}");
    assert!(site.read("public/a/index.html").contains("<mfrac>"));
}

#[test]
fn bad_tex_is_a_warning_with_its_line() {
    let deep = format!("${}x{}$", "{".repeat(1900), "}".repeat(1900));
    let (html, run) =
        build(&format!("%%note%%\n\n$\\frac{{a*b*c$\n\n{deep} ${}$", "x+".repeat(2100) + "x"));
    run.says("a.md:6").says("shown as code").says("4000 bytes");
    assert!(html.contains("<code>$\\frac{a*b*c$</code>"));
}
