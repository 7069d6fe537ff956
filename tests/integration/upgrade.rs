//! What becomes of a site that an earlier version built.

use std::process::Command;

use serde_json::json;

use crate::support::{Fixture, Run, column};

/// The sources of three pages, and what commit a036c90 wrote for them with `build --drafts`.
/// Kiln is public, Rates has `search: false` and Glaze is a draft. Never regenerate this archive.
const ARCHIVE: &[u8] = include_bytes!("fixtures/built-by-a036c90.tar.gz");

fn earlier_site() -> Fixture {
    let site = Fixture::new(&[]);
    site.write("site.tar.gz", ARCHIVE);
    Run::of(Command::new("tar").args(["-xzmf", "site.tar.gz"]).current_dir(site.root())).succeeds();
    site
}

#[test]
fn build_replaces_earlier_output_whole_by_either_copy_of_its_record() {
    for lost in [None, Some("public/.toolmatter-written"), Some("public/toolmatter")] {
        let (site, fresh) = (earlier_site(), earlier_site());
        fresh.remove("public");
        if let Some(path) = lost {
            site.remove(path);
        }
        for site in [&site, &fresh] {
            site.remove("content/kiln.md");
            site.write("content/rates.md", "---\ntitle: Prices\n---\nFiring is free.");
            site.build();
        }
        let (replaced, wanted) = (site.snapshot("public"), fresh.snapshot("public"));
        assert_eq!(Vec::from_iter(replaced.keys()), Vec::from_iter(wanted.keys()));
        assert!(replaced == wanted, "some file keeps its earlier bytes");
        assert!(!site.exists("public/kiln") && !site.exists("public/glaze"));
    }
}

#[test]
fn pages_that_an_earlier_version_withheld_stay_withheld_without_their_sources() {
    let site = earlier_site();
    site.remove("content");
    site.remove("toolmatter.yaml");
    // Without a sitemap, nothing but its script tag says that Rates is withheld.
    site.remove("public/sitemap.xml");
    // The second run reads the tags that the first one wrote.
    for _ in 0..2 {
        site.inject(&[]);
        // The home page has the site's name, and lists only Kiln.
        assert_eq!(column(&site.call("list_pages", json!({})), "title"), ["Kiln", "Pottery"]);
        assert_eq!(site.files_mentioning("public/toolmatter", "/rates"), [""; 0]);
        assert_eq!(site.files_mentioning("public", "zirconium"), ["rates/index.html"]);
        assert_eq!(site.files_mentioning("public", "cobalt"), ["glaze/index.html"]);
    }
}
