//! Items that nobody declared.

use serde_json::json;

use super::{CARDS, one_page, only, read};
use crate::support::{Fixture, column, html};

#[test]
fn a_card_is_a_result_with_its_own_title_date_address_and_section() {
    let site = one_page(CARDS, "");
    let kiln = only(&site, "pottery");
    assert_eq!((&kiln["title"], &kiln["url"]), (&json!("Kiln"), &json!("/#kiln")));
    assert_eq!((&kiln["date"], &kiln["section"]), (&json!("2024-03-09"), &json!("Projects")));
    assert!(!kiln["excerpt"].as_str().unwrap().contains("harbour"));
    let knots = only(&site, "draws");
    assert_eq!(knots["url"], "/#:~:text=Knot%2C%20Guide");
    assert!(knots.get("date").is_none(), "{knots}");
    assert_eq!(site.search("rust")["total"], 2);
    assert_eq!(site.search("Which projects has she built?")["total"], 4);
    assert_eq!(only(&site, "boats")["url"], "/");
}

#[test]
fn an_item_is_read_by_address_or_title_and_its_page_stays_whole() {
    let site = one_page(CARDS, "");
    let url = only(&site, "harbour")["url"].as_str().unwrap().to_owned();
    for name in [&*url, "tide clock"] {
        let markdown = read(&site, name);
        assert!(
            markdown.contains("[Notes](/notes/tide.html)") && !markdown.contains("Kiln"),
            "{markdown}"
        );
    }
    assert!(!read(&site, "/#kiln").contains("harbour"));
    let whole = read(&site, "/");
    assert!(["boats", "pottery", "harbour"].iter().all(|word| whole.contains(word)));
    assert_eq!(column(&site.call("list_pages", json!({})), "url"), ["/"]);
}

#[test]
fn titles_need_not_be_headings() {
    let layouts = [
        "<ul>|<li><b>TITLE</b> – DATE<br>TEXT</li>|</ul>",
        "<div>|<div class=job><div class=job-title>TITLE</div><div>DATE</div><p>TEXT</p></div>|</div>",
        "<table>|<tr><td><img src=a.png></td><td><a href=https://example.org/p><span>TITLE</span></a><br>\
         <b>Ada Example</b>, Bo Sample<br><em>Proc. Boats</em>, DATE<p>TEXT</p></td></tr>|</table>",
        "<table><tr><th>When</th><th>Title</th><th>About</th></tr>|<tr><td>DATE</td><td>TITLE</td><td>TEXT</td></tr>|</table>",
        "<ul>|<li><div class=d-flex><strong>TITLE</strong><span>DATE</span></div>TEXT</li>|</ul>",
        "<dl>|<dt>TITLE</dt><dd>DATE</dd><dd>TEXT</dd>|</dl>",
        "<ol>|<li>A. Example and B. Sample (DATE). “TITLE”. TEXT</li>|</ol>",
        "<ol>|<li><b>Ada Example</b> and Bo Sample. DATE. TITLE. TEXT</li>|</ol>",
        "<div>|<div><h3><img src=a.png></h3><p><b>TITLE</b><br>DATE<br>TEXT</p></div>|</div>",
        "<div>|<details><summary>TITLE</summary><p>DATE</p><p>TEXT</p></details>|</div>",
        "<div>|<h3>TITLE</h3><p>DATE</p><p>TEXT</p>|</div>",
        "<p>|<a href=https://example.org/p>TITLE</a>, DATE. TEXT<br>|</p>",
    ];
    let entries = [
        ("Sails of the northern coast", "2021", "Canvas rots."),
        ("Anchors in very soft mud", "2019", "Flukes drag."),
        ("Lamps for the long night", "2016", "Wicks smoke."),
    ];
    for layout in layouts {
        let [start, entry, end] = layout.split('|').collect::<Vec<_>>()[..] else { panic!() };
        let filled = entries.map(|(title, date, text)| {
            entry.replace("TITLE", title).replace("DATE", date).replace("TEXT", text)
        });
        let site = one_page(&format!("<h2>Papers</h2>{start}{}{end}", filled.concat()), "");
        let found = site.search("flukes");
        assert_eq!(column(&found, "title"), ["Anchors in very soft mud"], "{layout}");
        assert_eq!(found["results"][0]["date"], "2019", "{layout}");
        assert_eq!(site.search("mud")["total"], 1, "{layout}");
        let markdown = read(&site, "Anchors in very soft mud");
        assert!(!markdown.contains("mud2019"), "{markdown}");
        assert!(
            !markdown.contains("Canvas") && !markdown.contains("Wicks"),
            "{layout}: {markdown}"
        );
    }
}

