//! A tiny generator that gives its site tools through the library.
//!
//! ```sh
//! cargo run --no-default-features --example generator -- target/tiny-site
//! ```

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use toolmatter::output::Files;
use toolmatter::pass::Pass;
use toolmatter::source::{Config, Source, Withheld};

/// Each page's file in the output, and its source: front matter, then HTML.
const PAGES: [(&str, &str); 2] = [
    (
        "index.html",
        "---
title: Notes from the workshop
webmcp:
  - name: search_notes
    description: Finds workshop notes by keyword.
    filters: [tags]
---
<p>Start with <a href=\"kiln/\">the kiln</a>.</p>",
    ),
    (
        "kiln/index.html",
        "---
title: Firing the kiln
date: 2025-03-04
tags: [clay]
---
<p>Raise the heat slowly until the clay is dry.</p>",
    ),
];

fn generate(folder: &Path) -> toolmatter::Result<()> {
    let sources = PAGES.map(|(file, text)| Source::parse(Path::new(file), text));
    let sources = toolmatter::Error::collect(sources)?;
    let tools = sources.iter().flat_map(|source| source.tools.clone()).collect();
    let pass = Pass::new(&Config::default(), tools)?;

    let mut pages = Vec::new();
    for ((file, _), source) in PAGES.iter().zip(sources) {
        if source.meta.withheld == Some(Withheld::Draft) {
            continue;
        }
        let mut page = pass.read_page(file, render(&source).into_bytes())?;
        page.meta = Some(source.meta);
        pages.push(page);
    }

    // Style sheets, images and the like would go into these files.
    let site = pass.finish(pages, Files::default())?;
    let written = site.files.write_to(folder)?;
    for diagnostic in site.report.diagnostics.iter().chain(&written.diagnostics) {
        eprintln!("{diagnostic}");
    }
    println!("indexed {} pages in {}", site.report.indexed, folder.display());
    Ok(())
}

fn render(source: &Source) -> String {
    let title = htmlize::escape_text(source.meta.title.as_deref().unwrap_or("Untitled"));
    format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>{title}</title>\
         <main><h1>{title}</h1>{}</main>",
        source.body()
    )
}

fn main() -> ExitCode {
    let Some(folder) = std::env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("usage: generator FOLDER");
        return ExitCode::from(2);
    };
    generate(&folder).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
