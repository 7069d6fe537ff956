//! The filters that templates have beside Tera's own.

use tera::{Kwargs, Map, State, Tera, TeraResult, Value};

/// `root` is the base path.
pub fn register(tera: &mut Tera, root: &str) {
    let root = root.to_owned();
    tera.register_filter("url", move |url: &str, _: Kwargs, _: &State| below(&root, url));
    tera.register_filter("group_by", group_by);
}

/// `url` with the base path `root`, if it starts at the site's root.
pub fn below(root: &str, url: &str) -> String {
    let below = url.strip_prefix('/').filter(|below| !below.starts_with('/'));
    below.map_or_else(|| url.to_owned(), |below| format!("{root}{below}"))
}

/// Tera's own gives the groups in another order on every run. This keeps the order of `items`.
fn group_by(items: &[Value], arguments: Kwargs, _: &State) -> TeraResult<Map> {
    let attribute = arguments.must_get::<&str>("attribute")?;
    let mut positions = foldhash::HashMap::default();
    let mut groups: Vec<(String, Vec<Value>)> = Vec::new();
    for item in items {
        let Some(key) = item.get_from_path(attribute).filter(|key| !key.is_none()) else {
            continue;
        };
        let position = *positions.entry(key.to_string()).or_insert(groups.len());
        if position == groups.len() {
            groups.push((key.to_string(), Vec::new()));
        }
        groups[position].1.push(item.clone());
    }
    Ok(groups.into_iter().map(|(key, items)| (key.into(), items.into())).collect())
}
