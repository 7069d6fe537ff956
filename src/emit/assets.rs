//! Everything under `toolmatter/`: the entry scripts and the head, whose names stay, and the
//! runtime and the index, whose folders are named by their content.

use xxhash_rust::xxh3::xxh3_64;

use crate::address::{BaseUrl, TOOLS_FOLDER};
use crate::built::Page;
use crate::choose::Public;
use crate::conventions::other_titles;
use crate::declare::Kind;
use crate::fit::forms::Annotations;
use crate::fit::tools::{self, Fitted};
use crate::index::{self, Indexable, Needs};
use crate::output::{Claim, Content, Files};
use crate::wire::{
    self, EntrySettings, Head, ListStart, ListedTool, Manifest, OfferedOn, Registration, Signpost,
    to_json,
};
use crate::{Diagnostic, Result, parallel, runtime};

/// The script that every page loads.
pub const ENTRY: &str = "toolmatter/tools.js";
const MANIFEST_FILE: &str = "tools.json";

pub struct Input<'a> {
    pub tools: &'a [Fitted<'a>],
    pub forms: &'a Annotations,
    pub pages: &'a [Page],
    pub public: &'a [Public<'a>],
    pub base: Option<&'a BaseUrl>,
    /// Whether a search box or a script searches the whole site.
    pub searches_site: bool,
    pub synonyms: &'a [Vec<String>],
}

fn short_hash(bytes: &[u8]) -> String {
    format!("{:012x}", xxh3_64(bytes) >> 16)
}

pub fn add(input: &Input, files: &mut Files) -> Result<()> {
    let indexables = indexables(input);
    let mut index = index::build(&indexables, needs(input), input.synonyms);
    let mut add_to_index = |name: &str, json: String| index.files.push((name.into(), json.into()));
    let mut tools = Vec::new();
    for (number, fitted) in input.tools.iter().enumerate() {
        let settings = fitted.settings(number, input.public.len());
        for (name, json) in fitted.files(&settings, input.public.len()) {
            add_to_index(&name, json);
        }
        if let Some(name) = &settings.first {
            let first = fitted.ordered.iter().take(wire::FIRST_CARDS);
            let cards = first.map(|&page| &indexables[page].card).collect();
            add_to_index(name, to_json(&ListStart { total: fitted.ordered.len(), cards }));
        }
        if let Some(name) = &settings.outline {
            let covered: Vec<_> = fitted.covered.iter().map(|&page| &indexables[page]).collect();
            add_to_index(name, to_json(&index::outline(&covered)));
        }
        tools.push(settings);
    }
    let scripts = runtime::shared_files();
    let all_code: String = scripts.iter().map(|(_, code)| code.as_str()).collect();
    let script_folder = short_hash(all_code.as_bytes()) + "/";
    let entry = entry_settings(input, &script_folder);
    add_to_index(wire::ENTRY_FILE, to_json(&entry));
    add_to_index(MANIFEST_FILE, to_json(&manifest(input, needed_scripts(&scripts, &index.layout))));

    let hashes: Vec<u8> =
        parallel::map(&index.files, |(_, bytes)| xxh3_64(bytes).to_le_bytes()).concat();
    let index_folder = short_hash(&hashes) + "/";
    let head = Head {
        signpost: Signpost {
            format: wire::FORMAT,
            runtime: script_folder.clone() + wire::RUNTIME_SCRIPT,
            manifest: index_folder.clone() + MANIFEST_FILE,
            base_url: input.base.map(BaseUrl::to_string),
        },
        entry: entry.version.clone(),
        index: index_folder.clone(),
        language: main_language(input.public).to_owned(),
        tools,
        general: (!input.public.iter().all(Public::is_general))
            .then(|| index::encode_set(input.public.iter().map(Public::is_general))),
        layout: index.layout,
    };

    let has_forms = !input.forms.pages.is_empty();
    let named = [
        (wire::TOOLS_SCRIPT, runtime::tools_entry(&entry, has_forms), Claim::EntryScript),
        (wire::SEARCH_SCRIPT, runtime::search_entry(entry.scripts), Claim::EntryScript),
        (wire::HEAD_FILE, to_json(&head), Claim::Head),
    ];
    let named = named.map(|(name, text, claim)| (name.to_owned(), text.into_bytes(), claim));
    let scripts =
        scripts.into_iter().map(|(name, code)| (script_folder.clone() + &name, code.into()));
    let indexed = index.files.into_iter().map(|(name, json)| (index_folder.clone() + &name, json));
    let hashed = scripts.chain(indexed).map(|(name, bytes)| (name, bytes, Claim::Runtime));
    for (name, bytes, claim) in named.into_iter().chain(hashed) {
        let path = format!("{TOOLS_FOLDER}{name}");
        if files.get(&path).is_some() {
            return Err(Diagnostic::error(format!("the site has its own {path}"))
                .help("move or remove it: toolmatter writes that file")
                .into());
        }
        files.insert(path, Content::Bytes(bytes), claim);
    }
    Ok(())
}

