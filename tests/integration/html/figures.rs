//! Numbers and formulas keep their meaning.

use super::markdown::{assert_excerpt, assert_reads};
use crate::in_memory::Answering;

#[test]
fn a_footnotes_mark_never_joins_the_number_before_it() {
    for mark in [
        "<sup><a href=#fn1>1</a></sup>",
        "<a href=#fn1><sup>1</sup></a>",
        "<a class=footnote-reference href=#id2 role=doc-noteref><span>[</span>1<span>]</span></a>",
    ] {
        let body = format!("<p>The fee is 40{mark} euros");
        assert_reads(&body, "The fee is 40[^1] euros");
        assert_excerpt(&body, "40", "The fee is 40 euros");
    }
    for mark in ["<sup><a href=#fn1>1</a></sup>", "<sup><a href=/notes>1</a></sup>", "<sup>1</sup>"]
    {
        let site = Answering::new(&[(
            "a.html",
            format!("<title>T</title><h1>Fee 40{mark}</h1><p>Pay 40{mark} euros"),
        )]);
        assert!(!site.search("40")["results"][0].to_string().contains("401"), "{mark}");
        assert!(
            !site.markdown("/a.html").contains("401") && site.titles("40").len() == 1,
            "{mark}"
        );
        assert_eq!(site.search("401")["total"], 0, "{mark}");
    }
}

#[test]
fn a_raised_digit_or_a_fraction_sign_starts_a_new_word() {
    let site = Answering::saying("en", &["Pay 40¹ euros for 1½ hours"]);
    assert_eq!(site.search("40")["results"][0]["excerpt"], "Pay 40¹ euros for 1½ hours");
    assert_eq!(site.search("401")["total"], 0);
}

#[test]
fn raised_and_lowered_text_stays_apart() {
    assert_reads(
        "<p>(a+b)<sup>2</sup> x<sup>n+1</sup> 10<sup>-3</sup> 101<sub>2</sub> H<sub>2</sub>O <code>2<sup>31</sup></code>",
        "(a+b)^2 x^(n+1) 10^-3 101_2 H2O `2^31`",
    );
    assert_reads("<p>Clay <sup><b><sup>7</sup></b></sup>", "Clay ^**7**");
}

#[test]
fn a_struck_price_stays_struck_and_apart_from_the_new_one() {
    for new in ["40", "<ins>40</ins>", "<b>40</b>"] {
        let site = Answering::new(&[("a.html", format!("<title>T</title><p>Pay <s>50</s>{new}"))]);
        assert_eq!(site.markdown("/a.html").replace('*', ""), "Pay ~~50~~ 40");
        assert_eq!(site.search("5040")["total"], 0);
    }
}

#[test]
fn mathml_is_spelt_out() {
    let half = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>";
    assert_reads(
        &format!("<p>{half} or 1{half} of <math><msup><mn>10</mn><mn>3</mn></msup></math>"),
        "1/2 or 1 1/2 of 10^3",
    );
    assert_reads(
        "<p><mjx-container class=MathJax><svg aria-hidden=true></svg><mjx-assistive-mml><math><mi>x</mi><mo>=</mo><mfrac>\
         <mrow><mo>−</mo><mi>b</mi><mo>±</mo><msqrt><msup><mi>b</mi><mn>2</mn></msup><mo>−</mo><mn>4</mn><mi>a</mi><mi>c</mi></msqrt></mrow>\
         <mrow><mn>2</mn><mi>a</mi></mrow></mfrac></math></mjx-assistive-mml></mjx-container>",
        "x=(−b±√(b^2−4ac))/(2a)",
    );
}

#[test]
fn tex_is_given_as_written() {
    for formula in [
        "<span class=katex><span class=katex-mathml><math><semantics><mi>x</mi><annotation encoding=application/x-tex>\\sum_{i} a*b</annotation>\
         </semantics></math></span><span class=katex-html aria-hidden=true>∑iab</span></span>",
        "<math alttext='\\sum_{i} a*b'><mi>x</mi></math>",
        "<span class=MathJax_Preview>sum</span><script type=math/tex>\\sum_{i} a*b</script>",
        "<span class=arithmatex>\\(\\sum_{i} a*b\\)</span>",
        "$\\sum_{i} a*b$",
    ] {
        let body = format!("<p>Total {formula} here");
        assert_reads(&body, "Total $\\sum_{i} a*b$ here");
        assert_excerpt(&body, "total", "Total $\\sum_{i} a*b$ here");
    }
    assert_reads(
        "<p>$$\n\\sum_{i} % all\n\\{x\\} \\\\ y\n$$<p>\\[a_1\\]",
        "$$\\sum_{i} \\{x\\} \\\\ y$$\n\n$$a_1$$",
    );
}

#[test]
fn prices_are_no_formula() {
    let body = "<p>From $5 *or* $6, <b>$7</b>/<a href=c>US$</a>";
    assert_reads(body, "From $5 \\*or\\* $6, **$7**/[US$](/a/b/c)");
    assert_excerpt(body, "5", "From $5 *or* $6, $7/US$");
}

#[test]
fn a_counter_gives_the_figure_that_it_counts_up_to() {
    assert_reads("<p><b data-target=3>0</b> awards, <b data-target=3>0 </b>", "3 awards, 3");
    assert_reads("<div data-count=1,200>0+</div><div>cups</div>", "1,200+\n\ncups");
    assert_reads("<p><span data-purecounter-end=12></span> clients", "12 clients");
    assert_reads("<h2>A <span data-typed-items='potter, poet'></span></h2>", "## A potter, poet");
    assert_reads(
        "<p><b data-to=3.9>0.0</b> <b data-count=5 data-prefix=£ data-suffix=M>00</b>",
        "3.9 £5M",
    );
    // The same tag is a label elsewhere, and a figure of the author's own stays.
    assert_reads(
        "<p><i data-count=4>Clay</i> <i data-count=4>0</i> <i data-count=4></i>",
        "*Clay* 4",
    );
    assert_reads("<p><span data-value=5>0.5</span> <span data-target=#a>0</span>", "0.5 0");
    assert_reads("<p data-value=1>0 to 5 years</p>", "0 to 5 years");
}
