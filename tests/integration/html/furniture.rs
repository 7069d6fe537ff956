//! What a theme puts into a page's content is left out, and the same words from an author stay.

use super::content::assert_words;
use super::markdown::assert_reads;
use crate::in_memory::Answering;

#[test]
fn links_to_the_previous_and_next_page_are_left_out() {
    for pager in [
        "<ul class=docnav><li><a href=a.html><strong>Prev</strong>Clay</a><li><a href=c.html><strong>Next</strong>Glaze</a></ul>",
        "<table><tr><td><a href=a.html>&larr; Previous</a><td><a href=/>Home</a><td><a href=c.html>Next</a></table>",
        "<div><a href=a.html><img alt=Backward src=l.svg> Clay</a><a href=c.html>Glaze <img alt=Forward src=r.svg></a></div>",
        "<p>Previous post: <a href=a.html>Clay</a>",
        "<div><a href=https://example.org/edit/a.md>Edit this page</a></div>",
    ] {
        assert_reads(&format!("<p>Fire</p>{pager}"), "Fire");
    }
    assert_reads(
        "<p>Click <a href=/n>Next</a> twice.<p>Next, read <a href=/g>this</a>.<ul><li><a href=https://example.org/>Next</a></ul>",
        "Click [Next](/n) twice.\n\nNext, read [this](/g).\n\n- [Next](https://example.org/)",
    );
}

#[test]
fn related_posts_are_left_out_and_an_authors_reading_list_stays() {
    let list = "<ul><li><a href=/glaze/>Glaze</a> Cobalt</ul>";
    assert_reads(
        &format!("<p>Fire, and much more about it</p><aside id=related-posts>{list}</aside>"),
        "Fire, and much more about it",
    );
    assert_reads(&format!("<p>Fire<h2>You may also enjoy</h2>{list}"), "Fire");
    assert_reads(&format!("<p>Fire<h2>Related posts</h2><p>Read these next:{list}"), "Fire");
    assert_reads(
        &format!("<h2>Further reading</h2>{list}"),
        "## Further reading\n\n- [Glaze](/glaze/) Cobalt",
    );
}

#[test]
fn a_table_of_contents_goes_with_its_heading_unless_it_leads_to_other_pages() {
    let contents = |href| format!("<p>Fire<h2>Contents</h2><ol><li><a href={href}>Glaze</a></ol>");
    assert_reads(&contents("#glaze"), "Fire");
    assert_reads(&contents("/glaze"), "Fire\n\n## Contents\n\n1. [Glaze](/glaze)");
}

#[test]
fn the_pages_meta_line_keeps_only_what_nothing_else_says() {
    for (line, kept) in [
        (
            "<div><span>Dec 25</span>&nbsp;·&nbsp;1 min | <a href=/edit>Suggest changes</a></div>",
            "",
        ),
        ("<div><time datetime=2024-12-25>Dec 25, 2024</time> · 3 min read</div>", ""),
        ("<div class=post-meta>Dec 25 · 1 min · Jo Doe</div>", "Jo Doe\n\n"),
        (
            "<div class=post-meta><b>Jo</b>, <b>Al</b> · 1 min read · <a href=/fr>French</a></div>",
            "**Jo**, **Al** · [French](/fr)\n\n",
        ),
        ("<p>Dec 25, 2024 · 3 min read</p>", "Dec 25, 2024\n\n"),
    ] {
        assert_reads(&format!("{line}<p>Fire"), &format!("{kept}Fire"));
    }
}

#[test]
fn an_authors_dates_and_durations_stay() {
    assert_reads("<p>June 5, 2026<p>20 min", "June 5, 2026\n\n20 min");
    assert_reads("<h2>Talk</h2><p class=meta>May 2024 · 45 min", "## Talk\n\nMay 2024 · 45 min");
}

#[test]
fn a_form_is_left_out_unless_it_says_something() {
    let terms = "A place that is cancelled less than two weeks before the course is not refunded.";
    let page = |form: &str| {
        format!(
            "<title>T</title><p>{}<form>{form}<input><button>Send</button></form>",
            "Fire ".repeat(40)
        )
    };
    assert_words(&page(&format!("<p>{terms}</p>")), &["refunded"], &["send"]);
    assert_words(&page("<label>Address</label>"), &["fire"], &["address"]);
}

#[test]
fn a_row_of_buttons_is_text_and_a_command_is_not() {
    let row = "<div><button>Rust</button><button>Go</button><button hidden>Perl</button></div>\
               <div><button>Raku</button><button>Salt</button><button>Wood</button></div>";
    assert_reads(&format!("{row}<div><button>Copy</button></div>"), "Raku Salt Wood");
}

