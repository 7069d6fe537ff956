//! For agents without a browser: `llms.txt`, and a Markdown copy beside each page.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::address::BaseUrl;
use crate::choose::Public;
use crate::conventions::HOST_FILES;
use crate::html::escape_markdown as escape;
use crate::output::{Claim, Content, Files};
use crate::source::Config;
use crate::{Diagnostic, address, parallel};

/// `page_count` pages are yet to be added to `files`.
pub fn add(
    config: &Config,
    base: Option<&BaseUrl>,
    public: &[Public],
    page_count: usize,
    files: &mut Files,
) -> Option<Diagnostic> {
    let fits = files.paths().count() + page_count + public.len() < HOST_FILES;
    let has_copies = fits || config.llms_txt == Some(true);
    let mut add = |path: String, text: String| {
        if files.get(&path).is_none() {
            files.insert(path, Content::Bytes(text.into_bytes()), Claim::UnlessTaken);
        }
    };
    add("llms.txt".to_owned(), overview(config, base, public, has_copies));
    if !has_copies {
        let message = format!(
            "wrote no Markdown copies of the pages: some hosts refuse a site of over {HOST_FILES} files"
        );
        return Some(
            Diagnostic::note(message).help("set `llms_txt: true` to have them all the same"),
        );
    }
    let copies = parallel::map(public, |page| (copy_path(page.page.file()), copy(page)));
    copies.into_iter().for_each(|(path, text)| add(path, text));
    None
}

/// Beside the page, so that its relative links hold.
pub fn copy_path(file: &str) -> String {
    format!("{}.md", crate::paths::stem(file))
}

/// The path of the Markdown copy of the page at `file`, if [`add`] made one.
pub fn copy_of(file: &str, files: &Files) -> Option<String> {
    Some(copy_path(file)).filter(|copy| files.claim(copy) == Some(Claim::UnlessTaken))
}

fn copy(public: &Public) -> String {
    let mut markdown = public.text.to_markdown();
    if public.title_block.is_none() {
        markdown.insert_str(0, &format!("# {}\n\n", escape(&public.details.title)));
    }
    markdown + "\n"
}

fn top_folder(key: &str) -> Option<&str> {
    key[1..].find('/').map(|end| &key[..=end])
}

fn overview(
    config: &Config,
    base: Option<&BaseUrl>,
    public: &[Public],
    has_copies: bool,
) -> String {
    let home = public.iter().find(|page| page.key() == "/").map(|page| &page.details);
    let title = config.title.as_deref().or(home.map(|home| home.title.as_str()));
    let mut text = format!("# {}\n", escape(title.unwrap_or("This site")));
    if let Some(description) =
        config.description.as_deref().or(home.and_then(|home| home.description.as_deref()))
    {
        let _ = write!(text, "\n> {}\n", escape(description));
    }

    let titles: BTreeMap<&str, &str> =
        public.iter().map(|page| (page.key(), page.details.title.as_str())).collect();
    let folders: BTreeSet<&str> = public.iter().filter_map(|page| top_folder(page.key())).collect();
    let mut sections: BTreeMap<&str, Vec<&Public>> = BTreeMap::new();
    for page in public {
        let folder =
            top_folder(page.key()).or(folders.get(page.key()).copied()).unwrap_or_default();
        sections.entry(folder).or_default().push(page);
    }
    let root = base.map_or_default(BaseUrl::to_string);
    for (folder, pages) in sections {
        let name = titles.get(folder).copied().or(folder.get(1..)).unwrap_or("Pages");
        let _ = write!(text, "\n## {}\n\n", escape(name));
        for page in pages {
            let path = if has_copies {
                address::encode(&copy_path(page.page.file()))
            } else {
                page.path[1..].to_owned()
            };
            let description =
                page.details.description.as_deref().map(|text| format!(": {}", escape(text)));
            let target = Some(format!("{root}{path}"))
                .filter(|target| !target.is_empty())
                .unwrap_or("./".into());
            let _ = writeln!(
                text,
                "- [{}]({target}){}",
                escape(&page.details.title),
                description.unwrap_or_default()
            );
        }
    }
    text
}
