//! What a page says about itself.

use jiff::civil::Date;

use super::content::MainContent;
use super::dateline::is_dateline;
use super::role::Role;
use super::tag::Tag;
use super::tree::{NodeId, Tree, one_line};
use crate::fields::date;

/// A page with less text than this, in bytes, is a stub.
const STUB_BYTES: usize = 400;
/// A page that moves on within this many seconds is not there to be read.
const REDIRECT_SECONDS: f32 = 5.0;
/// Hugo stamps undated pages with the year 1, and other tools with the Unix epoch.
const NO_DATE_UNTIL: Date = jiff::civil::date(1970, 1, 1);

/// How the ids and classes start that programs for encrypting pages give their prompt.
const ENCRYPTERS: [&str; 5] =
    ["staticrypt", "hexo-blog-encrypt", "mkdocs-encrypted", "hugo-encrypt", "pagecrypt"];

#[derive(Debug, Default)]
pub struct Metadata {
    /// False for a fragment or a site-verification file.
    pub is_document: bool,
    pub title: Option<String>,
    pub site_name: Option<String>,
    pub description: Option<String>,
    pub language: Option<String>,
    pub date: Option<Date>,
    /// The moment of publication as written, which shows when it is only the time of the build.
    pub timestamp: Option<String>,
    pub tags: Vec<String>,
    pub keywords: Vec<String>,
    pub canonical: Option<String>,
    pub base: Option<String>,
    pub redirect: Option<String>,
    pub is_noindex: bool,
    /// Whether its `<html>` or `<body>` is marked to be ignored.
    pub is_ignored: bool,
    /// Whether it is only a prompt for the password that decrypts the real page.
    pub is_encrypted: bool,
    /// The content of each Content-Security-Policy.
    pub policies: Vec<String>,
    /// Whether a search box or a script of the page's searches the whole site.
    pub searches_site: bool,
}

impl Metadata {
    pub fn read(tree: &Tree, content: &MainContent) -> Self {
        let mut page = Self { is_document: tree.doctype_end.is_some(), ..Self::default() };
        let is_stub = content.total_size() < STUB_BYTES;

        let mut first_time = None;
        for node in tree.notable() {
            let tag = tree.tag(node);
            let is_about_page =
                tag.fits_head() || matches!(tag, Tag::Body | Tag::SearchBox | Tag::Time);
            if !is_about_page || (tag != Tag::SearchBox && !tree.is_live(node)) {
                continue;
            }
            page.is_document |= matches!(tag, Tag::Html | Tag::Head | Tag::Body | Tag::Title);
            page.is_ignored |=
                matches!(tag, Tag::Html | Tag::Body) && tree.nodes[node].role == Role::Unseen;
            match tag {
                Tag::Html => fill(&mut page.language, tree.filled_attribute(node, "lang")),
                Tag::Title => fill(
                    &mut page.title,
                    Some(one_line(&htmlize::unescape(tree.raw_content(node)))),
                ),
                Tag::Base => fill(&mut page.base, tree.filled_attribute(node, "href")),
                Tag::Link if tree.attribute_is(node, "rel", "canonical") => {
                    fill(&mut page.canonical, tree.filled_attribute(node, "href"));
                }
                Tag::Meta => page.read_meta(tree, node, is_stub),
                Tag::Script => page.read_script(tree, node),
                Tag::Noscript if is_stub => {
                    fill(&mut page.redirect, noscript_redirect(&tree.raw_content(node)))
                }
                Tag::SearchBox => {
                    page.searches_site |= tree.filled_attribute(node, "tool").is_none()
                }
                Tag::Time if first_time.is_none() && is_dateline(content, node) => {
                    first_time = tree.filled_attribute(node, "datetime").map(|stamp| (node, stamp));
                }
                _ => {}
            }
        }
        if is_stub
            && page
                .title
                .as_deref()
                .is_some_and(|title| title.trim_end_matches(['.', '…']) == "Redirecting")
        {
            let mut links =
                tree.subtree(0).filter(|&it| tree.tag(it) == Tag::A && tree.is_live(it));
            fill(&mut page.redirect, links.find_map(|link| tree.filled_attribute(link, "href")));
        }
        let is_lock = |node| {
            let names = ["id", "class"].into_iter().filter_map(|name| tree.attribute(node, name));
            names.into_iter().any(|name| ENCRYPTERS.iter().any(|mark| name.starts_with(mark)))
        };
        let asks_password =
            tree.all(Tag::Input).any(|input| tree.attribute_is(input, "type", "password"));
        page.is_encrypted = asks_password && tree.subtree(0).any(is_lock);
        page.settle_date(content, first_time);
        page.is_document &= !(page.title.is_none()
            && is_stub
            && content.plain_text(0).starts_with("Verification:"));
        page
    }

