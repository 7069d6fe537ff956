//! Which pages are drafts, and which files belong to them.

use foldhash::HashSet;

use super::page::{default_folder, indexed_folder};
use crate::paths::folders_of;
use crate::source::{PageMeta, Withheld};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Published,
    Draft,
    /// A draft only because of its date.
    Future,
    /// It asks for no page of its own, but may declare tools and have pages below it.
    Unrendered,
}

impl Status {
    /// What a source says of itself, whatever folder it lies in.
    pub fn of(meta: &PageMeta) -> Self {
        match meta.says(Withheld::Unrendered) {
            _ if meta.is_draft() => Self::Draft,
            _ if meta.is_future() => Self::Future,
            true => Self::Unrendered,
            false => Self::Published,
        }
    }
}

/// All paths lie below `content/`.
#[derive(Default)]
pub struct Drafts {
    /// Folders whose index is a draft.
    folders: HashSet<String>,
    /// Folders with a published page in or below them, or served at them.
    published: HashSet<String>,
    /// The same for drafts.
    drafted: HashSet<String>,
}

impl Drafts {
    /// `sources` are the paths, each with its [own status](Status::of).
    pub fn new(sources: &[(&str, Status)]) -> Self {
        let mut drafts = Self::default();
        for &(path, own) in sources {
            // A home page that is a draft does not make drafts of the pages below it.
            let folder = indexed_folder(path).filter(|folder| !folder.is_empty());
            let hides_folder = match drafts.status(path, own) {
                Status::Unrendered => !path.contains("_index."),
                status => status != Status::Published,
            };
            drafts.folders.extend(folder.filter(|_| hides_folder).map(str::to_owned));
        }
        for &(path, own) in sources {
            let is_published = drafts.status(path, own) == Status::Published;
            let set = if is_published { &mut drafts.published } else { &mut drafts.drafted };
            let folders = folders_of(path).chain([default_folder(path)]);
            set.extend(folders.map(str::to_owned));
        }
        drafts
    }

    pub fn status(&self, path: &str, own: Status) -> Status {
        if own != Status::Future && self.contain(path) { Status::Draft } else { own }
    }

    /// Whether `path` lies in a folder that is a draft as a whole.
    pub fn contain(&self, path: &str) -> bool {
        folders_of(path).any(|folder| self.folders.contains(folder))
            || path.split('/').any(|part| part.eq_ignore_ascii_case("_drafts"))
    }

    /// Whether the nearest folder around `path` that has pages has only drafts.
    pub fn surround(&self, path: &str) -> bool {
        let mut unpublished = folders_of(path).take_while(|it| !self.published.contains(*it));
        unpublished.any(|folder| self.drafted.contains(folder))
    }
}
