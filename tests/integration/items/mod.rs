//! Results that are smaller than a page, or are no page at all.

mod declared;
mod documents;
mod found;
mod links;
mod properties;
mod titles;

use serde_json::{Value, json};

use crate::support::{Fixture, html};

/// Three cards in grid columns, split over two rows, and a paragraph that belongs to none.
const CARDS: &str = r#"<p>I build small tools for boats.</p>
<section id="work"><h2>Projects</h2>
<div class="row">
 <div class="col"><div class="card" id="kiln"><h3>Kiln</h3><time datetime="2024-03-09">March 2024</time>
  <p>Fires pottery on a schedule.</p><span class="tag">Rust</span> <span class="tag">Sensors</span>
  <a class="github" href="https://github.com/example/kiln">Source</a> <b class="stars">120</b></div></div>
 <div class="col"><div class="card"><h3>Tide Clock</h3><time datetime="2022-07-01">July 2022</time>
  <p>Shows when the harbour floods.</p><span class="tag">Go</span>
  <a class="github" href="notes/tide.html">Notes</a> <b class="stars">9</b></div></div>
</div><div class="row">
 <div class="col"><div class="card"><h3>Knot, Guide</h3>
  <p>Draws each knot step by step.</p><span class="tag">Rust</span> <b class="stars">35</b></div></div>
</div></section>"#;

/// A site whose home page has `body`, injected with `config`.
fn one_page(body: &str, config: &str) -> Fixture {
    let site = Fixture::new(&[
        ("public/index.html", &html("Ada Example", body)),
        ("toolmatter.yaml", config),
    ]);
    site.inject(&[]);
    site
}

/// The only result for `query`.
#[track_caller]
fn only(site: &Fixture, query: &str) -> Value {
    let answer = site.search(query);
    assert_eq!(answer["total"], 1, "{query}: {answer}");
    answer["results"][0].clone()
}

#[track_caller]
fn read(site: &Fixture, page: &str) -> String {
    let answer = site.call("read_page", json!({ "page": page }));
    answer["markdown"].as_str().unwrap_or_else(|| panic!("{answer}")).to_owned()
}
