//! A site that the library finishes and QuickJS answers for, with nothing on disk.

use proptest::test_runner::{Config as Cases, RngSeed};
use serde_json::{Value, json};
use toolmatter::output::Files;
use toolmatter::pass::{Pass, Site};
use toolmatter::quickjs::{Bundle, Runtime};
use toolmatter::source::Config;

use crate::support::column;

pub fn seeded(cases: u32) -> Cases {
    Cases { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Cases::default() }
}

/// The pass over `(file, html)` pairs, with the default tools.
pub fn finish(pages: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Site {
    let pass = Pass::new(&Config::default(), Vec::new()).unwrap();
    let read = |(file, html): &(_, _)| {
        pass.read_page(AsRef::as_ref(file), AsRef::<[u8]>::as_ref(html).to_vec()).unwrap()
    };
    let pages = pages.iter().map(read).collect();
    pass.finish(pages, Files::default()).unwrap()
}

pub struct Answering {
    runtime: Runtime,
}

impl Answering {
    pub fn new(pages: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Self {
        let site = finish(pages);
        Self { runtime: Bundle::new(move |path| site.read(path)).unwrap().start().unwrap() }
    }

    pub fn with_home(body: &str) -> Self {
        Self::new(&[("index.html", crate::support::html("Home", body))])
    }

    /// Pages `0.html`, `1.html` and so on, from their titles and bodies.
    pub fn titled(language: &str, pages: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let page = |(number, (title, body)): (usize, &(_, _))| {
            let html = crate::support::html(AsRef::as_ref(title), AsRef::as_ref(body));
            (format!("{number}.html"), html.replace("lang=\"en\"", &format!("lang=\"{language}\"")))
        };
        Self::new(&pages.iter().enumerate().map(page).collect::<Vec<_>>())
    }

    /// Pages titled `0`, `1` and so on, each with one paragraph.
    pub fn saying(language: &str, texts: &[impl AsRef<str>]) -> Self {
        let page = |(number, text): (usize, &_)| {
            (number.to_string(), format!("<p>{}</p>", AsRef::<str>::as_ref(text)))
        };
        Self::titled(language, &texts.iter().enumerate().map(page).collect::<Vec<_>>())
    }

    pub fn call(&self, tool: &str, input: Value) -> Value {
        self.runtime.call(tool, &input, None).unwrap()
    }

    pub fn call_on(&self, page: &str, tool: &str, input: Value) -> Value {
        self.runtime.call(tool, &input, Some(page)).unwrap()
    }

    pub fn search(&self, query: &str) -> Value {
        self.call("search_site", json!({ "query": query, "limit": 20 }))
    }

    /// The titles of the results, in order.
    #[track_caller]
    pub fn titles(&self, query: &str) -> Vec<String> {
        column(&self.search(query), "title").into_iter().map(String::from).collect()
    }

    #[track_caller]
    pub fn markdown(&self, page: &str) -> String {
        let answer = self.call("read_page", json!({ "page": page }));
        answer["markdown"].as_str().unwrap_or_else(|| panic!("{answer}")).to_owned()
    }

    /// The URLs of all pages that agents see, sorted.
    pub fn listed(&self) -> Vec<String> {
        let answer = self.call("list_pages", json!({ "limit": 50 }));
        let mut urls: Vec<String> = column(&answer, "url").into_iter().map(String::from).collect();
        urls.sort();
        urls
    }
}