#[test]
fn the_facts_in_a_sites_footer_are_text_of_its_home_page() {
    let footer = "<footer><p>Open Tuesday to Friday, 9 to 17</p><p>Pottery for life\
                  <p>Quay 4, Kiel<br><a href=tel:555>Call</a><p hidden>Safe code 4711 4711\
                  <ul><li><a href=/a>Our 12 best glazes</a></ul><p>© 2025 Studio Example</footer>";
    for (open, close) in [("<main>", "</main>"), ("<div>", "</div>")] {
        let page =
            |title| format!("<title>{title}</title>{open}<h1>{title}</h1><p>Fire{close}{footer}");
        let site = Answering::new(&[("index.html", page("Home")), ("kiln.html", page("Kiln"))]);
        assert_eq!(
            site.markdown("/"),
            "# Home\n\nFire\n\nOpen Tuesday to Friday, 9 to 17\n\nQuay 4, Kiel  \n[Call](tel:555)"
        );
        assert_eq!(site.markdown("/kiln.html"), "# Kiln\n\nFire");
    }
}

#[test]
fn a_file_name_describes_no_image() {
    assert_reads(
        "<p>Fire <img alt=img2024.jpg src=a.jpg><img alt=IMG_0042 src=b.jpg><img alt='A kiln' src=/c.jpg>",
        "Fire ![A kiln](/c.jpg)",
    );
}

#[test]
fn a_pager_is_known_by_its_arrow_and_by_the_sites_own_host() {
    assert_reads(
        "<link rel=canonical href=https://example.org/a/b/><p>Fire</p><div><a href=https://example.org/clay/><span>&larr;</span> Clay</a>\
         <a href=https://example.org/glaze/>Glaze <span>&rarr;</span></a></div>",
        "Fire",
    );
}

#[test]
fn sharing_icons_and_surveys_are_left_out() {
    assert_reads(
        "<p>Fire <a href='https://example.org/intent/tweet?url=a' aria-label=Post><svg></svg></a>\
         <div><h2>Feedback</h2><p>Was this page helpful?</p><button>Yes</button><p>Glad to hear it!</div>",
        "Fire",
    );
}

#[test]
fn what_is_named_like_a_frame_stays_if_it_says_something() {
    let page = "<title>Site</title><header><p>I am a potter in Kiel who makes stoneware for restaurants and teaches on weekends.</header>\
                <ul class=nav><li><a href=https://example.org/a.pdf>Paper</a></ul><ul class=nav><li><a href=/>Start</a></ul><p>Work";
    assert_words(page, &["stoneware", "paper", "work"], &["start"]);
    assert_reads(
        "<p>Doe*</p><footer>*Equal contribution</footer>",
        "Doe\\*\n\n\\*Equal contribution",
    );
}

#[test]
fn a_footers_address_outlasts_the_credits_and_links_in_its_paragraph() {
    let page = "<title>Home</title><main><h1>Home</h1></main><footer><p>© 2025 Studio Example<br>\
                <span>Quay 4</span><span>Kiel harbour</span><br>Code: <a href=https://example.org/>ada</a></footer>";
    let site = Answering::new(&[("index.html", page.to_owned())]);
    assert_eq!(site.markdown("/"), "# Home\n\nQuay 4 Kiel harbour");
}

#[test]
fn a_header_is_the_pages_own_though_its_title_is_worded_otherwise() {
    let page = |title, heading| {
        format!(
            "<title>{title} | Ada</title><header><h1>{heading}</h1><p>Course</p></header><main><p>Clay</main>"
        )
    };
    let site =
        Answering::new(&[("a.html", page("Pots", "Pottery")), ("b.html", page("Mud", "Ada"))]);
    assert_eq!(site.markdown("/a.html"), "# Pottery\n\nCourse\n\nClay");
    assert_eq!(site.markdown("/b.html"), "Clay");
}

#[test]
fn an_icon_named_after_its_class_adds_nothing_to_a_heading() {
    assert_reads("<h2><i aria-label=book-open class='fa fa-book-open'></i> Clay</h2>", "## Clay");
    assert_reads("<h2><i aria-label=Sold class='fa fa-ban'></i> Clay</h2>", "## Sold Clay");
}

#[test]
fn a_field_parts_the_words_around_it() {
    assert_reads("<p><label>Hue<input type=range></label><output>269</output>", "Hue 269");
}
