//! A built page that has been read.

use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use crate::address::page_key;
use crate::diagnostic::Place;
use crate::html::{self, Parsed, Selectors};
use crate::output::{Claim, Content, Edit};
use crate::source::PageMeta;
use crate::{Diagnostic, Result, limits};

/// A built page that has been read.
pub struct Page {
    /// What its source says, where it has one.
    pub meta: Option<PageMeta>,
    pub(crate) file: String,
    pub(crate) key: String,
    pub(crate) document: Parsed,
    pub(crate) is_utf16: bool,
    /// Whether it is a template that no generator has filled in.
    pub(crate) has_front_matter: bool,
    /// The bytes of each earlier insertion, to tell whether a run changes anything.
    earlier_bytes: Vec<Vec<u8>>,
    bytes: Bytes,
}

enum Bytes {
    Held(Vec<u8>),
    /// Read again when they are written, so that a large site need not fit in memory.
    OnDisk {
        file: PathBuf,
        hash: u64,
        in_place: bool,
    },
}

impl Page {
    pub(crate) fn from_bytes(file: &str, html: Vec<u8>, selectors: &Selectors) -> Result<Self> {
        let page = Self::read(file, Path::new(file), &html, selectors)?;
        Ok(Self { bytes: Bytes::Held(html), ..page })
    }

    pub(crate) fn from_file(
        file: &str,
        source: &Path,
        in_place: bool,
        selectors: &Selectors,
    ) -> Result<Self> {
        let unreadable = |cause| Diagnostic::io("read", source, &cause);
        let opened = std::fs::File::open(source).map_err(unreadable)?;
        let size = opened.metadata().map_err(unreadable)?.len();
        check_size(source, size)?;
        let mut html = Vec::with_capacity(size as usize + 1);
        opened.take(limits::HTML_BYTES as u64 + 1).read_to_end(&mut html).map_err(unreadable)?;
        let bytes = Bytes::OnDisk { file: source.to_owned(), hash: xxh3_64(&html), in_place };
        Ok(Self { bytes, ..Self::read(file, source, &html, selectors)? })
    }

    fn read(file: &str, source: &Path, html: &[u8], selectors: &Selectors) -> Result<Self> {
        check_size(source, html.len() as u64)?;
        let is_utf16 = matches!(html, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        let key = page_key(file);
        let document = Parsed::read(if is_utf16 { &[] } else { html }, key == "/", selectors)
            .map_err(|cause| {
                Diagnostic::error(format!("cannot read this page: {cause}"))
                    .at(Place::file(source))
                    .help("close its elements, or split it")
            })?;
        Ok(Self {
            meta: None,
            file: file.to_owned(),
            key,
            earlier_bytes: document
                .insertion
                .earlier
                .iter()
                .map(|range| html[range.clone()].to_vec())
                .collect(),
            document,
            is_utf16,
            has_front_matter: opens_with_fence(html),
            bytes: Bytes::Held(Vec::new()),
        })
    }

    /// Its path below the output folder, as in `projects/kiln/index.html`.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Its main heading and its `<title>`, as far as it has them.
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        [&self.document.heading, &self.document.metadata.title]
            .into_iter()
            .filter_map(Option::as_deref)
    }

    /// The language that its markup states.
    pub fn language(&self) -> Option<&str> {
        self.document.metadata.language.as_deref()
    }

    /// Where it sends visitors, if it is a redirect stub.
    pub fn redirect(&self) -> Option<&str> {
        self.document.metadata.redirect.as_deref()
    }

    /// False for a fragment, which is left as it is.
    pub fn is_document(&self) -> bool {
        self.document.metadata.is_document
    }

    /// The text of its main content, as Markdown.
    pub fn markdown(&self) -> &str {
        self.document.text.source()
    }

    /// The content of each `<meta>` Content-Security-Policy.
    pub fn policies(&self) -> &[String] {
        &self.document.metadata.policies
    }

    /// The `toolname` of each form that its author annotated.
    pub fn authored_tools(&self) -> impl Iterator<Item = &str> {
        self.document.authored_tools.iter().map(String::as_str)
    }

