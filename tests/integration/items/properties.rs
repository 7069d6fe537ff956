//! What holds for cards, however they are wrapped.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::in_memory::{Answering, seeded};
use crate::support::column;

const CARDS: [&str; 6] = [
    "<div class=card><img src=a.png><div><h4>TITLE</h4><p>TEXT</p><small>DATE</small></div></div>",
    "<article><header><span>DATE</span><h3><a href=https://example.org/>TITLE</a></h3></header>TEXT</article>",
    "<a href=https://example.org/><h5>TITLE</h5><h6>DATE</h6><p>TEXT</p></a>",
    "<div class=x><div class=x-name>TITLE</div><div>DATE</div><ul><li>TEXT</li></ul></div>",
    "<div><p><strong>TITLE</strong></p><p>TEXT</p><p>DATE</p></div>",
    "<table><tr><td>DATE</td><td><b>TITLE</b><p>TEXT</p></td></tr></table>",
];
const COLUMNS: [&str; 3] = ["@", "<div class='col-6'>@</div>", "<div class=col><div>@</div></div>"];
const ROWS: [&str; 3] =
    ["<div class=row>@</div>", "<section><h2>Work</h2><div>@</div></section>", "@"];

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_word_finds_exactly_the_cards_that_have_it(
        card in select(&CARDS[..]),
        column_of in select(&COLUMNS[..]),
        row_of in select(&ROWS[..]),
        is_marked in vec(any::<bool>(), 4..9),
        per_row in 2..5_usize,
    ) {
        let title = |at: usize| format!("Project{at}x");
        let filled = |(at, &is_marked): (usize, &bool)| {
            let text = format!("It has own{at}x words, and {} too.", if is_marked { "marker" } else { "others" });
            column_of.replace('@', &card.replace("TITLE", &title(at)).replace("TEXT", &text).replace("DATE", &format!("May 20{at:02}")))
        };
        let cards: Vec<String> = is_marked.iter().enumerate().map(filled).collect();
        let body: String = cards.chunks(per_row).map(|row| row_of.replace('@', &row.concat())).collect();
        let site = Answering::with_home(&body);
        let found = site.call("search_site", json!({ "query": "marker", "limit": 20 }));
        let mut titles = column(&found, "title");
        titles.sort_unstable();
        prop_assert_eq!(titles, Vec::from_iter((0..cards.len()).filter(|&at| is_marked[at]).map(title)), "{}", body);
        for at in 0..cards.len() {
            let own = site.search(&format!("own{at}x"));
            prop_assert_eq!(&own["results"][0]["date"], &json!(format!("20{at:02}-05")), "{} {}", own, body);
            let read = site.call("read_page", json!({ "page": own["results"][0]["url"] }));
            prop_assert_eq!(read["markdown"].as_str().unwrap().matches("own").count(), 1, "{}", body);
        }
    }

    #[test]
    fn no_markup_stops_the_search_for_items(pieces in vec(select(&["<div>", "</div>", "<li>", "<tr>", "<td>", "<table>", "<h3>", "</h3>", "<b>", "</b>", "<br>", "<dt>", "<p>", "<a href=https://example.org/>", "</a>", "é 2020", "“a b c d”", "1999.", "(", "kiln"][..]), 0..120)) {
        let site = Answering::with_home(&format!("<p>needle</p>{}", pieces.concat()));
        prop_assert_eq!(&site.search("needle")["total"], &json!(1));
    }
}
