//! Tells whether a folder is still as `build` or `inject` finished it.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use crate::address::TOOLS_FOLDER;
use crate::built::{Page, folder};
use crate::html::Selectors;
use crate::parallel;
use crate::wire::HEAD_FILE;

#[derive(Default)]
pub struct Finished {
    /// The head of the folder's index, and when we first saw it.
    head: Option<(Vec<u8>, SystemTime)>,
}

impl Finished {
    /// Whether every page has the tools, and none has changed since the index did.
    pub fn holds_for(&mut self, folder: &Path) -> bool {
        let Ok(head) = fs::read(folder.join(TOOLS_FOLDER).join(HEAD_FILE)) else { return false };
        self.head.take_if(|(known, _)| *known != head);
        let (_, since) = self.head.get_or_insert_with(|| (head, SystemTime::now()));
        let is_finished = |file: &String| {
            let location = folder.join(file);
            let html = fs::read(&location).ok()?;
            let has_tools = memchr::memmem::find(&html, b"toolmatter/tools.js").is_some()
                || !Page::from_bytes(file, html, &Selectors::default()).ok()?.is_visited();
            Some(has_tools && location.metadata().ok()?.modified().ok()? <= *since)
        };
        let pages = folder::list(folder).map(|found| found.pages);
        pages.is_ok_and(|pages| {
            parallel::map(&pages, is_finished).iter().all(|it| *it == Some(true))
        })
    }

    /// Whether the folder has had tools of its own.
    pub fn once_held(&self) -> bool {
        self.head.is_some()
    }
}
