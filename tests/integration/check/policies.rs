use super::{built_site, check_built};
use crate::support::{Run, html};
use crate::tools::portfolio_sources;

fn check_headers(headers: &str) -> Run {
    let site = built_site("base_url: https://example.org/");
    site.write("public/_headers", headers);
    check_built(&site)
}

#[test]
fn a_meta_policy_that_blocks_us_fails() {
    let check = |policy: &str| {
        let site = built_site("");
        let meta = format!("<meta http-equiv=Content-Security-Policy content=\"{policy}\"><title>");
        site.write("public/index.html", html("Home", "<p>Hello.</p>").replace("<title>", &meta));
        check_built(&site)
    };
    check("default-src 'self'").succeeds();
    check("default-src 'self'; connect-src 'none'").fails().says("connect-src").says("index.html");
}

#[test]
fn a_blocking_header_is_shown_at_its_line() {
    for (header, named) in [
        ("Content-Security-Policy: script-src 'nonce-a'", "`script-src`"),
        ("content-security-policy:sandbox allow-forms", "`sandbox`"),
        ("Permissions-Policy: camera=(), tools=()", "`tools`"),
        ("Permissions-Policy: tools=(\"https://other.example\")", "`tools`"),
        ("Integrity-Policy: blocked-destinations=(script), endpoints=(a)", "Integrity-Policy"),
        ("Origin-Agent-Cluster: ?0", "Origin-Agent-Cluster"),
    ] {
        let file = format!("\u{feff}/*\r\n  # A comment: here\r\n  {header}\r\n");
        check_headers(&file).fails().says("public/_headers:3").says(named).says("2 pages");
    }
}

#[test]
fn harmless_headers_pass() {
    let file = "/*
  Content-Security-Policy: default-src https://example.org
  Content-Security-Policy-Report-Only: default-src 'none'
  Permissions-Policy: devtools=(), tools=(self \"https://other.example\")
  Permissions-Policy: tools=(\"https://example.org\")
  Origin-Agent-Cluster: ?1
  # Permissions-Policy: tools=()";
    check_headers(file).succeeds();
}

#[test]
fn a_rule_counts_only_for_the_pages_that_it_matches() {
    let check = |rule: &str| check_headers(&format!("{rule}\n  Permissions-Policy: tools=()\n"));
    for rule in ["/images/*", "/*.svg", "/:name/x", "https://:project.pages.example/*"] {
        check(rule).succeeds();
    }
    for rule in ["/notes/*", "/notes/kiln", "/notes/:name/", "https://example.org/notes/*"] {
        check(rule).fails().says("1 page: notes/kiln/index.html");
    }
    check("/:name").fails().never_says("notes/kiln");
    let detached = "/*\n  Permissions-Policy: tools=()\n/notes/*\n  ! Permissions-Policy";
    check_headers(detached).fails().says("1 page: index.html");
}

#[test]
fn the_headers_of_a_site_to_build_are_named_at_their_source() {
    let site = portfolio_sources("");
    site.write("static/_headers", "/*\n  Origin-Agent-Cluster: ?0\n");
    site.run(&["check"]).fails().says("static/_headers:2");
}

#[test]
fn pagefind_needs_a_policy_that_permits_webassembly() {
    let site = built_site("webmcp: [{name: find, description: Finds., engine: pagefind}]");
    site.write("public/pagefind/pagefind.js", "");
    let check = |policy: &str| {
        site.write("public/_headers", format!("/*\n  Content-Security-Policy: {policy}"));
        check_built(&site)
    };
    check("default-src 'self'").fails().says("'wasm-unsafe-eval'");
    check("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'").succeeds();
    check("img-src 'self'").succeeds();
}
