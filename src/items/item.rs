//! Gives an item the shape that pages have, so that the same code fits and indexes both.

use crate::choose::{Details, Item, Public};
use crate::fields::Value;
use crate::html::Text;
use crate::words::letters;

/// An item of the page `host`, at `path`.
pub fn new<'a>(
    host: &Public<'a>,
    title: String,
    path: String,
    text: Text,
    item: Item,
) -> Public<'a> {
    let texts =
        |field| item.fields.list(field).iter().flat_map(Value::texts).map(String::from).collect();
    let wanted = letters(&title);
    let title_block =
        text.blocks().iter().take(4).position(|it| text.letters(it.range()) == wanted);
    let details = Details {
        description: item.fields.text("description").map(String::from),
        tags: texts("tags"),
        keywords: texts("keywords"),
        language: host.details.language.clone(),
        title,
        ..Details::default()
    };
    let section = Some(item.section).filter(|it| !it.is_empty());
    let section = section.unwrap_or_else(|| host.details.title.clone());
    let item = Some(Box::new(Item { page_path: host.path.clone(), section, ..item }));
    let (unsearched, secret_blocks) = (Vec::new(), Vec::new());
    Public {
        page: host.page,
        details,
        text,
        path,
        title_block,
        unsearched,
        secret_blocks,
        has_items: false,
        item,
    }
}
