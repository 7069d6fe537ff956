//! The files for feed readers and crawlers, and the pages that redirect.

use std::cmp::Reverse;
use std::fmt::{self, Write};

use jiff::civil::Date;

use super::body::Body;
use super::markdown::without_hidden;
use super::model::Model;
use super::page::{PageId, PlannedPage};
use crate::parallel;

pub const FEED: &str = "feed.xml";
pub const SITEMAP: &str = "sitemap.xml";
pub const ROBOTS: &str = "robots.txt";

const FEED_LENGTH: usize = 20;
/// The protocol's limit for one file.
const SITEMAP_URLS: usize = 50_000;
const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n";
const SITEMAP_NAMESPACE: &str = "http://www.sitemaps.org/schemas/sitemap/0.9";

/// Text as XML and HTML take it. XML has no way to write most control characters.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_illegal = |c| matches!(c, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        self.0.split(is_illegal).try_for_each(|part| f.write_str(&htmlize::escape_attribute(part)))
    }
}

fn last_change(page: &PlannedPage) -> Option<Date> {
    page.updated().max(page.meta.date)
}

/// An Atom feed of the newest dated pages. Where the host is unknown its links are relative, and
/// readers resolve them against the feed's own address.
pub fn feed(model: &Model, bodies: &[Body]) -> String {
    let is_entry =
        |page: &PlannedPage| page.meta.date.is_some() && page.is_announced() && !page.is_section();
    let mut ids: Vec<PageId> = (0..bodies.len()).filter(|id| is_entry(&model.pages[*id])).collect();
    ids.sort_by_key(|id| Reverse(model.pages[*id].moment));
    ids.truncate(FEED_LENGTH);
    let settings = model.settings;
    let root = settings.absolute_root.as_ref().unwrap_or(&settings.root);
    let updated = ids.iter().filter_map(|id| model.pages[*id].last_moment()).max();
    let mut xml = format!(
        "{DECLARATION}<feed xmlns=\"http://www.w3.org/2005/Atom\" xml:lang=\"{language}\">\n\
         <title>{title}</title>\n<id>{id}</id>\n<updated>{updated}</updated>\n\
         <link rel=\"self\" href=\"{root}{FEED}\"/>\n<link href=\"{root}\"/>\n\
         <author><name>{author}</name></author>\n",
        language = Escaped(&settings.language),
        title = Escaped(&settings.title),
        id = Escaped(&identifier(root, &settings.title)),
        updated = updated.unwrap_or_default(),
        root = Escaped(root),
        author = Escaped(model.site_author().unwrap_or(&settings.title)),
    );
    xml.extend(
        settings.description.iter().map(|it| format!("<subtitle>{}</subtitle>\n", Escaped(it))),
    );
    let entry = |id: PageId| {
        let mut entry = String::new();
        let _ = write_entry(&mut entry, &model.pages[id], &bodies[id], root, &settings.title);
        entry
    };
    xml.extend(parallel::map(ids, entry));
    xml + "</feed>\n"
}

fn write_entry(
    xml: &mut String,
    page: &PlannedPage,
    body: &Body,
    root: &str,
    site: &str,
) -> fmt::Result {
    let url = page.address.url(root);
    let (link, language) = (Escaped(&url), Escaped(&page.language));
    writeln!(xml, "<entry xml:lang=\"{language}\" xml:base=\"{link}\">")?;
    writeln!(xml, "<title>{}</title>\n<link href=\"{link}\"/>", Escaped(&page.title))?;
    writeln!(xml, "<id>{}</id>", Escaped(&identifier(&url, site)))?;
    for (name, date) in [("published", page.moment), ("updated", page.last_moment())] {
        writeln!(xml, "<{name}>{}</{name}>", date.unwrap_or_default())?;
    }
    if let Some(author) = page.author() {
        writeln!(xml, "<author><name>{}</name></author>", Escaped(&author))?;
    }
    for tag in &page.meta.tags {
        writeln!(xml, "<category term=\"{}\"/>", Escaped(tag))?;
    }
    let summary = page.meta.description.as_ref().unwrap_or(&body.markdown.summary);
    writeln!(xml, "<summary>{}</summary>", Escaped(summary))?;
    // Feed readers drop the attributes and classes that hide an element.
    let content = without_hidden(&body.markdown.html);
    writeln!(xml, "<content type=\"html\">{}</content>\n</entry>", Escaped(&content))
}

/// Atom's ids must be absolute, so a relative `url` gets a name that stays the same.
fn identifier(url: &str, site: &str) -> String {
    if url.contains("://") {
        return url.to_owned();
    }
    let hash = xxhash_rust::xxh3::xxh3_128(format!("{site}{url}").as_bytes());
    format!("urn:toolmatter:{hash:032x}")
}

/// The sitemap's files by name. There are none without a host, as its URLs must be absolute.
pub fn sitemaps(model: &Model) -> Vec<(String, String)> {
    let Some(root) = &model.settings.absolute_root else { return Vec::new() };
    let mut pages: Vec<&PlannedPage> =
        model.pages.iter().filter(|page| is_in_sitemap(page, model)).collect();
    pages.sort_by_key(|page| &page.address);
    let entry = |page: &&PlannedPage| {
        let changed = last_change(page).map(|date| format!("<lastmod>{date}</lastmod>"));
        let url = page.address.url(root);
        format!("<url><loc>{}</loc>{}</url>\n", Escaped(&url), changed.unwrap_or_default())
    };
    let document = |name, entries: String| {
        format!("{DECLARATION}<{name} xmlns=\"{SITEMAP_NAMESPACE}\">\n{entries}</{name}>\n")
    };
    let url_set = |pages: &[&PlannedPage]| document("urlset", pages.iter().map(entry).collect());
    if pages.len() <= SITEMAP_URLS {
        return vec![(SITEMAP.to_owned(), url_set(&pages))];
    }
    let parts = pages.chunks(SITEMAP_URLS).zip(1..);
    let mut files: Vec<_> =
        parts.map(|(it, number)| (format!("sitemap-{number}.xml"), url_set(it))).collect();
    let part = |(name, _): &(String, _)| {
        format!("<sitemap><loc>{}{name}</loc></sitemap>\n", Escaped(root))
    };
    files.push((SITEMAP.to_owned(), document("sitemapindex", files.iter().map(part).collect())));
    files
}

/// A listing of ours that has only drafts would give away their tag or their section.
fn is_in_sitemap(page: &PlannedPage, model: &Model) -> bool {
    let mut listed = page.members.iter().chain(&page.sections).map(|id| &model.pages[*id]);
    let mut has_members = || page.address.is_home() || listed.any(|member| member.is_announced());
    page.is_announced() && (page.source.is_some() || has_members())
}

pub fn robots(model: &Model) -> String {
    let root = model.settings.absolute_root.as_ref();
    let sitemap = root.map(|root| format!("\nSitemap: {root}{SITEMAP}\n"));
    format!("User-agent: *\nAllow: /\n{}", sitemap.unwrap_or_default())
}

/// A page that sends visitors on to the page `to`.
pub fn redirect(model: &Model, to: PageId) -> String {
    let (page, url) = (&model.pages[to], model.url(to));
    let canonical = model.absolute_url(&page.address).unwrap_or_else(|| url.clone());
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <meta http-equiv=\"refresh\" content=\"0; url={url}\">\n\
         <link rel=\"canonical\" href=\"{canonical}\">\n<p><a href=\"{url}\">{title}</a></p>\n</html>\n",
        language = Escaped(&page.language),
        title = Escaped(&page.title),
        url = Escaped(&url),
        canonical = Escaped(&canonical),
    )
}
