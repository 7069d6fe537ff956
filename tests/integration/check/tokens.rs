use base64::Engine;
use serde_json::json;

use super::{built_site, check_built};
use crate::support::{Fixture, html};

/// A token with an empty signature, which expires in so many `days`.
fn token(origin: &str, feature: &str, days: i64) -> String {
    let expiry = jiff::Timestamp::now().as_second() + days * 86_400;
    let payload = json!({"origin": origin, "feature": feature, "expiry": expiry}).to_string();
    let length = (payload.len() as u32).to_be_bytes();
    let bytes = [&[3][..], &[0; 64], &length, payload.as_bytes()].concat();
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

fn own_token(days: i64) -> String {
    token("https://example.org:443", "WebMCP", days)
}

fn site_with(tokens: &[&str]) -> Fixture {
    let list: String = tokens.iter().map(|token| format!("\n  - {token}")).collect();
    built_site(&format!("base_url: https://example.org/\norigin_trial:{list}"))
}

#[test]
fn having_no_token_is_a_note() {
    check_built(&built_site("")).succeeds().says("note: the site has no origin-trial token");
}

#[test]
fn each_token_stands_whole_before_the_script() {
    let (first, second) = (own_token(90), own_token(120));
    let wrapped = format!("{}\n    {}", &second[..60], &second[60..]);
    let site = site_with(&[&first, &wrapped]);
    check_built(&site).succeeds().never_says("origin-trial");
    site.inject(&[]);
    let page = site.read("public/notes/kiln/index.html");
    let before_script = page.split("toolmatter/tools.js").next().unwrap();
    for token in [first, second] {
        let tag = format!("<meta http-equiv=\"origin-trial\" content=\"{token}\"");
        assert!(before_script.contains(&tag), "{page}");
    }
}

#[test]
fn an_unfit_token_is_one_warning_at_its_line() {
    for (token, cause) in [
        (own_token(-1), "expired on"),
        (own_token(13), "within 14 days"),
        (token("https://exmaple.org:443", "WebMCP", 90), "exmaple.org"),
        (token("https://example.org:443", "WebGPU", 90), "`WebGPU`"),
    ] {
        let site = site_with(&[&token]);
        check_built(&site).fails().says("toolmatter.yaml:3").says(cause).says("1 warning");
        site.inject(&[]).says(cause);
    }
}

#[test]
fn text_that_is_no_token_stops_the_run() {
    let run = site_with(&["PASTE_TOKEN_HERE"]).run(&["inject", "public"]);
    run.fails().says("not an origin-trial token").says("toolmatter.yaml:3");
}

#[test]
fn tokens_in_a_template_or_a_header_are_audited_unless_for_another_trial() {
    let in_page = |token: String| {
        let site = built_site("base_url: https://example.org/");
        let meta = format!("<meta http-equiv=Origin-Trial content='{token}'><title>");
        site.write("public/index.html", html("Home", "<p>Hello.</p>").replace("<title>", &meta));
        check_built(&site)
    };
    in_page(own_token(90)).succeeds().never_says("origin-trial");
    in_page(own_token(-1)).fails().says("expired on");
    in_page(token("https://example.org:443", "WebGPU", -1))
        .succeeds()
        .says("no origin-trial token");

    let site = built_site("base_url: https://example.org/");
    site.write("public/_headers", format!("/*\n  Origin-Trial: {}", own_token(-1)));
    check_built(&site).fails().says("expired on").says("_headers:2");
}
