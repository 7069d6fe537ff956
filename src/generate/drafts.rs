//! Which pages are drafts, and which files belong to them.

use foldhash::HashSet;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::page::{default_folder, indexed_folder};
use crate::paths::folders_of;
use crate::source::{PageMeta, Withheld};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Published,
    Draft,
    /// A draft only because of its date.
    Future,
}

/// All paths lie below `content/`.
pub struct Drafts {
    today: Date,
    /// Folders whose index is a draft.
    folders: HashSet<String>,
    /// Folders with a published page in or below them, or served at them.
    published: HashSet<String>,
    /// The same for drafts.
    drafted: HashSet<String>,
}

impl Drafts {
    pub fn new<'a>(sources: impl Iterator<Item = (&'a str, &'a PageMeta)> + Clone) -> Self {
        // The date where it is latest, so that a post dated today is published in every time zone.
        let today = Offset::constant(14).to_datetime(jiff::Timestamp::now()).date();
        let (folders, published, drafted) = Default::default();
        let mut drafts = Self { today, folders, published, drafted };
        for (path, meta) in sources.clone() {
            // A draft home page is only that, not a site of drafts.
            let folder = indexed_folder(path).filter(|folder| !folder.is_empty());
            if let Some(folder) = folder.filter(|_| drafts.status(path, meta) != Status::Published)
            {
                drafts.folders.insert(folder.to_owned());
            }
        }
        for (path, meta) in sources {
            let is_published = drafts.status(path, meta) == Status::Published;
            let set = if is_published { &mut drafts.published } else { &mut drafts.drafted };
            let folders = folders_of(path).chain([default_folder(path)]);
            set.extend(folders.map(str::to_owned));
        }
        drafts
    }

    pub fn status(&self, path: &str, meta: &PageMeta) -> Status {
        // Hugo holds a post back until its `publishDate`, whatever its `date`.
        let held_until = meta.fields.get("publishDate").and_then(crate::source::Value::as_date);
        match meta.date.max(held_until) {
            _ if meta.withheld == Some(Withheld::Draft) => Status::Draft,
            Some(date) if date > self.today => Status::Future,
            _ if self.contain(path) => Status::Draft,
            _ => Status::Published,
        }
    }

    /// Whether `path` lies in a folder that is a draft as a whole.
    pub fn contain(&self, path: &str) -> bool {
        folders_of(path).any(|folder| self.folders.contains(folder))
            || path.split('/').any(|part| part == "_drafts")
    }

    /// Whether the nearest folder around `path` that has pages has only drafts.
    pub fn surround(&self, path: &str) -> bool {
        let mut unpublished = folders_of(path).take_while(|it| !self.published.contains(*it));
        unpublished.any(|folder| self.drafted.contains(folder))
    }
}
