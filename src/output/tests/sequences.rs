//! Any run after any other, finished or not.

use proptest::prelude::*;

use super::super::folder::STAGING;
use super::super::{moves, write};
use super::*;
use crate::Diagnostic;

/// Leaves `out` as a run killed after `count` renames would, and says whether it had more to do.
fn stop_after(count: usize, files: &Files, out: &Output) -> bool {
    let outcome = write::write(
        files,
        out.0.path(),
        Some(&|all| {
            moves::make(&all[..count.min(all.len())])?;
            if count < all.len() { Err(Diagnostic::error("killed").into()) } else { Ok(()) }
        }),
    );
    out.put(&format!("{STAGING}/0/4/index.html"), "<half");
    outcome.is_err()
}

#[test]
fn no_file_is_ever_named_before_it_exists_or_after_it_is_gone() {
    let site = |version: &str| {
        let (shard, module) = (format!("toolmatter/z/{version}"), format!("toolmatter/z{version}"));
        let names = [(HEAD, &*shard), ("toolmatter/tools.js", &*module)];
        ours(&[names[0], names[1], (&shard, ""), (&module, ""), ("a.html", version)])
    };
    for count in 0.. {
        let out = Output::new();
        out.write(&site("1"));
        let was_stopped = stop_after(count, &site("2"), &out);
        for entry in [HEAD, "toolmatter/tools.js"] {
            assert!(out.path(&out.read(entry)).exists(), "{entry} after {count} renames");
        }
        if !was_stopped {
            return assert_eq!(out.read("a.html"), "2");
        }
    }
}

fn any_site() -> impl Strategy<Value = Files> {
    let entries = prop::collection::vec(("(toolmatter/)?[ab](/[ab]){0,2}", "[xy]"), 0..6);
    let with_home = |entries: Vec<(String, String)>| {
        let mut files = ours(&[("index.html", "home")]);
        for (path, content) in entries {
            files.insert(&path, text(&content), claim_for(&path));
        }
        files
    };
    entries
        .prop_map(with_home)
        .prop_filter("no folder holds it", |files| files.check_paths().is_ok())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Files turn into folders and back here.
    #[test]
    fn a_run_after_any_other_gives_what_it_gives_alone(first in any_site(), second in any_site()) {
        let (used, clean) = (Output::new(), Output::new());
        used.write(&first);
        used.write(&second);
        clean.write(&second);
        prop_assert_eq!(used.tree(), clean.tree());
    }

    #[test]
    fn any_run_repairs_one_that_stopped_anywhere(
        sites in [any_site(), any_site(), any_site()],
        moves_made in 0..12_usize,
    ) {
        let (used, clean) = (Output::new(), Output::new());
        used.write(&sites[0]);
        stop_after(moves_made, &sites[1], &used);
        used.write(&sites[2]);
        clean.write(&sites[2]);
        prop_assert_eq!(used.tree(), clean.tree());
    }
}
