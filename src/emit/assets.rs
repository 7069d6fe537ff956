//! Everything under `toolmatter/`: the entry scripts and the head, whose names stay, and the
//! runtime and the index, whose folders are named by their content.

use rayon::prelude::*;
use serde_json::{Map, Value, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::address::BaseUrl;
use crate::address::TOOLS_FOLDER;
use crate::built::Page;
use crate::choose::Public;
use crate::declare::Kind;
use crate::fit::forms::Annotations;
use crate::fit::tools::{self, Fitted};
use crate::index::{self, Entry, Needs};
use crate::output::{Claim, Content, Files};
use crate::{Diagnostic, Result, runtime};

/// The script that every page loads.
pub const ENTRY: &str = "toolmatter/tools.js";
/// The one file that a first call revalidates; it names all others.
const HEAD: &str = "toolmatter/index.json";

pub struct Input<'a> {
    pub tools: &'a [Fitted<'a>],
    pub forms: &'a Annotations,
    pub pages: &'a [Page],
    pub public: &'a [Public<'a>],
    pub base: Option<&'a BaseUrl>,
    /// Whether a search box or a script searches the whole site.
    pub searches_site: bool,
}

fn short_hash(bytes: &[u8]) -> String {
    format!("{:012x}", xxh3_64(bytes) >> 16)
}

pub fn add(input: &Input, files: &mut Files) -> Result<()> {
    let entries = index_entries(input);
    let (mut index, scripts) =
        rayon::join(|| index::build(&entries, needs(input)), runtime::shared_scripts);
    let mut settings = Vec::new();
    for (number, fitted) in input.tools.iter().enumerate() {
        let mut entry = fitted.settings(input.public.len());
        if let Some(table) = &fitted.table {
            let name = format!("tool{number}.json");
            index.files.push((name.clone(), table.to_string().into_bytes()));
            entry.insert("table".into(), name.into());
        }
        if matches!(fitted.tool.kind, Kind::List { .. }) {
            let name = format!("first{number}.json");
            index.files.push((name.clone(), first_cards(fitted, &entries).into_bytes()));
            entry.insert("first".into(), name.into());
        }
        settings.push(entry);
    }
    let script_folder = format!(
        "{}/",
        short_hash(scripts.iter().map(|(_, code)| code.as_str()).collect::<String>().as_bytes())
    );
    let entry_settings = entry_settings(input, &script_folder);
    index.files.push(("entry.json".into(), entry_settings.to_string().into_bytes()));
    index.files.push(("tools.json".into(), manifest(input).to_string().into_bytes()));

    let hashes: Vec<u8> =
        index.files.par_iter().flat_map_iter(|(_, bytes)| xxh3_64(bytes).to_le_bytes()).collect();
    let index_folder = format!("{}/", short_hash(&hashes));
    let mut head = json!({
        "format": index::FORMAT,
        "runtime": format!("{script_folder}runtime.js"),
        "entry": entry_settings["version"],
        "index": index_folder,
        "manifest": format!("{index_folder}tools.json"),
        "baseUrl": input.base.map(BaseUrl::to_string),
        "language": main_language(input.public),
        "tools": settings,
    });
    head.as_object_mut().expect("an object").extend(index.head);

    let has_forms = !input.forms.pages.is_empty();
    let named = [
        (ENTRY.to_owned(), runtime::tools_entry(&entry_settings, has_forms), Claim::EntryScript),
        (
            format!("{TOOLS_FOLDER}search.js"),
            runtime::search_entry(&script_folder),
            Claim::EntryScript,
        ),
        (HEAD.to_owned(), head.to_string(), Claim::Head),
    ];
    let scripts = scripts
        .map(|(name, code)| (format!("{TOOLS_FOLDER}{script_folder}{name}"), code, Claim::Runtime));
    let indexed = index.files.into_iter().map(|(name, bytes)| {
        (format!("{TOOLS_FOLDER}{index_folder}{name}"), bytes, Claim::Runtime)
    });
    for (path, bytes, claim) in named
        .into_iter()
        .chain(scripts)
        .map(|(path, text, claim)| (path, text.into_bytes(), claim))
        .chain(indexed)
    {
        if files.get(&path).is_some() {
            return Err(Diagnostic::error(format!("the site has its own {path}"))
                .help("move or remove it: toolmatter writes that file")
                .into());
        }
        files.insert(path, Content::Bytes(bytes), claim);
    }
    Ok(())
}

/// The start of a list, which most calls ask for, in one small file.
fn first_cards(fitted: &Fitted, entries: &[Entry]) -> String {
    const CARDS: usize = 50;
    let cards: Vec<&str> =
        fitted.ordered.iter().take(CARDS).map(|&page| entries[page].card.as_str()).collect();
    format!("{{\"total\":{},\"cards\":[{}]}}", fitted.ordered.len(), cards.join(","))
}