fn needs(input: &Input) -> Needs {
    let has =
        |wanted: fn(&Kind) -> bool| input.tools.iter().any(|fitted| wanted(&fitted.tool.kind));
    Needs {
        words: input.searches_site || input.tools.iter().any(Fitted::searches_index),
        text: has(|kind| matches!(kind, Kind::Read { .. })),
        cards: has(|kind| matches!(kind, Kind::List { .. } | Kind::Read { .. })),
    }
}

fn indexables<'a>(input: &Input<'a>) -> Vec<Indexable<'a>> {
    let mut named_fields = vec![tools::NamedFields::new(); input.public.len()];
    for fitted in input.tools {
        for (field, kind) in fitted.card_fields() {
            for &page in &fitted.covered {
                let known = named_fields[page].entry(field.clone()).or_default();
                *known = known.or(kind);
            }
        }
    }
    parallel::map(input.public.iter().zip(&named_fields), |(public, named)| {
        let (details, card) = (&public.details, tools::card(public, named));
        Indexable {
            key: public.key(),
            title: &details.title,
            description: details.description.as_deref(),
            labels: details
                .tags
                .iter()
                .chain(&details.keywords)
                .chain(&details.other_title)
                .chain(public.item.iter().flat_map(|item| &item.labels))
                .map(String::as_str)
                .chain(other_titles(&details.title).iter().copied())
                .collect(),
            language: &details.language,
            text: &public.text,
            title_block: public.title_block,
            unsearched: &public.unsearched,
            is_general: public.is_general(),
            card_bytes: to_json(&card).len(),
            card,
        }
    })
}

/// The home page's language, else the most frequent.
fn main_language<'a>(public: &'a [Public]) -> &'a str {
    let mut counts = std::collections::BTreeMap::new();
    for page in public.iter().filter(|it| it.item.is_none()) {
        *counts.entry(page.details.language.as_str()).or_insert(0) +=
            if page.key() == "/" { public.len() } else { 1 };
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map_or("en", |(language, _)| language)
}

fn entry_settings(input: &Input, script_folder: &str) -> EntrySettings {
    let mut settings = EntrySettings { scripts: script_folder.to_owned(), ..Default::default() };
    for fitted @ Fitted { tool, .. } in input.tools {
        match &tool.kind {
            Kind::Form(form) => {
                settings.answered_forms.extend(form.run.as_ref().map(|_| tool.name.clone()))
            }
            kind => settings.tools.push(Registration {
                definition: fitted.definition(),
                needs_kinds: fitted.needs_browser() || matches!(kind, Kind::Read { .. }),
                offer_on: tool.offer_on.as_ref().map(|globs| globs.to_regexes()),
            }),
        }
    }
    EntrySettings { version: short_hash(to_json(&settings).as_bytes()), ..settings }
}

/// The names of the scripts, and of the search box's words in the site's languages.
fn needed_scripts(scripts: &[(String, String)], layout: &wire::Layout) -> Vec<String> {
    let is_needed = |name: &&String| {
        let phrases = name.strip_prefix(wire::PHRASES_FOLDER);
        phrases.is_none_or(|file| layout.languages.contains_key(crate::paths::stem(file)))
    };
    scripts.iter().map(|(name, _)| name).filter(is_needed).cloned().collect()
}

/// Anyone can fetch the manifest, so it names only public pages.
fn manifest(input: &Input, scripts: Vec<String>) -> Manifest {
    let offered_where = |wanted: &dyn Fn(&str) -> bool| {
        let pages = input.public.iter().filter(|page| page.item.is_none() && wanted(page.key()));
        OfferedOn::Pages(pages.map(|page| page.path.clone()).collect())
    };
    let paths_of = |fitted: &Fitted| {
        let covered = fitted.covered.iter().map(|&at| &input.public[at]);
        covered.filter(|it| it.item.is_none()).map(|page| page.path.clone()).collect()
    };
    let list = |fitted @ Fitted { tool, .. }: &Fitted| ListedTool {
        definition: fitted.definition(),
        kind: tool.kind.name().to_owned(),
        offered_on: match (input.forms.pages.get(&tool.name), &tool.offer_on) {
            (Some(pages), _) => offered_where(&|key| {
                pages.binary_search_by(|&page| index::compare(&input.pages[page].key, key)).is_ok()
            }),
            (None, Some(globs)) => offered_where(&|key| globs.matches(key)),
            (None, None) => OfferedOn::All,
        },
        pages: paths_of(fitted),
        items: fitted.covered.iter().filter(|&&at| input.public[at].item.is_some()).count(),
        fields: fitted.published_fields(),
        needs_browser: fitted.needs_browser(),
    };
    let tools = input.tools.iter().map(list).collect();
    Manifest { base_url: input.base.map(BaseUrl::to_string), tools, scripts }
}
