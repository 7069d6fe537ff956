//! `--json` on `build`, `inject` and `check`.

use serde_json::json;

use crate::support::{Fixture, html};

#[test]
fn a_run_reports_its_counts_and_warnings_on_stdout_alone() {
    let site = Fixture::new(&[
        ("content/_index.md", "# Home\n\n[Gone](gone.md)"),
        ("public/kiln.html", &html("Kiln", "<p>Clay.</p>")),
    ]);
    let injected = site.run(&["inject", "public", "--no-content", "--json"]).succeeds().json();
    assert_eq!([&injected["counts"]["pages"], &injected["counts"]["tools"]], [1, 3]);
    assert!(injected["summary"].as_str().unwrap().starts_with("Injected 1 page"));

    site.remove("public");
    for (command, status) in [("build", 0), ("check", 1)] {
        let run = site.run(&[command, "--json"]).exits(status);
        let report = run.json();
        assert_eq!((&report["ok"], &*run.stderr), (&json!(status == 0), ""));
        assert_eq!(report["counts"]["warnings"], 1);
        let warning = report["diagnostics"].as_array().unwrap().last().unwrap();
        assert_eq!(warning["severity"], "warning");
        assert!(warning["message"].as_str().unwrap().contains("gone.md"), "{warning}");
    }
}

#[test]
fn a_run_that_fails_reports_its_errors_with_file_and_line() {
    let site = Fixture::new(&[
        ("toolmatter.yaml", "title: Kiln\nbase_url: 7"),
        ("content/_index.md", "# Home"),
        ("public/kiln.html", &html("Kiln", "")),
    ]);
    for command in [&["build"][..], &["inject", "public"], &["check"]] {
        let report = site.run(&[command, &["--json"]].concat()).fails().json();
        let (error, place) = (&report["diagnostics"][0], &report["diagnostics"][0]["places"][0]);
        assert_eq!([&report["ok"], &error["severity"]], [&json!(false), &json!("error")]);
        assert!(place["file"].as_str().unwrap().ends_with("toolmatter.yaml"), "{report}");
        assert_eq!(place["line"], 2);
    }
}
