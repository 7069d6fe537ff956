//! Writes new files out of sight, so that each appears in the site whole or not at all.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::content::hash_file;
use super::folder::STAGING;
use super::plan::Job;
use super::survey::Spot;
use super::{Claim, Content};
use crate::paths::ancestors;
use crate::{Diagnostic, Result, parallel};

/// Threads that create files in one folder wait for each other, so there are several.
const SHELVES: usize = 8;
const FILES_FOR_THREADS: usize = 32;

/// What one rename brings into the site: a file, or a new folder with all that it holds.
pub struct Parcel {
    pub staged: PathBuf,
    /// Whether it takes the place of something.
    pub replaces: bool,
    /// That of its first file.
    pub claim: Claim,
}

/// The content of an owner's page, before and after.
pub struct PageChange {
    pub before: u64,
    pub after: u64,
}

/// The staging folder. Dropping it deletes what it holds, which by then is only what was replaced.
pub struct Staging<'a> {
    site: &'a Path,
    root: PathBuf,
    slots: usize,
    /// By their path in the site.
    pub parcels: BTreeMap<String, Parcel>,
}

impl<'a> Staging<'a> {
    /// Clears away what a killed run left.
    pub fn clear(site: &Path) -> Result<()> {
        let root = site.join(STAGING);
        match fs::remove_dir_all(&root) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                Err(Diagnostic::io("remove", &root, &cause).into())
            }
            _ => Ok(()),
        }
    }

    pub fn create(site: &'a Path) -> Result<Self> {
        let staging = Self { site, root: site.join(STAGING), slots: 0, parcels: BTreeMap::new() };
        let created = fs::create_dir(&staging.root)
            .and_then(|()| (0..SHELVES).try_for_each(|n| fs::create_dir(staging.shelf(n))));
        created.map_err(|cause| cannot_write(site, &cause))?;
        Ok(staging)
    }

    fn shelf(&self, number: usize) -> PathBuf {
        self.root.join((number % SHELVES).to_string())
    }

    /// A path that nothing uses yet.
    pub fn slot(&mut self) -> PathBuf {
        self.slots += 1;
        self.shelf(self.slots).join(self.slots.to_string())
    }

    /// Writes `jobs`, and says for each owner's page among them how it changes.
    pub fn stage(&mut self, jobs: &[Job]) -> Result<Vec<Option<PageChange>>> {
        let staged: Vec<PathBuf> = jobs.iter().map(|job| self.place_for(job)).collect();
        self.create_folders(jobs)?;
        let write = |(job, staged): (&Job, &PathBuf)| stage_file(job, staged, self.site);
        // One full disk fails every file, so the first fault stands for all.
        let changes = parallel::map(jobs.iter().zip(&staged), write)
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        for (job, change) in jobs.iter().zip(&changes) {
            if change.as_ref().is_some_and(|change| change.before == change.after) {
                self.parcels.remove(job.path);
            }
        }
        Ok(changes)
    }

    fn place_for(&mut self, job: &Job) -> PathBuf {
        let (from, replaces) = match job.spot {
            Spot::Free { from, obstacle } => (from, obstacle == Some(from)),
            _ => (job.path, true),
        };
        if !self.parcels.contains_key(from) {
            let staged = self.slot();
            self.parcels.insert(from.to_owned(), Parcel { staged, replaces, claim: job.claim });
        }
        self.inside(from, job.path)
    }

    /// Where `path` lies in the parcel for `from`.
    fn inside(&self, from: &str, path: &str) -> PathBuf {
        let mut staged = self.parcels[from].staged.clone().into_os_string();
        staged.push(&path[from.len()..]);
        staged.into()
    }

    /// Makes each new folder once, a level at a time.
    fn create_folders(&self, jobs: &[Job]) -> Result<()> {
        let mut levels: BTreeMap<usize, Vec<(&str, &str)>> = BTreeMap::new();
        let mut seen = HashSet::default();
        for job in jobs {
            let Spot::Free { from, .. } = job.spot else { continue };
            let new = ancestors(job.path).filter(|folder| folder.len() >= from.len());
            for (level, folder) in new.enumerate().filter(|(_, folder)| seen.insert(*folder)) {
                levels.entry(level).or_default().push((from, folder));
            }
        }
        let create =
            |&(from, folder): &(&str, &str)| match fs::create_dir(self.inside(from, folder)) {
                Err(cause) if cause.kind() != io::ErrorKind::AlreadyExists => {
                    Err(cannot_write(&self.site.join(folder), &cause).into())
                }
                _ => Ok(()),
            };
        levels.values().try_for_each(|level| parallel::map(level, create).into_iter().collect())
    }
}

impl Drop for Staging<'_> {
    fn drop(&mut self) {
        // Whatever is left is tried again, and reported, by the next run.
        let clear = |shelf| drop(fs::remove_dir_all(self.shelf(shelf)));
        // Deleting waits for the disk, so it pays to have more threads than cores.
        std::thread::scope(|scope| {
            for shelf in 0..SHELVES {
                let is_worth_it = self.slots > FILES_FOR_THREADS;
                let thread =
                    || std::thread::Builder::new().spawn_scoped(scope, move || clear(shelf));
                if !is_worth_it || thread().is_err() {
                    clear(shelf);
                }
            }
        });
        let _ = fs::remove_dir(&self.root);
    }
}

fn stage_file(job: &Job, staged: &Path, site: &Path) -> Result<Option<PageChange>> {
    let target = site.join(job.path);
    let unreadable = |file: &Path, cause| Diagnostic::io("read", file, &cause);
    let create = |fill: &mut dyn FnMut(&mut File) -> io::Result<()>| {
        let written = File::create_new(staged).and_then(|mut file| {
            fill(&mut file)?;
            if matches!(job.spot, Spot::File) { keep_access(&target, &file) } else { Ok(()) }
        });
        written.map_err(|cause| cannot_write(&target, &cause))
    };
    if let (Content::CopyOf(source), false) = (job.content, job.claim == Claim::OwnersPage) {
        let mut from = File::open(source).map_err(|cause| unreadable(source, cause))?;
        create(&mut |file| io::copy(&mut from, file).map(drop))?;
        return Ok(None);
    }
    let bytes = job.content.bytes()?;
    let before = match (job.claim, job.content) {
        (Claim::OwnersPage, Content::Edited { hash, .. }) => Some(*hash),
        (Claim::OwnersPage, _) => Some(hash_file(&target).map_err(|e| unreadable(&target, e))?),
        _ => None,
    };
    let change = before.map(|before| PageChange { before, after: xxh3_64(&bytes) });
    if change.as_ref().is_none_or(|change| change.before != change.after) {
        create(&mut |file| file.write_all(&bytes))?;
    }
    Ok(change)
}

/// Gives `new` the permissions of the file that it replaces, and its owner where we may.
fn keep_access(old: &Path, new: &File) -> io::Result<()> {
    let old = fs::symlink_metadata(old)?;
    let fresh = new.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if (old.uid(), old.gid()) != (fresh.uid(), fresh.gid()) {
            let _ = fchown(new, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(new, None, Some(old.gid())));
        }
    }
    if old.permissions() == fresh.permissions() {
        return Ok(());
    }
    new.set_permissions(old.permissions())
}

pub fn cannot_write(target: &Path, cause: &io::Error) -> Diagnostic {
    let step = match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "free some space",
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            "make the folder writable"
        }
        _ => "mend the cause",
    };
    Diagnostic::io("write", target, cause).help(format!("{step}, then run again"))
}
