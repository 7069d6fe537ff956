//! What comes with a few of the site's pages: policies, tokens and our script.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use url::Url;

use crate::Diagnostic;
use crate::check::subject::{OUR_SCRIPT, TOKEN, attributes};
use crate::check::{headers, tokens};
use crate::declare::is_secure;
use crate::diagnostic::{Place, sample};
use crate::emit::assets::ENTRY;
use crate::emit::policy::blocking_directive;
use crate::fields::Located;
use crate::http::Fetched;
use crate::quickjs::{Deployed, ListedTool, OfferedOn};

const MOST_PAGES: usize = 12;
const POLICY: &str = "meta[http-equiv='content-security-policy' i]";

/// `root` is where the site's redirects lead.
pub fn audit(
    site: &Deployed,
    root: &str,
    tools: &[ListedTool],
    uses_pagefind: bool,
    now: Timestamp,
) -> Vec<Diagnostic> {
    let (mut found, mut pages) = (Vec::new(), Vec::new());
    let (listed, home) = (sampled_paths(tools), "/");
    for path in BTreeSet::from_iter(listed.iter().copied().chain([home])) {
        let Ok(url) = site.root.join(&format!(".{path}")) else { continue };
        match site.client.get(&url, "") {
            Ok(page) => pages.push(page),
            // A site need not have a home page.
            Err(_) if !listed.contains(path) => {}
            Err(cause) => found.push(
                Diagnostic::error(format!("cannot fetch {url}, which the tools name: {cause}"))
                    .help("deploy the pages together with toolmatter/"),
            ),
        }
    }
    // A home page may be a redirect stub, which needs neither script nor token.
    pages.retain(|page| {
        attributes(&page.bytes, "meta[http-equiv='refresh' i]", "content").is_empty()
    });
    found.extend(scripts(&pages, root));
    found.extend(policies(&pages, root, uses_pagefind));
    if let Some(page) = pages.first() {
        found.extend(insecurity(&page.url));
        found.extend(tokens::judge(tokens_of(page), root.parse().ok().as_ref(), now));
    }
    found
}

/// For each tool, a page that offers it and the two ends of those that it covers.
fn sampled_paths(tools: &[ListedTool]) -> BTreeSet<&str> {
    let offering = tools.iter().filter_map(|tool| match &tool.offered_on {
        OfferedOn::Pages(pages) => pages.first(),
        OfferedOn::All => None,
    });
    let covered = tools.iter().flat_map(|tool| [tool.pages.first(), tool.pages.last()]).flatten();
    // The manifest is the site's own word, and must not lead anywhere but to its pages.
    let is_page =
        |path: &&String| path.starts_with('/') && !crate::address::decode(path).contains("..");
    let mut seen = BTreeSet::new();
    let paths = offering.chain(covered).filter(is_page).map(String::as_str);
    paths.filter(|path| seen.insert(*path)).take(MOST_PAGES).collect()
}

fn scripts(pages: &[Fetched], root: &str) -> Option<Diagnostic> {
    let deployed = format!("{root}{ENTRY}");
    let fault = |page: &Fetched| {
        let sources = attributes(&page.bytes, OUR_SCRIPT, "src");
        let Some(script) = sources.first().and_then(|source| page.url.join(source).ok()) else {
            return Some(format!("{} has no script tag for it", page.url));
        };
        (script.as_str() != deployed).then(|| format!("{} asks for {script}", page.url))
    };
    let faults: Vec<String> = pages.iter().filter_map(fault).collect();
    (!faults.is_empty()).then(|| {
        Diagnostic::error(format!("pages do not load {deployed}: {}", sample(faults))).help(
            format!("run `inject` last, or `build`, with `--base-url {root}`, and deploy that"),
        )
    })
}

fn policies(pages: &[Fetched], root: &str, uses_pagefind: bool) -> Vec<Diagnostic> {
    let mut blocked: BTreeMap<(String, &str), Vec<&str>> = BTreeMap::new();
    for page in pages {
        let in_headers = page.headers.keys().map(|name| name.as_str()).filter_map(|name| {
            headers::blockage(name, &page.header(name)?, Some(root), uses_pagefind)
        });
        let in_html = attributes(&page.bytes, POLICY, "content").into_iter().filter_map(|policy| {
            let directive = blocking_directive(&policy, Some(root))?;
            let cause = format!("`{directive}` in a <meta> Content-Security-Policy");
            Some((cause, "allow 'self' there, without 'strict-dynamic'"))
        });
        in_headers
            .chain(in_html)
            .for_each(|it| blocked.entry(it).or_default().push(page.url.as_str()));
    }
    blocked
        .iter()
        .map(|((cause, help), pages)| headers::blocked(cause, pages).help(*help))
        .collect()
}

fn insecurity(url: &Url) -> Option<Diagnostic> {
    (!is_secure(url)).then(|| {
        Diagnostic::warning(format!("browsers offer no tools on {url}, since it is not https"))
            .help("serve the site over https")
    })
}

fn tokens_of(page: &Fetched) -> Vec<Located<String>> {
    let header = page.header("origin-trial");
    let in_headers = header.iter().flat_map(|value| value.split(',')).map(str::to_owned);
    let tokens = attributes(&page.bytes, TOKEN, "content").into_iter().chain(in_headers);
    tokens.map(|value| Located { value, place: Place::file(page.url.as_str()) }).collect()
}
