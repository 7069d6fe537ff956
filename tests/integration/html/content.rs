//! Which of a page's text is its own.

use crate::in_memory::Answering;
use crate::support::{Fixture, html};

#[track_caller]
pub fn assert_words(page: &str, present: &[&str], absent: &[&str]) {
    let site = Answering::new(&[("page.html", page)]);
    for word in present {
        let answer = site.search(word);
        assert!(answer["total"] == 1 && answer.get("corrected").is_none(), "{word}: {answer}");
    }
    for word in absent {
        assert_eq!(site.search(word)["total"], 0, "{word}");
    }
}

#[test]
fn blocks_part_words_and_inline_elements_do_not() {
    let body = "<dl><dt>Stack<dd>Rust</dl><p>tea<br>pot <b>K</b>ettle <i>un</i><wbr>broken<table><tr><td>left<td>right</table>\
                <span class=tag>Python</span><span class=tag>Docker</span>";
    assert_words(
        &html("T", body),
        &["stack", "rust", "tea", "pot", "kettle", "unbroken", "left", "right", "python", "docker"],
        &[],
    );
}

#[test]
fn entities_are_decoded_exactly_once() {
    let site = Answering::new(&[(
        "a.html",
        "<title>Salt &amp; Iron</title><code>&lt;aside&gt; &amp;lt;</code>",
    )]);
    let result = &site.search("aside")["results"][0];
    assert_eq!(
        (&result["title"], &result["excerpt"]),
        (&"Salt & Iron".into(), &"<aside> &lt;".into())
    );
}

#[test]
fn the_sites_header_is_left_out_and_the_articles_is_kept() {
    let page = "<!doctype html><header><h1>My site</h1>Hire me</header><main><nav>Crumbs</nav><article><header><h1>Kiln</h1>Lede</header>\
                <p>Clay</article></main><aside>Blogroll</aside><footer>Imprint</footer>";
    assert_words(page, &["lede", "clay"], &["hire", "crumbs", "blogroll", "imprint"]);
    assert_eq!(Answering::new(&[("a.html", page)]).titles("clay"), ["Kiln"]);
}

#[test]
fn what_visitors_do_not_see_is_left_out() {
    let body = "<p>shown<!-- comment --><script>scripted</script><style>styled{}</style><template>templated</template>\
                <p hidden>concealed<p style='color:red; DISPLAY: none'>undisplayed<p data-toolmatter-ignore>ours\
                <p data-pagefind-ignore>theirs<p><svg><title>drawn</title></svg><span aria-hidden=true>silent</span> again";
    let absent = [
        "comment",
        "scripted",
        "styled",
        "templated",
        "concealed",
        "undisplayed",
        "ours",
        "theirs",
        "drawn",
        "silent",
    ];
    assert_words(&html("T", body), &["shown", "again"], &absent);
}

#[test]
fn minified_pages_close_their_elements_as_browsers_do() {
    let page = "<!doctype html><html><head><title>Kiln</title><body><ul><li data-toolmatter-ignore>secret<ul><li>nested</ul><li>glaze</ul>\
                <p hidden>concealed<div>clay</div><table><tr hidden><td>row<tr><td hidden>cell<td>oxide</table>";
    assert_words(
        page,
        &["glaze", "clay", "oxide"],
        &["secret", "nested", "concealed", "row", "cell"],
    );
}

#[test]
fn hidden_text_stays_hidden_at_any_depth() {
    let body =
        format!("{}deep <div hidden><div>secret</div>still</div> after", "<div>".repeat(5000));
    assert_words(&html("T", &body), &["deep", "after"], &["secret", "still"]);
}

#[test]
fn a_theme_without_landmarks_loses_what_it_repeats_around_every_page() {
    let page = |title: &str, text: &str| {
        let html = format!(
            "<!doctype html><title>{title} | Potter</title><div class=top>Hire me today</div><div class=col><h1>{title}</h1>\
                            <p>{text} is what this whole page is mostly about, at some length.</p></div><div class=end>Imprint</div>"
        );
        (format!("{title}.html"), html)
    };
    let site =
        Answering::new(&[page("Kiln", "Fire"), page("Wheel", "Spinning"), page("Glaze", "Cobalt")]);
    assert_eq!(
        site.markdown("Kiln"),
        "# Kiln\n\nFire is what this whole page is mostly about, at some length."
    );
}

#[test]
fn a_heading_that_names_the_site_is_no_pages_title() {
    let page = |title: &str| {
        (
            format!("{title}.html"),
            format!(
                "<!doctype html><title>{title} – Potter</title><h1>Potter</h1><p>About {title}s"
            ),
        )
    };
    let site = Answering::new(&[page("Kiln"), page("Wheel"), page("Glaze")]);
    assert_eq!(site.titles("kiln"), ["Kiln"]);
    assert_eq!(site.search("potter")["total"], 0);
}

