//! Resolves the links in styles.

/// `css` with each `url(…)` that names a file of the site passed through `link`.
pub fn with_links(css: &str, link: &mut dyn FnMut(&str) -> String) -> String {
    let mut parts = css.split("url(");
    let mut linked = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start().trim_start_matches(['"', '\'']);
        let opening = &part[..part.len() - rest.len()];
        let closing = opening.chars().last().filter(|it| !it.is_whitespace()).unwrap_or(')');
        let written = rest.split_once(closing).map_or_default(|(written, _)| written.trim_end());
        let is_file = !written.is_empty() && !written.starts_with('#') && !written.contains(':');
        let url = if is_file { link(written) } else { written.to_owned() };
        linked.extend(["url(", opening, &url, &rest[written.len()..]]);
    }
    linked
}
