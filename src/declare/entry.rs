//! One entry of a `webmcp` list: its kind, and the keys that all kinds have.

use url::{Host, Url};

use super::globs::globs_under;
use super::required::required;
use super::{Kind, Tool, examples, form, items, query, script};
use crate::Diagnostic;
use crate::fields::{Cursor, Faults, Reading, suggestion};

const COMMON_KEYS: &[&str] =
    &["name", "description", "kind", "title", "offer_on", "max_chars", "examples"];

struct KindRules {
    name: &'static str,
    keys: &'static [&'static str],
    read: fn(&Cursor, &mut Faults) -> Option<Kind>,
}

/// The first is the default. The browser registers a form, so we cannot give one our options.
const KINDS: [KindRules; 6] = [
    KindRules {
        name: "search",
        keys: &[
            "pages",
            "items",
            "query",
            "filters",
            "returns",
            "engine",
            "untrusted",
            "exposed_to",
        ],
        read: query::search,
    },
    KindRules {
        name: "list",
        keys: &["pages", "items", "filters", "returns", "sort", "untrusted", "exposed_to"],
        read: query::list,
    },
    KindRules {
        name: "read",
        keys: &["pages", "items", "query", "untrusted", "exposed_to"],
        read: query::read,
    },
    KindRules { name: "data", keys: &["data", "untrusted", "exposed_to"], read: data },
    KindRules {
        name: "script",
        keys: &["run", "parameters", "read_only", "consequential", "untrusted", "exposed_to"],
        read: script::read,
    },
    KindRules { name: "form", keys: &["form", "fields", "autosubmit", "run"], read: form::read },
];

pub(super) fn read(entry: &Cursor, faults: &mut Faults) -> Option<Tool> {
    faults.keep(entry.expect_map("- { name: search_projects, description: Finds projects. }"))?;
    let rules = entry.get("kind").map_or(Some(&KINDS[0]), |kind| faults.keep(kind_rules(&kind)));
    check_keys(entry, rules, faults);
    let name =
        faults.keep(required(entry, "name", "search_projects").and_then(|node| tool_name(&node)));
    let description = required(entry, "description", "Finds projects by keyword.");
    let description = faults.keep(description.and_then(|node| node.text()));
    let kind = rules.and_then(|rules| (rules.read)(entry, faults));
    let examples = examples::read(entry, kind.as_ref(), faults);
    let (pages, offer_on) =
        (globs_under(entry, "pages", faults), globs_under(entry, "offer_on", faults));
    let items = items::read(entry, faults);
    let title = faults.optional(entry, "title", Cursor::text);
    let max_chars = faults.optional(entry, "max_chars", max_chars);
    let untrusted = faults.optional(entry, "untrusted", Cursor::boolean).unwrap_or(false);
    let exposed_to = faults.each(entry, "exposed_to", secure_origin);
    Some(Tool {
        name: name?,
        description: description?,
        title,
        kind: kind?,
        pages,
        items,
        offer_on,
        max_chars,
        untrusted,
        exposed_to,
        examples,
        place: entry.get("name").map(|name| name.place()),
    })
}

fn kind_rules(node: &Cursor) -> Reading<&'static KindRules> {
    let name = node.text()?;
    KINDS.iter().find(|rules| rules.name.eq_ignore_ascii_case(&name)).ok_or_else(|| {
        let names = KINDS.map(|rules| rules.name);
        let all = || format!("the kinds are {}", names.join(", "));
        node.error(format!("unknown kind `{name}`"))
            .help(suggestion(&name, &names).unwrap_or_else(all))
    })
}

fn check_keys(entry: &Cursor, rules: Option<&KindRules>, faults: &mut Faults) {
    let mut known = COMMON_KEYS.to_vec();
    for key in KINDS.iter().flat_map(|rules| rules.keys) {
        if !known.contains(key) {
            known.push(key);
        }
    }
    faults.check_keys(entry, &known, "");
    let Some(rules) = rules else { return };
    for node in entry.entries() {
        let key = node.key.to_ascii_lowercase();
        let takes_key = |rules: &&KindRules| rules.keys.contains(&key.as_str());
        let owners: Vec<String> =
            KINDS.iter().filter(takes_key).map(|rules| format!("`kind: {}`", rules.name)).collect();
        if !owners.is_empty() && !takes_key(&rules) {
            let help = match key.as_str() {
                "pages" => "to say where the tool is offered, use `offer_on`".to_owned(),
                _ => format!("remove it, or set {}", owners.join(" or ")),
            };
            let message = format!("a {} tool has no `{key}`", rules.name);
            faults.push(Diagnostic::error(message).at(node.key_place()).help(help));
        }
    }
}

fn tool_name(node: &Cursor) -> Reading<String> {
    use unicode_normalization::UnicodeNormalization;
    const LONGEST: usize = 128;
    let name = node.text()?;
    let allowed = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
    if name.chars().count() > LONGEST {
        let error = node.error(format!("a tool's name has at most {LONGEST} characters"));
        return Err(error.help("shorten it; agents do best with 30 or fewer"));
    }
    let Some(refused) = name.chars().find(|c| !allowed(*c)) else { return Ok(name) };
    let words = name.split_whitespace().collect::<Vec<_>>().join("_");
    let plain: String = words.nfd().filter(|c| allowed(*c)).collect();
    let example = if plain.contains(char::is_alphabetic) { &plain } else { "search_projects" };
    Err(node
        .error(format!("a tool's name cannot hold {refused:?}"))
        .help(format!("browsers allow only A-Z, a-z, 0-9, `_`, `.` and `-`, as in `{example}`")))
}

fn max_chars(node: &Cursor) -> Reading<usize> {
    const LEAST: usize = 100;
    let count = node.value.as_text().and_then(|text| text.trim().replace('_', "").parse().ok());
    count.filter(|count| *count >= LEAST).ok_or_else(|| {
        node.error(format!("`max_chars` must be a whole number of at least {LEAST}"))
            .help("write it in digits, as in `max_chars: 4000`")
    })
}

/// Whether browsers count `url` as secure, as WebMCP demands.
pub(crate) fn is_secure(url: &Url) -> bool {
    let is_loopback = url.host().is_some_and(|host| match host {
        Host::Domain(name) => name.rsplit('.').next() == Some("localhost"),
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    });
    url.scheme() == "https" || (url.scheme() == "http" && is_loopback)
}

fn secure_origin(node: &Cursor) -> Reading<String> {
    let is_secure_origin =
        |url: &Url| is_secure(url) && url.path() == "/" && !url.authority().contains('*');
    let url = Url::parse(&node.text()?).ok().filter(is_secure_origin);
    url.map(|url| url.origin().ascii_serialization()).ok_or_else(|| {
        node.error("`exposed_to` takes only secure origins")
            .help("write one with no path or wildcard, as in `https://agent.example`")
    })
}

fn data(entry: &Cursor, faults: &mut Faults) -> Option<Kind> {
    let node = faults.keep(required(entry, "data", "{ available: true }"))?;
    faults.keep(node.expect_map("data: { available: true }"))?;
    Some(Kind::Data(node.value.to_json()))
}