#[test]
fn once_a_page_marks_its_content_unmarked_pages_are_left_out() {
    for mark in ["data-toolmatter-body", "data-pagefind-body"] {
        let marked = html("Kiln", &format!("<p>outside</p><div {mark}>inside</div>"));
        let site =
            Answering::new(&[("a.html", marked), ("b.html", html("Wheel", "<p>inside</p>"))]);
        assert_eq!(site.titles("inside"), ["Kiln"]);
        assert_eq!(site.search("outside")["total"], 0);
    }
}

#[test]
fn a_declared_legacy_encoding_is_read_and_its_bytes_survive() {
    for (label, encoding, word) in [
        ("iso-8859-1", encoding_rs::WINDOWS_1252, "Brücke"),
        ("iso-8859-1;", encoding_rs::WINDOWS_1252, "Brücke"),
        ("\"koi8-r\"; x=y", encoding_rs::KOI8_R, "Мост"),
        ("Shift_JIS", encoding_rs::SHIFT_JIS, "図書館"),
    ] {
        let text = format!(
            "<title>{word}</title><meta http-equiv=Content-Type content='text/html; charset={label}'><p>{word}"
        );
        let site = Fixture::new(&[]);
        site.write("public/a.html", encoding.encode(&text).0);
        site.inject(&[]);
        assert_eq!(site.search(word)["results"][0]["title"], word);
        assert_eq!(
            super::without_script(&site.read_bytes("public/a.html")),
            (encoding.encode(&text).0.to_vec(), 1)
        );
    }
}

#[test]
fn bytes_outside_the_pages_encoding_get_a_warning_and_no_guess() {
    let site = Fixture::new(&[("public/sound.html", &html("Sound", "<p>Brücke"))]);
    site.inject(&[]).never_says("encoding");
    site.write("public/old.html", b"<title>Old</title><p>Stra\xdfe");
    site.inject(&[]).says("old.html").says("not UTF-8").says("<meta charset").never_says("sound");
    assert_eq!(site.search("straße")["total"], 0);
}

#[test]
fn a_class_hides_unless_another_shows_on_some_screen() {
    let body = "<p class='mt-2 hidden'>tailwind<p class=d-none>bootstrap<p class=is-hidden>bulma\
                <p class='hidden print:block'>paper<p class='d-none d-md-none d-inline-block'>never\
                <p class='hidden md:flex'>wide<p class='d-none d-lg-block'>large\
                <p class='md:hidden overflow-hidden'>narrow";
    let absent = ["tailwind", "bootstrap", "bulma", "paper", "never"];
    assert_words(&html("T", body), &["wide", "large", "narrow"], &absent);
}

#[test]
fn search_exclude_covers_a_block_or_a_headings_whole_section() {
    let body = "<p data-search-exclude>block<p>first<h2 data-search-exclude>Internal</h2>loose\
                <p>section<h3>Deeper</h3><button aria-controls=a aria-expanded=false>Why?</button>\
                <p id=a hidden>answer<h2>Public</h2><p>second\
                <div><header><h2 data-search-exclude>Boxed</h2></header><p>inside</div><p>third";
    let absent = ["block", "internal", "loose", "section", "deeper", "answer", "boxed", "inside"];
    assert_words(&html("T", body), &["first", "public", "second", "third"], &absent);
}

#[test]
fn a_pages_own_header_and_a_wrapper_with_a_widgets_name_are_kept() {
    let portfolio =
        "<title>Jo Doe</title><header><h1>Jo Doe</h1><p>Engineer</header><section>Work</section>";
    assert_words(portfolio, &["engineer", "work"], &[]);
    assert_words("<body><form id=all><h2>Hello</h2><p>Wrapped</form>", &["wrapped"], &[]);
}

#[test]
fn a_banner_before_the_main_landmark_is_kept_if_it_has_the_pages_title() {
    let banner = "<div><div class=hero><h1>Kiln</h1><p>Stoneware</div><main>Work</main></div>";
    assert_words(&format!("<title>Kiln - Site</title>{banner}"), &["stoneware", "work"], &[]);
    let masthead = "<header><h1>Site</h1><p>Motto</header><main><h2>Kiln</h2>Work</main>";
    assert_words(&format!("<title>Site - Kiln</title>{masthead}"), &["work"], &["motto"]);
}

#[test]
fn the_touching_parts_of_a_heading_are_words_of_their_own() {
    for second in ["<span>Fires clay</span>", "<small>Fires clay</small>"] {
        let page = format!("<title>Kiln</title><h1><span>Kiln</span>{second}</h1>");
        assert_eq!(Answering::new(&[("a.html", page)]).titles("clay"), ["Kiln Fires clay"]);
    }
}

