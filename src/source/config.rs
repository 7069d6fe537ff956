//! `toolmatter.yaml`.

use std::path::{Path, PathBuf};

use crate::address::BaseUrl;
use crate::declare::{self, Globs, Tool};
use crate::diagnostic::Place;
use crate::fields::{Cursor, Document, Faults, Fields, Located, Reading, decode, read_at_most};
use crate::{Diagnostic, Error, Result, limits};

/// What people also call the file, in lower case. Windows adds `.txt` unseen.
const MISTAKEN_NAMES: [&str; 5] = [
    Config::FILE,
    "toolmatter.yml",
    "toolmatter.toml",
    "toolmatter.yaml.txt",
    "toolmatter.yml.txt",
];

const KEYS: &[&str] = &[
    "title",
    "description",
    "base_url",
    "language",
    "origin_trial",
    "webmcp",
    "body_selectors",
    "ignore_selectors",
    "ignore_sources",
    "withhold",
    "documents",
    "default_tools",
    "llms_txt",
    "site_search",
    "synonyms",
];

/// These are handed to the generator unread.
const SITE_KEYS: &[&str] =
    &["author", "menu", "links", "footer", "paginate", "languages", "image", "params", "extra"];

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub title: Option<String>,
    pub description: Option<String>,
    pub base_url: Option<BaseUrl>,
    pub language: Option<String>,
    pub origin_trial: Vec<Located<String>>,
    /// The site-wide `webmcp` declarations.
    pub tools: Vec<Tool>,
    /// CSS selectors that work as `data-toolmatter-body` does.
    pub body_selectors: Vec<Located<String>>,
    /// CSS selectors that work as `data-toolmatter-ignore` does.
    pub ignore_selectors: Vec<Located<String>>,
    /// Globs naming sources that are not pages.
    pub ignore_sources: Vec<Located<String>>,
    /// The pages that agents must not see.
    pub withhold: Option<Globs>,
    /// The PDFs whose text is indexed.
    pub documents: Option<Globs>,
    /// Whether the three default tools stay beside the declared ones.
    pub default_tools: Option<bool>,
    /// Whether to write `llms.txt` and a Markdown copy of each page. `build` defaults to yes.
    pub llms_txt: Option<bool>,
    /// Builds the word index for `search.js` even where no tool and no search box needs it.
    pub site_search: bool,
    /// Groups of words and phrases that find each other.
    pub synonyms: Vec<Vec<String>>,
    /// The generator's own keys, such as `menu`.
    pub site: Fields,
    /// The file as it was written, for messages about the keys in `site`.
    pub document: Document,
}

impl Config {
    /// The usual name of the file.
    pub const FILE: &str = "toolmatter.yaml";

    /// The JSON Schema of the file, and under `definitions/webmcp` that of the key.
    pub const SCHEMA: &str = include_str!("schema.json");

    /// The file in `folder`, if it has one. One that is named nearly right is refused, since to
    /// pass over it would publish what it withholds.
    pub(crate) fn find(folder: &Path) -> Result<Option<PathBuf>> {
        let file = folder.join(Self::FILE);
        if file.symlink_metadata().is_ok() {
            return Ok(Some(file));
        }
        let entries = folder.join(".").read_dir().into_iter().flatten().flatten();
        let mut names = entries.map(|entry| entry.file_name());
        let found =
            names.find(|name| MISTAKEN_NAMES.iter().any(|it| name.eq_ignore_ascii_case(it)));
        let Some(found) = found else { return Ok(None) };
        Err(Diagnostic::error(format!("the configuration must be named {}", Self::FILE))
            .at(Place::file(folder.join(found)))
            .help("rename this file, and write it in YAML")
            .into())
    }

    pub fn read(file: &Path) -> Result<Self> {
        Self::of(Self::read_document(file)?)
    }

    pub(crate) fn read_document(file: &Path) -> Result<Document> {
        let (text, malformed) = decode(file, &read_at_most(file, limits::FRONT_MATTER_BYTES)?);
        Error::refuse(malformed.as_slice())?;
        Document::yaml(file, &text)
    }

    /// As [`read`](Self::read), for text that is already in memory.
    pub fn parse(file: &Path, text: &str) -> Result<Self> {
        Self::of(Document::yaml(file, text)?)
    }

    pub(crate) fn of(document: Document) -> Result<Self> {
        Error::refuse(&document.doubts())?;
        let root = document.root();
        let mut faults = Faults::default();
        faults.check_keys(&root, &[KEYS, SITE_KEYS].concat(), "your own values go under `extra`");
        let site =
            document.fields().0.iter().filter(|(key, _)| {
                SITE_KEYS.iter().any(|site_key| key.eq_ignore_ascii_case(site_key))
            });
        let config = Self {
            title: faults.optional(&root, "title", Cursor::text),
            description: faults.optional(&root, "description", Cursor::text),
            base_url: faults.optional(&root, "base_url", base_url),
            language: faults.optional(&root, "language", Cursor::text),
            origin_trial: faults.each(&root, "origin_trial", Cursor::located),
            tools: faults.absorb(declare::declared_in(&document)).unwrap_or_default(),
            body_selectors: faults.each(&root, "body_selectors", Cursor::selector),
            ignore_selectors: faults.each(&root, "ignore_selectors", Cursor::selector),
            ignore_sources: faults.each(&root, "ignore_sources", Cursor::located),
            withhold: paths(&root, "withhold", &mut faults),
            documents: paths(&root, "documents", &mut faults),
            default_tools: faults.optional(&root, "default_tools", Cursor::boolean),
            llms_txt: faults.optional(&root, "llms_txt", Cursor::boolean),
            site_search: faults.optional(&root, "site_search", Cursor::boolean).unwrap_or(false),
            synonyms: faults.each(&root, "synonyms", synonym_group),
            site: Fields(site.cloned().collect()),
            document,
        };
        faults.finish(config)
    }
}

fn synonym_group(node: &Cursor) -> Reading<Vec<String>> {
    let member = |item: &Cursor| match item.text()? {
        text if !crate::words::words_of(&text).is_empty() => Ok(text),
        _ => Err(item.error("this synonym has no word in it").help("signs alone are not searched")),
    };
    let members = node.items();
    if members.len() < 2 {
        return Err(node
            .error("a group of synonyms is a list of two or more")
            .help("write it as in `synonyms: [[LLM, language model], [CV, résumé]]`"));
    }
    members.iter().map(member).collect()
}

/// An empty list names nothing.
fn paths(root: &Cursor, key: &str, faults: &mut Faults) -> Option<Globs> {
    root.get(key).filter(|list| !list.value.items().is_empty())?;
    declare::globs_under(root, key, faults)
}

fn base_url(node: &Cursor) -> Reading<BaseUrl> {
    node.text()?.parse().map_err(|help| node.error("this is not a site's address").help(help))
}
