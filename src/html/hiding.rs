//! Whether an element's classes or inline style keep it from sight. Style sheets are not read.

use super::names::{self, Meaning};

/// Whether a class hides the element and no other shows it, on any screen or in any state.
pub fn classes_hide(classes: &[u8]) -> bool {
    let mut classes = classes.split(u8::is_ascii_whitespace);
    classes.clone().any(|class| names::meaning(class) == Some(Meaning::Hides))
        && !classes.any(|class| str::from_utf8(class).is_ok_and(shows))
}

fn shows(class: &str) -> bool {
    let class =
        ["hx:", "tw:"].iter().find_map(|prefix| class.strip_prefix(prefix)).unwrap_or(class);
    // Tailwind writes `md:block`, and Bootstrap `d-md-block`.
    let conditional = class.rsplit_once(':').or_else(|| class.strip_prefix("d-")?.split_once('-'));
    names::SHOWING.contains(&class)
        || conditional.is_some_and(|(condition, value)| {
            let value = value.trim_matches('!').trim_start_matches("hx-").trim_start_matches("tw-");
            !matches!(condition, "print" | "inline") && names::DISPLAYS.contains(&value)
        })
}

/// Whether a style has the letter that `none` and `hidden` share. A highlighter's colours do not.
pub fn may_hide(style: &[u8]) -> bool {
    memchr::memchr2(b'n', b'N', style).is_some()
}

pub fn style_hides(style: &[u8]) -> bool {
    declares(style, "display", "none") || declares(style, "visibility", "hidden")
}

pub fn declares(style: &[u8], property: &str, value: &str) -> bool {
    style.split(|&byte| byte == b';').any(|declaration| {
        let mut sides = declaration.splitn(2, |&byte| byte == b':').map(<[u8]>::trim_ascii);
        sides.next().is_some_and(|found| found.eq_ignore_ascii_case(property.as_bytes()))
            && (sides.next().and_then(|found| found.get(..value.len())))
                .is_some_and(|found| found.eq_ignore_ascii_case(value.as_bytes()))
    })
}