#[test]
fn a_sidebar_or_a_footer_goes_only_if_most_pages_repeat_it() {
    let page = |title: &str, facts: &str| {
        let landmarks =
            html(title, &format!("<div class=sidebar>Biography</div><aside>{facts}</aside>"));
        let bare = format!(
            "<title>{title}</title><p><a href=/>Start</a><h1>{title}</h1><p>{facts}<hr><p>Imprint"
        );
        [landmarks, bare].map(|html| (format!("{title}.html"), html))
    };
    for pages in page("Kiln", "Cone six").into_iter().zip(page("Wheel", "Kicked")) {
        let site = Answering::new(&[pages.0, pages.1]);
        assert_eq!(site.markdown("Kiln"), "# Kiln\n\nCone six");
    }
}

#[test]
fn a_page_goes_by_its_title_tag_too() {
    let site = Answering::new(&[("a.html", "<title>Biography</title><h1>Hello</h1>")]);
    assert_eq!(site.titles("biography"), ["Hello"]);
    assert_eq!(site.markdown("Biography"), "# Hello");
}

#[test]
fn only_the_home_page_keeps_the_name_and_the_tagline_before_its_content() {
    let main = "<main><h2>About</h2><p>Work</main>";
    for frame in [
        "<header><h1><a href=index.html>Jo Doe</a></h1><h2>A potter in Oslo</h2><nav>Imprint</nav></header>",
        "<div class=hero><h1>Jo Doe</h1><p>A potter in Oslo</p><a href=#about>Imprint</a></div>",
        "<aside><h1>Jo Doe</h1><div>A potter in Oslo</div><h3>Imprint and other pages</h3><ul><li><a href=/a>Terms</a></ul></aside>",
    ] {
        let page = format!("<!doctype html><title>Portfolio</title>{frame}{main}");
        let other = page.replace("Portfolio", "Kiln").replace("<h1>", "<h1><a href=/>Home</a> ");
        let site = Answering::new(&[("index.html", &page), ("a.html", &other)]);
        let home = site.markdown("/");
        assert!(home.contains("Jo Doe") && home.contains("A potter in Oslo"), "{home}");
        assert!(!home.contains("Terms") && !home.contains("other pages"), "{home}");
        assert_eq!(site.markdown("/a.html"), "## About\n\nWork");
    }
}

#[test]
fn a_heading_that_is_part_of_a_longer_one_does_not_name_the_page() {
    let page = "<title>《Clay》&《Glaze》 - Site</title><h1>《Clay》&《Glaze》</h1><p>Two<h1>Clay</h1><h1>Glaze</h1>";
    assert_eq!(Answering::new(&[("a.html", page)]).titles("two"), ["《Clay》&《Glaze》"]);
}

#[test]
fn a_home_page_keeps_typed_words_and_a_later_sidebar_but_no_credits() {
    let page = "<title>Jo</title><aside class=search-results><h1>Search</h1></aside><header><h1>Jo Doe</h1></header>\
                <div><h1>Jo Doe</h1><p>A <span data-typed-items=potter></span></div><main><h1>About</h1><p>Work</main>\
                <div id=sidebar><h2>Recent posts and more</h2><p>A student at Delft<p>Powered by a generator</div>";
    let home = Answering::new(&[("index.html", page)]).markdown("/");
    assert_eq!(home, "# Jo Doe\n\nA potter\n\n# About\n\nWork\n\nA student at Delft");
}

#[test]
fn the_only_article_is_the_content_though_its_title_is_a_link() {
    let page = "<title>Kiln</title><article><h1><a href=/a.html>Kiln</a></h1><p>Clay is fired for a long time</article><div>Blogroll</div>";
    assert_words(page, &["clay"], &["blogroll"]);
}

#[test]
fn tags_in_a_row_are_words_of_their_own_and_a_drop_cap_is_not() {
    let row =
        ["R", "Python", "API (beta)", "Redis"].map(|it| format!("<span>{it}</span>")).concat();
    let body = format!(
        "<div class=flex>{row}</div><p><span>4</span><span>Wins</span><p class=flex><span>K</span><span>iln</span>"
    );
    assert_eq!(
        Answering::with_home(&body).markdown("/"),
        "# Home\n\nR Python API (beta) Redis\n\n4 Wins\n\nKiln"
    );
}

#[test]
fn a_heading_far_down_that_the_title_lacks_does_not_name_the_page() {
    let page = format!(
        "<title>Samples</title><main><p>{}<h1>Header 1</h1></main>",
        "Clay is fired. ".repeat(50)
    );
    assert_eq!(Answering::new(&[("a.html", page)]).titles("clay"), ["Samples"]);
}

#[test]
fn distills_footnotes_and_asides_are_read() {
    let page = "<title>T</title><d-article><p>Fire it twice<d-footnote>Once for raku.</d-footnote></p><aside>Cobalt</aside></d-article>";
    assert_eq!(
        Answering::new(&[("a.html", page)]).markdown("/a.html"),
        "Fire it twice (Once for raku.)\n\nCobalt"
    );
}
