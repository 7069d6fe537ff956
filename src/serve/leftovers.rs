//! A generator in watch mode leaves the page of a deleted or renamed source in its output. A fresh
//! build would not have that page, so neither does the preview.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use foldhash::{HashMap, HashSet};

use crate::inject::Pairing;
use crate::pass::Page;

#[derive(Default)]
pub struct Leftovers {
    /// For each page that has had a source: that source, and when the page was then last written.
    origins: HashMap<String, (PathBuf, Option<SystemTime>)>,
}

impl Leftovers {
    /// Takes the leftovers out of `pages`, which lie in `folder`, and names them.
    pub fn remove(
        &mut self,
        folder: &Path,
        pairings: &[Pairing],
        pages: &mut Vec<Page>,
    ) -> Vec<String> {
        let written = |file: &str| folder.join(file).metadata().and_then(|it| it.modified()).ok();
        let mut paired = HashSet::default();
        for Pairing { source, page } in pairings {
            let Some((file, _)) = page else { continue };
            self.origins.insert(file.clone(), (source.clone(), written(file)));
            paired.insert(source);
        }
        let is_left_over = |page: &mut Page| {
            let origin = self.origins.get(page.file()).filter(|_| page.meta.is_none());
            // A page that was written again is still wanted, as a section's list or a redirect.
            origin.is_some_and(|(source, time)| {
                (paired.contains(source) || !source.exists()) && *time == written(page.file())
            })
        };
        pages.extract_if(.., is_left_over).map(|page| page.file().to_owned()).collect()
    }
}
