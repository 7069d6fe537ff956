//! The JavaScript that runs in the browser, embedded and linked. `runtime.js` gives the overview.

mod link;
#[cfg(all(test, feature = "cli"))]
mod tests;

use link::Linker;
use serde_json::{Value, json};

macro_rules! embed {
    ($($path:literal)*) => { &[$(($path, include_str!($path))),*] };
}

const SOURCES: &[(&str, &str)] = embed! {
    "answers/budget.js" "answers/filters.js" "answers/input.js" "answers/refusal.js"
    "box/element.js" "box/phrases.js" "box/request.js" "box/results.js" "box/style.js"
    "browser.js" "index/files.js" "index/numbers.js" "index/pages.js" "index/ranges.js"
    "index/words.js" "kinds.js" "kinds/engine.js" "kinds/find-page.js" "kinds/form.js"
    "kinds/list.js" "kinds/pagefind.js" "kinds/read.js" "kinds/script.js" "kinds/search.js"
    "page/connect.js" "page/forms.js" "page/webmcp.js" "query/evidence.js"
    "query/guess/compounds.js" "query/guess/endings.js" "query/guess/pick.js"
    "query/guess/slips.js" "query/guess/word.js" "query/lookup.js" "query/neighbours.js"
    "query/parse.js" "query/phrase.js" "query/rank.js" "query/score.js" "runtime.js" "search.js"
    "site.js" "text/address.js" "text/clip.js" "text/excerpt.js" "text/markdown.js"
    "text/spelling.js" "text/words.js" "tools.js"
};

/// The scripts that are the same on every site, by file name.
pub fn shared_scripts() -> [(&'static str, String); 3] {
    [("runtime.js", "runtime.js"), ("kinds.js", "kinds.js"), ("box.js", "box/element.js")]
        .map(|(name, entry)| (name, Linker::new(SOURCES).entry(entry).finish()))
}

/// `settings` is what `page/built.d.ts` describes.
fn with_settings(settings: &Value) -> Linker<'static> {
    Linker::new(SOURCES).define("page/built.js", &format!("const BUILT = {settings};\n"))
}

pub fn tools_entry(settings: &Value, has_forms: bool) -> String {
    let linker = with_settings(settings).entry("tools.js");
    if has_forms { linker.entry("page/forms.js") } else { linker }.finish()
}

pub fn search_entry(script_folder: &str) -> String {
    with_settings(&json!({ "scripts": script_folder })).entry("search.js").finish()
}