    /// Its bytes, to parse them again for what few pages or few runs need.
    pub(crate) fn html(&self) -> Cow<'_, [u8]> {
        match &self.bytes {
            Bytes::Held(html) => Cow::Borrowed(html),
            Bytes::OnDisk { file, .. } => std::fs::read(file).unwrap_or_default().into(),
        }
    }

    /// The target of each link in the whole page, menus included.
    pub(crate) fn links(&self) -> Vec<String> {
        html::links(&self.html())
    }

    /// Whether a visitor stays on it, so that it gets our script.
    pub(crate) fn is_visited(&self) -> bool {
        self.is_document() && self.redirect().is_none() && !self.has_front_matter
    }

    /// Whether hosts show it in place of missing pages, at any depth.
    pub(crate) fn is_not_found_page(&self) -> bool {
        let Some(folder) = self.key.strip_suffix("/404") else { return false };
        let is_language = folder.len() == "/de".len()
            || (folder.len() <= "/zh-hant".len() && folder.get(3..4) == Some("-"));
        folder.is_empty()
            || is_language
            || self
                .titles()
                .any(|title| title == "404" || title.to_lowercase().contains("not found"))
    }

    /// Where messages about it point.
    pub(crate) fn place(&self) -> Place {
        match (&self.bytes, &self.meta) {
            (Bytes::OnDisk { file, .. }, _) => Place::file(file),
            (_, Some(meta)) if !meta.file.is_empty() => Place::file(&meta.file),
            _ => Place::file(&self.file),
        }
    }

    /// Warns of bytes that agents get as `\u{fffd}`, as the page's encoding has no character for them.
    pub(crate) fn audit_encoding(&self) -> Option<Diagnostic> {
        let encoding = self.document.broken_encoding?;
        let message =
            format!("this page has bytes that are not {encoding}, so some words are garbled");
        let cure =
            "save it as UTF-8, or name its real encoding, as in `<meta charset=\"windows-1252\">`";
        Some(Diagnostic::warning(message).at(self.place()).help(cure))
    }

    /// The page with `insertions` in place of those of an earlier run.
    pub(crate) fn into_file(self, insertions: Vec<(usize, String)>) -> (String, Content, Claim) {
        let edits = self.edits(insertions);
        let (content, claim) = match self.bytes {
            Bytes::Held(html) => (Content::Bytes(Edit::apply(&edits, &html)), Claim::OurPage),
            Bytes::OnDisk { file, hash, in_place } => (
                Content::Edited { file, hash, edits },
                if in_place { Claim::OwnersPage } else { Claim::OurPage },
            ),
        };
        (self.file, content, claim)
    }

    fn edits(&self, insertions: Vec<(usize, String)>) -> Vec<Edit> {
        let earlier = &self.document.insertion.earlier;
        if let ([(at, text)], [range]) = (&insertions[..], &earlier[..])
            && range.end == *at
            && self.earlier_bytes[0] == text.as_bytes()
        {
            return Vec::new();
        }
        let removals = earlier.iter().map(|range| Edit { range: range.clone(), text: Vec::new() });
        let additions = insertions
            .into_iter()
            .map(|(at, text)| Edit { range: at..at, text: text.into_bytes() });
        let mut edits: Vec<Edit> = additions.chain(removals).collect();
        edits.sort_by_key(|edit| edit.range.start);
        edits
    }
}

fn check_size(file: &Path, size: u64) -> Result<()> {
    if size <= limits::HTML_BYTES as u64 {
        return Ok(());
    }
    let message =
        format!("this page is over the limit of {} MiB for an HTML file", limits::HTML_BYTES >> 20);
    Err(Diagnostic::error(message)
        .at(Place::file(file))
        .help("split the page, or add it to the site after this step")
        .into())
}

fn opens_with_fence(html: &[u8]) -> bool {
    let text = html.trim_prefix(b"\xef\xbb\xbf");
    text.starts_with(b"---\n") || text.starts_with(b"---\r")
}