    /// `time` is the page's own `<time>`, with its `datetime`.
    fn settle_date(&mut self, content: &MainContent, time: Option<(NodeId, String)>) {
        fill(&mut self.timestamp, time.as_ref().map(|(_, stamp)| stamp.clone()));
        let Some(stamp) = &self.timestamp else { return };
        let day_of = |stamp: &str| stamp.get(..10)?.parse::<Date>().ok();
        let Some(day) = day_of(stamp).filter(|day| *day > NO_DATE_UNTIL) else { return };
        // A moment in UTC may fall on the day beside the one that visitors are shown.
        let shown = time.filter(|_| stamp.ends_with('Z')).and_then(|(node, stamp)| {
            date::parse(&content.plain_text(node)).ok().or(day_of(&stamp))
        });
        self.date = shown.filter(|&shown| (shown - day).get_days().abs() == 1).or(Some(day));
    }

    fn read_meta(&mut self, tree: &Tree, meta: NodeId, is_stub: bool) {
        let Some(value) = tree.filled_attribute(meta, "content") else { return };
        let name = ["name", "property", "http-equiv", "itemprop"]
            .iter()
            .find_map(|key| tree.filled_attribute(meta, key));
        let list = || value.split(',').map(one_line).filter(|item| !item.is_empty());
        match name.unwrap_or_default().to_ascii_lowercase().as_str() {
            // What a template prints for a value that is not set.
            "description" | "og:description" | "keywords"
                if matches!(value.as_str(), "None" | "null" | "undefined") => {}
            "description" => self.description = Some(value),
            "og:description" => fill(&mut self.description, Some(value)),
            "og:site_name" => self.site_name = Some(value),
            "content-language" => fill(&mut self.language, Some(value)),
            "article:published_time"
            | "datepublished"
            | "date"
            | "dc.date"
            | "dcterms.date"
            | "dcterms.created" => {
                fill(&mut self.timestamp, Some(value));
            }
            "article:tag" => self.tags.extend(list()),
            "keywords" if self.keywords.is_empty() => self.keywords.extend(list()),
            "robots" | "googlebot" => self.is_noindex |= refuses_indexing(&value),
            "content-security-policy" => self.policies.push(value),
            "refresh" => {
                let is_prompt =
                    |(seconds, _): &(f32, String)| is_stub || *seconds <= REDIRECT_SECONDS;
                fill(
                    &mut self.redirect,
                    refresh(&value).filter(is_prompt).map(|(_, target)| target),
                );
            }
            _ => {}
        }
    }

    fn read_script(&mut self, tree: &Tree, script: NodeId) {
        let source = tree.raw_content(script);
        if !tree.attribute_is(script, "type", "application/ld+json") {
            self.searches_site |= source.contains("toolmatter/search.js");
        } else if let Ok(data) = serde_json::from_str::<serde_json::Value>(&source) {
            let things = data.get("@graph").unwrap_or(&data);
            let things = things.as_array().map_or(std::slice::from_ref(things), Vec::as_slice);
            let published = things.iter().find_map(|thing| thing.get("datePublished")?.as_str());
            fill(&mut self.timestamp, published.map(Into::into));
        }
    }
}

/// Whether the `rules` of a robots tag or header keep the page from every crawler, or from Google's.
pub fn refuses_indexing(rules: &str) -> bool {
    let rules = rules.to_ascii_lowercase();
    let mut is_for_us = true;
    rules.split([',', ';']).any(|rule| {
        let (name, value) = rule.split_once(':').unwrap_or(("", rule));
        // A setting such as `max-image-preview: none` names no crawler.
        if name.contains("max-") || name.contains("_after") {
            return false;
        }
        is_for_us = if name.is_empty() { is_for_us } else { name.trim() == "googlebot" };
        is_for_us && value.split(' ').any(|word| ["noindex", "none"].contains(&word))
    })
}

fn fill(slot: &mut Option<String>, value: Option<String>) {
    if slot.is_none() {
        *slot = value.filter(|value| !value.is_empty());
    }
}

/// The delay and the target in `0; url=/new/`.
fn refresh(content: &str) -> Option<(f32, String)> {
    let (seconds, target) = content.split_once([';', ','])?;
    let target = match target.split_once('=') {
        Some((key, value)) if key.trim().eq_ignore_ascii_case("url") => value,
        _ => target,
    };
    Some((seconds.trim().parse().ok()?, target.trim().trim_matches(['"', '\'']).to_owned()))
}

/// The parser leaves what is in a `<noscript>` as text, so it is parsed on its own.
fn noscript_redirect(html: &str) -> Option<String> {
    let tree = super::parse::parse(html.as_bytes(), &super::Selectors::default()).ok()?;
    let meta =
        tree.all(Tag::Meta).find(|&meta| tree.attribute_is(meta, "http-equiv", "refresh"))?;
    let (_, target) = refresh(&tree.attribute(meta, "content")?)?;
    // A real page sends only visitors without JavaScript away.
    let target_letters = crate::words::letters(&target);
    let is_notice = ["nojs", "noscript", "javascript"].iter().any(|it| target_letters.contains(it));
    (!is_notice).then_some(target)
}
