//! What the pass reads in a page, and what it changes there.

mod audience;
mod content;
mod dates;
mod figures;
mod furniture;
mod insertion;
mod markdown;
mod nesting;
mod panels;
mod properties;
mod teasers;

/// `html` without our script tag, and how many there were.
fn without_script(html: &[u8]) -> (Vec<u8>, usize) {
    const START: &[u8] = b"<script type=\"module\" src=\"";
    const END: &[u8] = b"toolmatter/tools.js\" data-toolmatter></script>";
    let Some(end) = memchr::memmem::find(html, END) else { return (html.to_vec(), 0) };
    let start = memchr::memmem::rfind(&html[..end], START).unwrap();
    let (rest, others) = without_script(&html[end + END.len()..]);
    ([&html[..start], &rest].concat(), others + 1)
}
