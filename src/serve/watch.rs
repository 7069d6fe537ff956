//! Waits for a site's inputs to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use walkdir::{DirEntry, WalkDir};

use crate::paths::real_path;
use crate::{Diagnostic, Result};

/// Saving one file causes several events, so a change is over only after this much quiet.
const QUIET: Duration = Duration::from_millis(15);
/// A stream of changes that never pauses still gets a build this often.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// How the files of editors, tools and the system end, or their folders.
const NOISE: &[&str] = &["~", ".swp", ".swx", ".log", ".git", ".DS_Store", "node_modules"];

pub struct Watcher {
    inputs: Vec<PathBuf>,
    system: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
}

impl Watcher {
    /// Watches files and whole folders. They need not exist yet, and may be replaced.
    pub fn new(inputs: &[PathBuf]) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        // The other kinds include reads, and a build reads every input.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        // No build follows a link to a folder, where anything might be changing all the time.
        let config = config.with_follow_symlinks(false);
        let system = RecommendedWatcher::new(sender, config).map_err(cannot_watch)?;
        let inputs = inputs.iter().map(|input| real_path(input)).collect();
        let mut watcher = Self { inputs, system, events };
        watcher.attach()?;
        Ok(watcher)
    }

    /// Also watches those of `paths` that no input covers.
    pub fn add(&mut self, paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
        let known = self.inputs.len();
        for path in paths.into_iter().map(|path| real_path(&path)) {
            if !self.inputs.iter().any(|input| path.starts_with(input)) {
                self.inputs.push(path);
            }
        }
        if self.inputs.len() > known { self.attach() } else { Ok(()) }
    }

    /// Returns once something has changed since the last call, and the change is over.
    pub fn wait(&mut self) -> Result<()> {
        let mut changed = Vec::new();
        while changed.is_empty() {
            changed = self.inputs_in(self.events.recv().map_err(cannot_watch)?);
        }
        let deadline = Instant::now() + LONGEST_WAIT;
        while Instant::now() < deadline
            && let Ok(event) = self.events.recv_timeout(QUIET)
        {
            changed.extend(self.inputs_in(event));
        }
        // A watch ends with its folder, and many generators replace their output folder.
        if changed.iter().any(|path| self.inputs.contains(path)) {
            self.attach()?;
        }
        Ok(())
    }

    fn attach(&mut self) -> Result<()> {
        let folders = self.inputs.iter().filter(|input| input.is_dir());
        let parents = (self.inputs.iter().filter_map(|input| input.parent()))
            .filter(|parent| !self.inputs.iter().any(|input| parent.starts_with(input)));
        for parent in parents {
            // Without this watch, only the replacement of a whole input goes unnoticed.
            let _ = self.system.watch(parent, RecursiveMode::NonRecursive);
        }
        for folder in folders {
            let _ = self.system.unwatch(folder);
            match self.system.watch(folder, RecursiveMode::Recursive) {
                Err(cause) if !has_vanished(&cause) => return Err(cannot_watch(cause).into()),
                _ => {}
            }
        }
        Ok(())
    }

    /// The paths of `event` that a build may read. Where events were lost, that is every input.
    fn inputs_in(&self, event: notify::Result<Event>) -> Vec<PathBuf> {
        let Some(event) = event.ok().filter(|event| !event.need_rescan()) else {
            return self.inputs.clone();
        };
        let matters = |path: &PathBuf| {
            self.inputs.iter().any(|input| path.strip_prefix(input).is_ok_and(|p| !is_noise(p)))
        };
        event.paths.into_iter().filter(matters).collect()
    }
}

/// What the symbolic links in `inputs` lead to.
pub fn link_targets(inputs: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    let is_read = |entry: &DirEntry| !is_noise(entry.file_name().as_ref());
    let entries =
        inputs.iter().flat_map(move |it| WalkDir::new(it).into_iter().filter_entry(is_read));
    let links = entries.flatten().filter(DirEntry::path_is_symlink);
    links.filter_map(|link| Some(link.path().with_file_name(link.path().read_link().ok()?)))
}

fn is_noise(path: &Path) -> bool {
    (path.iter().filter_map(|name| name.to_str()))
        .any(|name| name.starts_with(".#") || NOISE.iter().any(|end| name.ends_with(end)))
}

fn has_vanished(cause: &notify::Error) -> bool {
    match &cause.kind {
        notify::ErrorKind::Io(cause) => cause.kind() == std::io::ErrorKind::NotFound,
        kind => matches!(kind, notify::ErrorKind::PathNotFound),
    }
}

fn cannot_watch(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot watch for changes: {cause}"))
}
