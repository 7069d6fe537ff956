//! A withheld page's text on other pages, and a public page's text on withheld ones.

use proptest::prelude::*;

use super::{NONE, SECRET, leaks};
use crate::in_memory::{Answering, seeded};
use crate::support::{Fixture, html};

fn noindex(page: &str) -> String {
    page.replace("</head>", "<meta name=robots content=noindex></head>")
}

/// How themes present a post, from its URL, title and summary.
const LAYOUTS: [&str; 12] = [
    "<article><header><h2>TITLE</h2></header><div><p>SUMMARY…</p></div><footer>May 5, 2024 · 1 min</footer><a href=URL></a></article>",
    "<ul><li><time>2024-05-05</time> <a href=URL>TITLE</a><p>SUMMARY</ul>",
    "<ul><li><a href=URL>TITLE</a> — SUMMARY</ul>",
    "<h3><a href=URL>TITLE</a></h3><p>Filed under news<p>SUMMARY",
    "<p><a href=URL>TITLE</a><p>Filed under news<p>SUMMARY",
    "<p><a href=URL>TITLE</a><br>SUMMARY",
    "<h2>TITLE</h2><p>SUMMARY <a href=URL>Read more</a>",
    "<a href=URL><span>May 5</span><div>TITLE</div><p>SUMMARY</p></a>",
    "<div class=col><div class=card><a href=URL><img src=a.png alt='TITLE'></a><div><h5>TITLE</h5><p>SUMMARY</p></div></div></div>",
    "<table><tr><td>2024<td><a href=URL>TITLE</a><td>SUMMARY</table>",
    "<dl><dt><a href=URL>TITLE</a><dd>SUMMARY</dl>",
    "<section><h2><a href=https://example.orgURL>TITLE</a></h2><p><a href=/tags/news/>news</a><p>SUMMARY<p><a href=URL>Weiter</a></section>",
];

/// Each way of hiding the post `NAME`: a file, and a line to add to it.
const WAYS: [(&str, &str); 7] = [
    ("content/posts/NAME.md", "---\ntitle: TITLE\nsearchHidden: true\n---\n"),
    ("content/posts/NAME.md", "---\ntitle: TITLE\ndraft: true\n---\n"),
    ("public/posts/NAME/index.html", "<meta name=robots content=noindex>"),
    ("public/_headers", "/posts/NAME/*\n  Basic-Auth: a:b\n"),
    ("public/_redirects", "/posts/NAME/* 200! Role=staff\n"),
    ("public/robots.txt", "User-agent: *\nDisallow: /posts/NAME/\n"),
    ("toolmatter.yaml", "  - /posts/NAME/\n"),
];

#[derive(Debug)]
struct Post {
    name: String,
    way: Option<usize>,
    /// Whether listings show a summary that the post itself does not.
    has_own_summary: bool,
}

impl Post {
    /// A word that only this post has, in its `part`.
    fn word(&self, part: &str) -> String {
        format!("{}{part}{}", if self.way.is_some() { SECRET } else { "open" }, self.name)
    }

    fn opening(&self) -> String {
        format!("This is how the story of {} begins.", self.word("opening"))
    }

    fn body(&self) -> String {
        format!(
            "<p>{}<h2>On {}</h2><p>And so ends the tale of {}.",
            self.opening(),
            self.word("heading"),
            self.word("end")
        )
    }

    fn fill(&self, pattern: &str) -> String {
        let summary = match self.has_own_summary {
            true => format!("Listings alone will tell of {}.", self.word("summary")),
            false => self.opening(),
        };
        (pattern.replace("URL", "/posts/NAME/").replace("NAME", &self.name))
            .replace("TITLE", &format!("About {}", self.word("title")))
            .replace("SUMMARY", &summary)
    }
}

