//! `documents`: the text of PDFs.

use pdf_extract::{
    Document, EncryptionState, EncryptionVersion, Object, Permissions, Stream, dictionary,
};
use serde_json::json;

use super::only;
use crate::support::{Fixture, html};

/// A page for each of `contents`. Each may draw `/Loop`, which draws itself.
fn document(contents: &[String]) -> Document {
    let mut pdf = Document::with_version("1.5");
    let (tree, looping) = (pdf.new_object_id(), pdf.new_object_id());
    let font = dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica" };
    let resources = dictionary! { "Font" => dictionary! { "F" => pdf.add_object(font) }, "XObject" => dictionary! { "Loop" => looping } };
    pdf.set_object(looping, Stream::new(dictionary! { "Subtype" => "Form" }, b"/Loop Do".into()));
    let mut page =
        |content: &String| {
            let content = pdf.add_object(Stream::new(dictionary! {}, content.clone().into()));
            Object::from(pdf.add_object(
                dictionary! { "Type" => "Page", "Parent" => tree, "Contents" => content },
            ))
        };
    let kids: Vec<Object> = contents.iter().map(&mut page).collect();
    let size: Vec<Object> = [0, 0, 595, 842].map(Object::from).into();
    pdf.set_object(tree, dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids, "Resources" => resources, "MediaBox" => size });
    let catalog = pdf.add_object(dictionary! { "Type" => "Catalog", "Pages" => tree });
    pdf.trailer.set("Root", catalog);
    pdf.trailer.set("ID", vec![Object::string_literal("a"), Object::string_literal("a")]);
    pdf
}

fn lines(text: &str) -> String {
    let shown: String = text.lines().map(|line| format!("({line}) Tj 0 -14 Td ")).collect();
    format!("BT /F 12 Tf 50 700 Td {shown}ET")
}

fn bytes(mut pdf: Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
}

fn site(config: &str) -> Fixture {
    Fixture::new(&[
        ("public/index.html", &html("Ada", "<p>See my <a href=cv.pdf>CV</a>.</p>")),
        ("toolmatter.yaml", config),
    ])
}

#[test]
fn a_named_pdf_is_searched_and_read_by_its_pages() {
    let site = site("documents: [/cv.pdf, /papers/*.pdf]");
    site.write(
        "public/cv.pdf",
        bytes(document(&[lines("Ada sails."), lines("She studied hydro-\ngraphy in Kiel.")])),
    );
    site.write("public/papers/a.pdf", bytes(document(&[lines("Flukes drag.")])));
    site.write("public/other.pdf", bytes(document(&[lines("Unnamed words.")])));
    site.inject(&[]).never_says("warning");
    let found = only(&site, "hydrography");
    assert_eq!((&found["title"], &found["url"]), (&json!("CV"), &json!("/cv.pdf#page=2")));
    assert_eq!(found["excerpt"], "She studied hydrography in Kiel.");
    assert_eq!(only(&site, "flukes")["url"], "/papers/a.pdf#page=1");
    assert_eq!(only(&site, "a.pdf").get("section"), None);
    assert_eq!(site.search("unnamed")["total"], 0);
    assert!(super::read(&site, "/cv.pdf#page=2").contains("Kiel"));
    let second = site.call("read_page", json!({ "page": "CV", "section": "Page 2" }));
    assert_eq!(second["markdown"], "## Page 2\n\nShe studied hydrography in Kiel.");
    assert_eq!(site.call("list_pages", json!({}))["total"], 1);
}

#[test]
fn a_pdf_that_cannot_be_read_is_a_warning_that_names_it() {
    let site = site("documents: [/*.pdf, /none/*.pdf]");
    let good = || document(&[lines("Ada sails.")]);
    let mut locked = document(&[lines("LOCKEDMARK")]);
    let version = EncryptionVersion::V2 {
        document: &locked,
        owner_password: "a",
        user_password: "b",
        key_length: 128,
        permissions: Permissions::all(),
    };
    let state = EncryptionState::try_from(version).unwrap();
    locked.encrypt(&state).unwrap();
    site.write("public/cv.pdf", bytes(good()));
    site.write("public/locked.pdf", bytes(locked));
    site.write("public/scan.pdf", bytes(document(&["0 0 9 9 re f".into()])));
    site.write("public/cut.pdf", &bytes(good())[..200]);
    site.write("public/loop.pdf", bytes(document(&["/Loop Do".into()])));
    site.write("public/private.pdf", bytes(document(&[lines("PRIVATEMARK")])));
    site.write("public/_headers", "/private.pdf\n  Basic-Auth: a:b\n");
    std::fs::File::create(site.path("public/huge.pdf")).unwrap().set_len(65 << 20).unwrap();
    let run = site
        .inject(&[])
        .says("names no PDF with /none/*.pdf")
        .says("toolmatter.yaml:1")
        .never_says("panicked");
    for (name, cause) in [
        ("locked", "encrypted"),
        ("scan", "scanned"),
        ("cut", "damaged"),
        ("loop", "damaged"),
        ("huge", "64 MiB"),
        ("private", "host"),
    ] {
        let line = run.stderr.lines().find(|line| line.contains(&format!("text of /{name}.pdf")));
        assert!(line.is_some_and(|line| line.contains(cause)), "{name}: {}", run.stderr);
    }
    assert_eq!(only(&site, "sails")["url"], "/cv.pdf#page=1");
    assert_eq!(site.files_mentioning("public/toolmatter", "PRIVATEMARK"), [""; 0]);
}

#[test]
fn boxes_of_text_that_share_an_origin_do_not_join_their_words() {
    let site = site("documents: [/cv.pdf]");
    site.write("public/cv.pdf", bytes(document(&[["Sailing", "Rigging"].map(lines).join(" ")])));
    site.inject(&[]);
    assert_eq!(only(&site, "rigging")["excerpt"], "Sailing · Rigging");
}
