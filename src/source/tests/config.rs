//! `toolmatter.yaml`.

use std::path::Path;

use crate::address::BaseUrl;
use crate::source::Config;

fn config(text: &str) -> Result<Config, String> {
    Config::parse(Path::new("toolmatter.yaml"), text).map_err(|error| error.to_string())
}

#[test]
fn every_key_is_read() {
    let read = config(
        "title: 2048\nlanguage: no\nbase_url: https://example.org/sub\norigin_trial: abc\n\
         ignore_selectors: ['.ad', aside]\nllms_txt: yes\npaginate: 5\n\
         webmcp: [{ name: find, description: Finds. }]",
    )
    .unwrap();
    assert_eq!((read.title.as_deref(), read.language.as_deref()), (Some("2048"), Some("no")));
    assert_eq!(read.base_url.unwrap().to_string(), "https://example.org/sub/");
    assert_eq!(read.origin_trial[0].place.line(), Some(4));
    assert_eq!((read.ignore_selectors.len(), read.tools.len(), read.llms_txt), (2, 1, Some(true)));
    assert_eq!(read.site.keys().collect::<Vec<_>>(), ["paginate"]);
}

#[test]
fn it_may_be_empty_or_fenced() {
    assert_eq!(config("# Nothing yet\n").unwrap().title, None);
    assert_eq!(config("---\ntitle: Kiln\n---\n").unwrap().title.as_deref(), Some("Kiln"));
}

#[test]
fn one_run_reports_every_fault() {
    let error =
        config("baseURL: /a/\nlang: de\nllms_txt: maybe\nbody_selectors: ['main >']").unwrap_err();
    for words in ["mean `base_url`", "mean `language`", "true or false", "toolmatter.yaml:4"] {
        assert!(error.contains(words), "{words}\n{error}");
    }
}

#[test]
fn a_base_url_is_a_web_address_or_a_path() {
    assert_eq!("/größe".parse::<BaseUrl>().unwrap().to_string(), "/gr%C3%B6%C3%9Fe/");
    for text in ["example.org/sub", "//example.org", "ftp://example.org", "https://example.org/?a"]
    {
        assert!(text.parse::<BaseUrl>().is_err(), "{text}");
    }
}