#[test]
fn a_date_is_no_more_exact_than_the_item_states_it() {
    let cases = [
        ("May 2021 – Present", Some("2021-05")),
        ("July - Dec 2017", Some("2017-07")),
        ("November 23rd - 25th, 2018", Some("2018-11")),
        ("Bremen, 3. März 2020", Some("2020-03-03")),
        ("09/2015", Some("2015-09")),
        ("2019-20", Some("2019")),
        ("Over 2000 users", None),
        ("Uses data from 1990", None),
        ("arXiv 2004.12345", None),
        ("Fleet GT-2000", None),
        ("(Sample et al., 2017)", None),
        ("Clay Conference (CC), 2019 (Winner of the Glaze 2018 Challenge)", Some("2019")),
        ("Lecturer and Coordinator (June 2022, June 2023, June 2024)", Some("2022-06")),
        ("2026: Prize<br>2021: Medal<br>2015: Grant", None),
    ];
    let card = |(at, (line, _))| format!("<div class=card><h3>Thing{at}x</h3><p>{line}</p></div>");
    let site = one_page(&cases.into_iter().enumerate().map(card).collect::<String>(), "");
    for (at, (line, date)) in cases.into_iter().enumerate() {
        assert_eq!(
            site.search(&format!("thing{at}x"))["results"][0]["date"].as_str(),
            date,
            "{line}"
        );
    }
}

#[test]
fn items_with_one_title_have_different_addresses() {
    let job = |firm| {
        format!(
            "<div class=job id=job><h3>Engineer</h3><p>Harbour Works</p><p>2020</p><p>{firm}</p></div>"
        )
    };
    let site = one_page(&["Cranes", "Dredgers", "Ferries", "Buoys"].map(job).concat(), "");
    for word in ["Cranes", "Dredgers", "Ferries", "Buoys"] {
        assert!(read(&site, only(&site, word)["url"].as_str().unwrap()).contains(word));
    }
}

#[test]
fn a_line_above_cards_or_their_heading_names_them_too() {
    let cards = |names: [&str; 2]| {
        names.map(|it| format!("<div class=card><h3>{it}</h3><p>June 2020</p></div>")).concat()
    };
    let (won, held) = (cards(["Blue Cup", "Red Cup"]), cards(["Purser", "Pilot"]));
    let site = one_page(
        &format!(
            "<section><div>Hackathons</div><h2>I like building</h2>{won}</section><section><div>Jobs</div><div>{held}</div></section>"
        ),
        "",
    );
    let titles = |query| column(&site.search(query), "title").join(" ");
    assert!(
        titles("hackathons").contains("Blue Cup Red Cup")
            && !titles("hackathons").contains("Pilot")
    );
    assert_eq!(only(&site, "pilot")["section"], "Jobs");
}

#[test]
fn articles_manuals_and_teasers_are_not_cut_up() {
    let prose =
        "The hull is scraped in spring and painted twice before the boat goes back. ".repeat(12);
    let sections = format!(
        "<h2>Scraping</h2><p>{prose}</p><h2>Painting</h2><p>{prose}</p><ul><li><b>Primer</b>: goes on first and must dry for a whole night.</li><li><b>Varnish</b>: goes on last, in three thin coats at the least.</li></ul>"
    );
    let teaser = |name| {
        format!(
            "<div class=card><h3><a href=/posts/{name}/>{name}</a></h3><p>May 2020</p><p>Only {name}teaser says this much about it.</p></div>"
        )
    };
    let site = Fixture::new(&[
        ("public/index.html", &html("Home", &["hull", "mast"].map(teaser).concat())),
        ("public/care/index.html", &html("Care", &sections)),
        ("public/posts/hull/index.html", &html("hull", &sections)),
        ("public/posts/mast/index.html", &html("mast", "<p>It is tall.</p>")),
    ]);
    site.inject(&[]).never_says("item");
    assert_eq!(only(&site, "mastteaser")["url"], "/posts/mast/");
}

#[test]
fn a_card_that_two_pages_show_is_one_result_for_tools_of_either() {
    let tool = "default_tools: true\nwebmcp:\n  - { name: home, description: Searches home., pages: / }\n  - { name: other, description: Searches more., pages: /other/ }";
    let site = Fixture::new(&[
        ("public/index.html", &html("Home", CARDS)),
        ("public/projects/index.html", &html("All", CARDS)),
        ("public/other/index.html", &html("Other", "<p>Nothing.</p>")),
        ("toolmatter.yaml", tool),
    ]);
    site.inject(&[]);
    assert_eq!(only(&site, "pottery")["title"], "Kiln");
    assert_eq!(column(&site.call("home", json!({ "query": "pottery" })), "title"), ["Kiln"]);
    assert_eq!(site.call("other", json!({ "query": "pottery" }))["total"], 0);
}

