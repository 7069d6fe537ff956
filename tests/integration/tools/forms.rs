//! What the pass writes into forms, and which forms it refuses.

use crate::support::{Fixture, html};

const FIELDS: &str = "<label>Name <input name=name></label><button>Send</button>";

fn site_with(form: &str, keys: &str) -> Fixture {
    let source = format!(
        "---\ntitle: Contact\nwebmcp:\n  - name: write\n    kind: form\n    description: Fills \"it\" in & <waits>.\n    form: '#c'\n    {keys}\n---\n"
    );
    Fixture::new(&[
        ("content/contact.md", &source),
        ("public/contact/index.html", &html("Contact", form)),
        ("public/other/index.html", &html("Other", form)),
    ])
}

#[track_caller]
fn annotated(form: &str, keys: &str) -> String {
    let site = site_with(form, keys);
    site.inject(&["--content", "content"]);
    site.read("public/contact/index.html")
}

#[track_caller]
fn assert_refused(form: &str, keys: &str, cause: &str) {
    let site = site_with(form, keys);
    let before = site.snapshot("public");
    let run = site.run(&["inject", "public", "--content", "content"]).fails();
    run.says("content/contact.md:").says("`write`").says(cause);
    assert_eq!(site.snapshot("public"), before);
}

#[test]
fn only_the_declared_form_of_the_declaring_page_is_annotated() {
    let site = site_with(&format!("<form id=a>{FIELDS}</form><form id=c>{FIELDS}</form>"), "");
    site.inject(&["--content", "content"]);
    let page = site.read("public/contact/index.html");
    assert!(page.contains("<form id=a>") && page.matches("toolname=").count() == 1, "{page}");
    assert!(!site.read("public/other/index.html").contains("toolname"));
}

#[test]
fn offer_on_annotates_the_form_on_other_pages() {
    let site = site_with(&format!("<form id=c>{FIELDS}</form>"), "offer_on: /other");
    site.inject(&["--content", "content"]);
    assert!(site.read("public/other/index.html").contains("toolname=\"write\""));
    assert!(!site.read("public/contact/index.html").contains("toolname"));
}

#[test]
fn attributes_that_the_author_wrote_stay() {
    let form = "<form id=c tooldescription='Mine'><input name=name toolparamdescription='My name'>\
                <button>Send</button></form>";
    let page = annotated(form, "fields: {name: Theirs}");
    assert!(page.contains("tooldescription='Mine'") && page.contains("'My name'"), "{page}");
    assert_eq!(page.matches("description=").count(), 2, "{page}");
}

#[test]
fn annotations_follow_the_declaration_from_run_to_run() {
    let site = site_with(&format!("<form id=c>{FIELDS}</form>"), "fields: {name: Your name}");
    site.inject(&["--content", "content"]);
    let first = site.snapshot("public");
    site.inject(&["--content", "content"]);
    assert_eq!(site.snapshot("public"), first);

    site.write("content/contact.md", site.read("content/contact.md").replace("write", "greet"));
    site.inject(&["--content", "content"]);
    let page = site.read("public/contact/index.html");
    assert!(page.contains("toolname=\"greet\"") && !page.contains("\"write\""), "{page}");

    site.write("content/contact.md", "---\ntitle: Contact\n---\n");
    site.inject(&["--content", "content"]);
    assert!(site.read("public/contact/index.html").contains(&format!("<form id=c>{FIELDS}")));
}

#[test]
fn autosubmit_is_only_for_get() {
    let form = |attributes| format!("<form id=c {attributes}>{FIELDS}</form>");
    assert!(annotated(&form(""), "autosubmit: true").contains("toolautosubmit"));
    assert!(!annotated(&form("method=get"), "").contains("toolautosubmit"));
    assert_refused(&form("method=post"), "autosubmit: true", "POST");
    assert_refused(&form("METHOD='Post'"), "autosubmit: true", "POST");
    let by_button = "<form id=c><input name=q><button formmethod=post>Send</button></form>";
    assert_refused(by_button, "autosubmit: true", "POST");
}

#[test]
fn passwords_and_payment_fields_are_refused() {
    for (field, cause) in [
        ("<input name=p type=PASSWORD>", "password"),
        ("<input name=p autocomplete=current-password>", "password"),
        ("<input name=n autocomplete='billing cc-number'>", "payment"),
        ("<input name=card_number>", "payment"),
        ("<input name=cvv>", "payment"),
    ] {
        assert_refused(&format!("<form id=c>{field}{FIELDS}</form>"), "", cause);
    }
    let outside = format!("<form id=c>{FIELDS}</form><input form=c name=p type=password>");
    assert_refused(&outside, "", "password");
}

#[test]
fn a_form_needs_a_submit_button_of_any_sort() {
    let without = "<form id=c><input name=q><button type=button>Help</button></form>";
    assert_refused(without, "", "submit");
    for form in [
        "<form id=c><input name=q><input type=submit></form>",
        "<form id=c><input name=q><input type=image src=go.png alt=Go></form>",
        "<form id=c><input name=q></form><button form=c>Send</button>",
    ] {
        assert!(annotated(form, "").contains("toolname"), "{form}");
    }
}

#[test]
fn a_selector_must_match_a_form() {
    assert_refused(&format!("<form id=other>{FIELDS}</form>"), "", "#c");
    assert_refused("<p id=c>No form</p>", "", "#c");
}

#[test]
fn describing_a_field_that_does_not_exist_is_reported() {
    let site = site_with(&format!("<form id=c>{FIELDS}</form>"), "fields: {nmae: Your name}");
    site.run(&["inject", "public", "--content", "content"]).says("nmae").says("contact.md:8");
}

#[test]
fn aria_description_describes_a_field_before_its_placeholder() {
    let field = "<input name=city placeholder=Kiel aria-description='Where you live'>";
    let page = annotated(&format!("<form id=c>{field}<button>Send</button></form>"), "");
    assert!(page.contains("toolparamdescription=\"Where you live\""), "{page}");
}
