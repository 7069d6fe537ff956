//! Gives the PDFs that `documents` names their text.

use foldhash::HashSet;
use unicode_normalization::UnicodeNormalization;

use super::{Site, item, link_kinds, pdf};
use crate::Diagnostic;
use crate::choose::{Item, Public, withholds_file};
use crate::diagnostic::{Place, sample};
use crate::html::{Composer, Text};
use crate::parallel;
use crate::paths::has_extension;

/// A PDF that is one of the `linked` items gets its text there. Any other becomes an item.
pub fn add_text<'a>(
    site: &Site<'_, 'a>,
    linked: &mut Vec<Public<'a>>,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let (Some(globs), Some(home)) = (&site.config.documents, site.home()) else { return };
    let pdfs = || site.files.iter().filter(|(path, _)| has_extension(path, &["pdf"]));
    let named: Vec<_> = pdfs().filter(|(path, _)| globs.matches(&format!("/{path}"))).collect();
    for pattern in globs.unused(&Vec::from_iter(pdfs().map(|(path, _)| format!("/{path}")))) {
        let help = match sample(pdfs().map(|(path, _)| format!("/{path}"))) {
            all if all.is_empty() => "the site has no PDF".to_owned(),
            all => format!("globs name paths below the site root; this site has {all}"),
        };
        let warning = Diagnostic::warning(format!("`documents` names no PDF with {pattern}"));
        diagnostics.push(warning.at(globs.place.clone()).help(help));
    }
    let read = |(path, file): &(&String, &std::path::PathBuf)| match withholds_file(
        site.config,
        site.host,
        path,
    ) {
        true => Err(pdf::Fault::Withheld),
        false => pdf::pages(file),
    };
    let texts = parallel::map(&named, read);
    for ((path, file), pages) in named.into_iter().zip(texts) {
        let pages = match pages {
            Ok(pages) => pages,
            Err(fault) => {
                let (cause, help) = fault.explain();
                let warning =
                    Diagnostic::warning(format!("the text of /{path} is not indexed: {cause}"));
                diagnostics.push(warning.at(Place::file(file)).help(help));
                continue;
            }
        };
        let unread =
            sample((1..).zip(&pages).filter(|(_, text)| text.is_none()).map(|(number, _)| number));
        if !unread.is_empty() {
            let warning =
                Diagnostic::warning(format!("some pages of /{path} cannot be read: {unread}"));
            diagnostics.push(warning.at(Place::file(file)).help(pdf::Fault::Damaged.explain().1));
        }
        let target = link_kinds::document(path, "");
        let at = linked.iter().position(|it| it.path == target.url).unwrap_or_else(|| {
            let item = Item { labels: target.kinds, ..Item::default() };
            let mut unlinked = item::new(home, target.name, target.url, Text::default(), item);
            // It stands on no page, so no page's title is its section.
            unlinked.item.iter_mut().for_each(|item| item.section.clear());
            linked.push(unlinked);
            linked.len() - 1
        });
        let document = &mut linked[at];
        (document.text, document.title_block, document.unsearched) =
            (compose(&pages), None, Vec::new());
        // Its file name stops being its description, which would take the place of an excerpt.
        let name = document.details.description.take();
        if let Some(item) = &mut document.item {
            item.labels.extend(name);
            item.fields.0.clear();
            item.also_on.push(format!("/{path}"));
        }
    }
}

fn compose(pages: &[Option<String>]) -> Text {
    let mut composer = Composer::default();
    let whole: String = pages.iter().flatten().map(|text| text.to_lowercase()).collect();
    let hyphenated = whole
        .split(|c: char| !c.is_alphabetic() && c != '-')
        .filter(|it| it.contains('-'))
        .collect();
    for (number, text) in
        (1..).zip(pages).filter_map(|(number, text)| Some((number, text.as_ref()?)))
    {
        composer.landmark(&format!("Page {number}"), &format!("page={number}"));
        composer.paragraphs(&reflowed(text, &hyphenated));
    }
    composer.finish()
}

/// Undoes typesetting: ligatures, and words that are split at a line's end unless the document has
/// them `hyphenated` elsewhere too. A short line ends a paragraph.
fn reflowed(page: &str, hyphenated: &HashSet<&str>) -> String {
    const FULL_LINE_CHARS: usize = 50;
    let mut text = String::new();
    let mut lines = page.lines().map(str::trim).peekable();
    while let Some(line) = lines.next() {
        for sign in
            line.chars().filter(|&c| !c.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&c))
        {
            if ('ﬀ'..='ﬆ').contains(&sign) { text.extend(sign.nfkc()) } else { text.push(sign) }
        }
        let start = line.rsplit(' ').next().unwrap_or_default();
        let end = lines
            .peek()
            .and_then(|next| next.split(|c: char| !c.is_lowercase()).next())
            .unwrap_or_default();
        let is_split = start.strip_suffix('-').is_some_and(|it| it.ends_with(char::is_alphabetic))
            && !end.is_empty();
        if !is_split {
            text.push_str(if line.chars().count() < FULL_LINE_CHARS { "\n\n" } else { "\n" });
        } else if start.matches('-').count() == 1
            && !hyphenated.contains(&*(start.to_lowercase() + end))
        {
            text.pop();
        }
    }
    text
}