#[test]
fn items_are_counted_and_the_proposed_declaration_works() {
    let site = one_page(CARDS, "");
    let run = site.inject(&["--verbose"]).says("1 indexed, 3 items");
    assert!(site.run(&["tools", "public"]).stdout.contains("3 items and 1 page"));
    let pasted = run.stderr.split("\n\n").find(|it| it.starts_with("default_tools")).unwrap();
    site.write("toolmatter.yaml", pasted);
    site.inject(&["--verbose"]).says("3 items, 4 tools").never_says("no tool of their own");
    assert_eq!(site.call("search_projects", json!({ "query": "rust boats" }))["total"], 2);
}

#[test]
fn a_card_keeps_its_parts_and_lends_no_heading_to_the_next() {
    let part = |name| {
        format!(
            "<div class=part><h6>{name}</h6><p>There is a good deal to say about {name}, at some length.</p></div>"
        )
    };
    let school = |name, parts: &str| {
        format!("<div class=school><h4>{name}</h4><p>2012 – 2016</p>{parts}</div>")
    };
    let role = |name| {
        format!("<div class=role><h6>{name}</h6><p>May 2020</p><p>Did what was needed.</p></div>")
    };
    let body = format!(
        "<h2>Schools</h2><div>{}{}</div><h2>Jobs</h2><div><div><h4>Harbour Works</h4>{}{}</div><div>{}</div></div>",
        school("Sea College", &["Clubs", "Thesis"].map(part).concat()),
        school("Dune School", ""),
        role("Pilot"),
        role("Purser"),
        role("Cook"),
    );
    let site = one_page(&body, "");
    assert_eq!(only(&site, "thesis")["title"], "Sea College");
    assert_eq!(only(&site, "purser")["section"], "Harbour Works");
    assert_eq!(only(&site, "cook")["section"], "Jobs");
}

#[test]
fn an_excerpt_of_the_page_joins_no_two_cards() {
    let job = |place, role| {
        format!("<div class=job><div class=name>{place}</div><p>May 2020</p><p>{role}</p></div>")
    };
    let jobs = [job("Dune School", "Cook"), job("Harbour Works", "Pilot"), job("Mill", "Clerk")];
    let body = format!("<p>I liked the Harbour Works best.</p><h2>Jobs</h2>{}", jobs.concat());
    let site = one_page(&body, "");
    let answer = site.call("search_site", json!({ "query": "harbour works" }));
    let excerpts = column(&answer, "excerpt").join("\n");
    assert!(excerpts.contains("I liked") && excerpts.contains("Pilot"), "{excerpts}");
    assert!(!excerpts.contains("Cook") && !excerpts.contains("Mill"), "{excerpts}");
}

#[test]
fn cards_with_dates_count_beside_others_with_like_titles() {
    let topic = |name| format!("<div class=topic><h3>{name}</h3><p>I like it.</p><hr></div>");
    let project = |name| {
        format!(
            "<div class=row><div>2023 – 2025</div><div><h3>{name}</h3><p>It works.</p></div></div>"
        )
    };
    let (topics, projects) = (["Clay", "Wool"].map(topic), ["Kiln", "Loom"].map(project));
    let site = one_page(
        &format!("<h2>Likes</h2>{}<h2>Work</h2>{}", topics.concat(), projects.concat()),
        "",
    );
    assert_eq!(only(&site, "kiln")["date"], "2023");
}

#[test]
fn neither_a_list_of_papers_nor_code_is_one_item() {
    let field = |name| {
        format!(
            "<li><b>{name}.</b> I have looked into this for long.<ul>\
             <li>B. Sample. <a href=https://example.org/a>On {name} in very old kilns</a>.\
             <li>C. Test. <a href=https://example.org/b>More {name} for new pots</a>. <em>ACL 2021.</em></ul>"
        )
    };
    let site = one_page(&format!("<ul>{}</ul>", ["Glaze", "Slip", "Ash"].map(field).concat()), "");
    let found = site.search("glaze old kilns");
    assert!(found["results"][0]["date"].is_null(), "{found}");

    let code = |name| {
        format!(
            "<figure><div><pre><code><span>$ {name} up\n</span><span>It has started, and is now waiting.</span></code></pre></div></figure>"
        )
    };
    assert_eq!(only(&one_page(&["kiln", "loom"].map(code).concat(), ""), "kiln")["url"], "/");
}

#[test]
fn papers_with_their_bibtex_make_no_manual_of_a_portfolio() {
    let site = one_page(CARDS, "");
    for number in 0..10 {
        let body =
            format!("<p>On glazes.</p><pre>@article{{glaze{number},\n year={{2020}}}}</pre>");
        site.write(
            &format!("public/papers/{number}.html"),
            html(&format!("Paper {number}"), &body),
        );
    }
    let undated = |name| format!("<div class=card><h3>{name}</h3><p>It is made by hand.</p></div>");
    site.write("public/index.html", html("Ada", &["Kiln", "Loom"].map(undated).concat()));
    site.inject(&[]);
    assert_eq!(only(&site, "loom")["title"], "Loom");
}
