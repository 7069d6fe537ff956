//! The items that a tool declares by a CSS selector.

use super::{Site, host, values};
use crate::Diagnostic;
use crate::choose::Public;
use crate::declare::{ItemField, Tool};
use crate::diagnostic::{counted, sample};
use crate::fields::{Fields, Located, Value};
use crate::html::items::{Extract, FieldSelector, select};
use crate::parallel;
use crate::words::letters;

/// An item with the texts that each field's selector matches in it.
type Match = (Extract, Vec<Vec<String>>);

pub fn make<'a>(
    site: &Site<'_, 'a>,
    tool: &Tool,
    selector: &Located<String>,
    fields: &[ItemField],
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Public<'a>> {
    let Ok(item) = selector.value.parse() else { return Vec::new() };
    let parse = |field: &ItemField| FieldSelector {
        selector: field.path.parse().ok(),
        attribute: field.attribute.clone(),
    };
    let wanted: Vec<_> = fields.iter().map(parse).collect();
    let is_covered = |page: &&Public| tool.pages.as_ref().is_none_or(|it| it.matches(page.key()));
    let pages: Vec<_> =
        site.choice.public.iter().chain(&site.choice.listings).filter(is_covered).collect();
    let on_page = |page: &&Public| {
        let mut matches = select(&page.page.html(), site.selectors, &item, &wanted);
        matches.retain(|(extract, _)| !extract.title.is_empty() && !is_secret(site, page, extract));
        matches
    };
    let matches: Vec<Vec<Match>> = parallel::map(&pages, on_page);
    let column = |number: usize| matches.iter().flatten().map(move |(_, values)| &values[number]);

    let count = matches.iter().flatten().count();
    if count == 0 && !pages.is_empty() {
        let looked_in = sample(pages.iter().map(|page| &page.path));
        let message =
            format!("`{}` matches nothing that a visitor sees in {looked_in}", selector.value);
        let help =
            "look at the built HTML; for items that a script renders, use `from` and a data file";
        diagnostics.push(Diagnostic::warning(message).at(selector.place.clone()).help(help));
    }
    for (_, field) in
        fields.iter().enumerate().filter(|(at, _)| count > 0 && column(*at).all(Vec::is_empty))
    {
        let message =
            format!("the field `{}` matches nothing in {}", field.name, counted(count, "item"));
        let help = "give a selector within the item, with `@name` for an attribute, as in `a@href`";
        diagnostics.push(Diagnostic::warning(message).at(field.place.clone()).help(help));
    }

    // A field has one type in all items.
    let is_list =
        Vec::from_iter((0..fields.len()).map(|at| column(at).any(|texts| texts.len() > 1)));
    let is_number = Vec::from_iter(
        (0..fields.len()).map(|at| column(at).flatten().all(|it| number(it).is_some())),
    );
    let typed = |page: &Public, (extract, texts): Match| {
        let mut own = Fields::default();
        for (at, (field, texts)) in fields.iter().zip(texts).enumerate() {
            let is_link =
                field.name != "url" && matches!(field.attribute.as_deref(), Some("href" | "src"));
            let value = |text: String| match number(&text).filter(|_| is_number[at]) {
                Some(number) => Value::number(number, text),
                None if is_link => Value::Text(values::absolute(site, page, &text)),
                None => Value::Text(text),
            };
            let mut found = texts.into_iter().map(value);
            let value = if is_list[at] {
                Value::List(found.collect())
            } else {
                found.next().unwrap_or(Value::Null)
            };
            values::set(site, page, &mut own, &field.name, value);
        }
        (extract, own)
    };
    let items = |(page, matches): (&Public<'a>, Vec<Match>)| {
        host::items(page, matches.into_iter().map(|it| typed(page, it)).collect())
    };
    let mut items: Vec<_> = pages.into_iter().zip(matches).flat_map(items).collect();
    for (text, item) in items.iter_mut().filter_map(|it| Some((&it.text, it.item.as_mut()?))) {
        // An attribute's value is not among the item's words.
        let shown = text.all_letters();
        item.labels
            .extend(values::searched(&item.fields).filter(|it| !shown.contains(&letters(it))));
    }
    items
}

fn number(text: &str) -> Option<f64> {
    let is_plain = text.trim_start_matches('-').bytes().all(|it| it.is_ascii_digit() || it == b'.');
    text.parse().ok().filter(|_| is_plain)
}

/// Whether the item gives away a withheld page. Teasers are known only within a page's content, so
/// outside it any link to a withheld page counts.
fn is_secret(site: &Site, page: &Public, extract: &Extract) -> bool {
    let is_outside = page.page.document.text.blocks_in(&extract.nodes).is_empty();
    let mut links = extract.text.blocks().iter().flat_map(|block| extract.text.links(block));
    host::has_secret(page, &extract.nodes)
        || (is_outside && links.any(|link| site.leads_to_withheld(page, link.target)))
}