fn blog(posts: &[Post], layouts: [usize; 2]) -> Fixture {
    let config = "base_url: https://example.org\nllms_txt: true\nwithhold:\n  - /nothing\n";
    let site =
        Fixture::new(&[("toolmatter.yaml", config), ("hugo.toml", ""), ("content/.keep", "")]);
    let listing =
        |layout: usize| posts.iter().map(|it| it.fill(LAYOUTS[layout])).collect::<String>();
    let home = format!(
        "<p>A potter writes openhome here.<div>{}</div><p>Visit the openstudio in town.",
        listing(layouts[0])
    );
    site.write("public/index.html", html("Home", &home));
    site.write("public/tags/news/index.html", html("News", &listing(layouts[1])));
    site.write("public/writing.html", html("Writing", &listing(layouts[1])));
    let chapter = |(number, post): (usize, &Post)| {
        post.fill(&format!("<h1>{number} - TITLE</h1>")) + &post.body()
    };
    let book: String = posts.iter().enumerate().map(chapter).collect();
    site.write(
        "public/print.html",
        html("Book", &format!("<p>The openpreface comes first.{book}")),
    );
    site.write("public/all.html", noindex(&html("Everything", &book)));
    for (at, post) in posts.iter().enumerate() {
        let neighbour = |step: usize, pattern| posts[(at + step) % posts.len()].fill(pattern);
        let links = neighbour(1, "<p>Next: <a href=URL>TITLE</a>")
            + &neighbour(2, "<p>See also <a href=URL>TITLE</a> for ");
        let page =
            html(&post.fill("TITLE"), &format!("{}{links}{}.", post.body(), post.word("aside")));
        let canonical = post.fill("<link rel=canonical href=https://example.orgURL></head>");
        site.write(&post.fill("public/ampURLindex.html"), page.replace("</head>", &canonical));
        site.write(&post.fill("publicURLindex.html"), page);
        if let Some((file, line)) = post.way.map(|way| WAYS[way]) {
            let file = post.fill(file);
            let before = if site.exists(&file) { site.read(&file) } else { String::new() };
            site.write(&file, before + &post.fill(line));
        }
    }
    site
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn hidden_words_reach_no_agent_and_public_ones_all_do(
        kinds in prop::collection::vec((prop::option::of(0..WAYS.len()), any::<bool>()), 1..5),
        layouts in [0..LAYOUTS.len(), 0..LAYOUTS.len()],
    ) {
        let post = |((way, has_own_summary), name): (_, char)| Post { name: name.into(), way, has_own_summary };
        let posts: Vec<Post> = kinds.into_iter().zip('a'..).map(post).collect();
        let site = blog(&posts, layouts);
        let said = site.inject(&["--verbose"]).stderr;
        prop_assert_eq!(leaks(&site, SECRET), NONE, "{}", said);
        let mut wanted = vec![("openhome".to_owned(), "index.md".to_owned()), ("openstudio".into(), "index.md".into()), ("openpreface".into(), "print.md".into())];
        for post in posts.iter().filter(|post| post.way.is_none()) {
            let parts = ["title", "opening", "heading", "end", "aside"];
            wanted.extend(parts.map(|part| (post.word(part), format!("posts/{}/index.md", post.name))));
            wanted.extend(post.has_own_summary.then(|| (post.word("summary"), ".md".to_owned())));
        }
        for (word, file) in wanted {
            let files = leaks(&site, &word);
            let is_indexed = files.iter().any(|it| it.starts_with("toolmatter/"));
            prop_assert!(is_indexed && files.iter().any(|it| it.ends_with(&file)), "{} in {:?}\n{}", word, files, said);
        }
    }
}

#[test]
fn a_public_page_keeps_the_text_that_a_withheld_one_repeats() {
    let text = "<p>Raise the heat slowly until the clay is dry.<h2>Cooling</h2><p>Leave the door shut for a whole day.";
    let next = "<a href=/second.html>Firing, second edition</a>";
    for own in [
        text.to_owned(),
        format!("<p>{next}{text}"),
        format!("<p>A draft of {next} is open for comments.{text}"),
        format!("<div>{text}<p>Next: {next}</div>"),
        format!("<p><a href=/print.html>Print</a>{text}"),
    ] {
        let site = Answering::new(&[
            ("firing.html", html("Firing", &own)),
            ("second.html", noindex(&html("Firing, second edition", text))),
            ("old/firing.html", noindex(&html("Firing", text))),
            ("print.html", noindex(&html("Print", &format!("<h1>Firing</h1>{text}")))),
        ]);
        let markdown = site.markdown("/firing.html");
        assert!(
            ["clay is dry", "## Cooling", "whole day"].iter().all(|it| markdown.contains(it)),
            "{own}\n{markdown}"
        );
        assert!(!markdown.contains("second edition"), "{markdown}");
    }
}

#[test]
fn a_home_page_keeps_its_words_around_a_button_to_a_withheld_page() {
    let home = "<div><p>I throw pots and teach in Leeds.<p><a href=/contact.html>Contact</a></div>\
                <p><a href=/terms.html>Terms</a><p>Classes begin again in the autumn.\
                <p>Or use <a href=/contact.html>my form</a>.";
    let site = Answering::new(&[
        ("index.html", html("Home", home)),
        ("contact.html", noindex(&html("Contact", "<p>Write to me."))),
        ("terms.html", noindex(&html("Terms", "<p>No refunds."))),
    ]);
    let kept = "# Home\n\nI throw pots and teach in Leeds.\n\nClasses begin again in the autumn.\n\nOr use [my form](/contact.html).";
    assert_eq!(site.markdown("/"), kept);
}

#[test]
fn a_tag_that_is_kept_from_crawlers_stays_a_word_of_its_posts() {
    let site = Answering::new(&[
        ("a.html", html("A", "<p>I fire <a href=/tags/raku/>raku</a> on Sundays.")),
        ("tags/raku/index.html", noindex(&html("Raku", "<p><a href=/a.html>A</a>"))),
    ]);
    assert_eq!(site.titles("raku"), ["A"]);
}