fn needs(input: &Input) -> Needs {
    let has =
        |wanted: fn(&Kind) -> bool| input.tools.iter().any(|fitted| wanted(&fitted.tool.kind));
    Needs {
        words: input.searches_site || has(|kind| matches!(kind, Kind::Search { engine: None, .. })),
        text: has(|kind| matches!(kind, Kind::Read { .. })),
        cards: has(|kind| matches!(kind, Kind::List { .. } | Kind::Read { .. })),
    }
}

fn index_entries<'a>(input: &Input<'a>) -> Vec<Entry<'a>> {
    let mut named_fields = vec![tools::NamedFields::new(); input.public.len()];
    for fitted in input.tools {
        for (field, kind) in fitted.card_fields() {
            for &page in &fitted.covered {
                let known = named_fields[page].entry(field.clone()).or_default();
                *known = known.or(kind);
            }
        }
    }
    input
        .public
        .par_iter()
        .zip(&named_fields)
        .map(|(public, named)| {
            let details = &public.details;
            Entry {
                key: public.key(),
                title: &details.title,
                description: details.description.as_deref(),
                labels: details
                    .tags
                    .iter()
                    .chain(&details.keywords)
                    .chain(&details.other_title)
                    .map(String::as_str)
                    .collect(),
                language: &details.language,
                text: &public.text,
                title_block: public.title_block,
                card: tools::card(public, named),
            }
        })
        .collect()
}

/// The home page's language, else the most frequent.
fn main_language<'a>(public: &'a [Public]) -> &'a str {
    let mut counts = std::collections::BTreeMap::new();
    for page in public {
        *counts.entry(page.details.language.as_str()).or_insert(0) +=
            if page.key() == "/" { public.len() } else { 1 };
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map_or("en", |(language, _)| language)
}

/// What `tools.js` holds, so that it registers the tools without a fetch.
fn entry_settings(input: &Input, script_folder: &str) -> Value {
    let (forms, scripted): (Vec<_>, Vec<_>) =
        input.tools.iter().partition(|fitted| matches!(fitted.tool.kind, Kind::Form(_)));
    let registration = |fitted: &&Fitted| {
        let mut registration = fitted.registration();
        if !matches!(fitted.tool.kind, Kind::Search { engine: None, .. } | Kind::Data(_)) {
            registration.insert("needsKinds".to_owned(), true.into());
        }
        registration.extend(
            fitted
                .tool
                .offer_on
                .as_ref()
                .map(|globs| ("offerOn".to_owned(), json!(globs.to_regexes()))),
        );
        registration
    };
    let answered = forms
        .iter()
        .filter(|fitted| matches!(&fitted.tool.kind, Kind::Form(form) if form.run.is_some()));
    let mut settings = json!({
        "scripts": script_folder,
        "tools": scripted.iter().map(registration).collect::<Vec<_>>(),
        "answeredForms": answered.map(|fitted| &fitted.tool.name).collect::<Vec<_>>(),
    });
    settings["version"] = short_hash(settings.to_string().as_bytes()).into();
    settings
}

/// The tools in full, for `tools`, `check` and the inspector. It is public, so it names only
/// public pages.
fn manifest(input: &Input) -> Value {
    let describe = |fitted: &Fitted| {
        let tool = fitted.tool;
        let paths_where = |wanted: &dyn Fn(&Public) -> bool| {
            json!(
                input
                    .public
                    .iter()
                    .filter(|page| wanted(page))
                    .map(|page| &page.path)
                    .collect::<Vec<_>>()
            )
        };
        let offered_on = match (input.forms.pages.get(&tool.name), &tool.offer_on) {
            (Some(pages), _) => paths_where(&|public| {
                pages
                    .binary_search_by(|&page| index::compare(&input.pages[page].key, public.key()))
                    .is_ok()
            }),
            (None, Some(globs)) => paths_where(&|public| globs.matches(public.key())),
            (None, None) => "all".into(),
        };
        let mut entry: Map<String, Value> = fitted.registration();
        entry.extend(
            [
                ("kind", json!(tool.kind.name())),
                ("offeredOn", offered_on),
                (
                    "pages",
                    fitted.covered.iter().map(|&page| input.public[page].path.as_str()).collect(),
                ),
                ("fields", json!(fitted.published_fields())),
                ("needsBrowser", json!(fitted.needs_browser())),
            ]
            .map(|(key, value)| (key.to_owned(), value)),
        );
        entry
    };
    json!({ "baseUrl": input.base.map(BaseUrl::to_string), "tools": input.tools.iter().map(describe).collect::<Vec<_>>() })
}
