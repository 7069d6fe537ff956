//! One run's writing, from the first look at the folder on.

use std::path::Path;

use super::delivery::{Delivery, Mover};
use super::folder::Folder;
use super::listing::{FileKind, Listing};
use super::plan::Planner;
use super::record::{COPIES, Purpose, Receipt, Record, StoredRecord};
use super::remains::Remains;
use super::survey::{Leftovers, Survey, needed_folders};
use super::{Claim, Files, moves, paths, refusal};
use crate::{Diagnostic, Error, Result};

/// What writing did.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub changed: usize,
    pub unchanged: usize,
    pub removed: usize,
    pub diagnostics: Vec<Diagnostic>,
}

impl Files {
    /// Refuses paths that no folder could hold. Writing does this too.
    pub(crate) fn check_paths(&self) -> Result<()> {
        paths::check(self)
    }

    /// Makes `folder` hold these files, and removes those of an earlier run. If it fails, the
    /// folder holds what it held before.
    ///
    /// Files that only add tools to a site, as `inject` makes them, leave the rest of a site that
    /// `build` wrote there in place.
    pub fn write_to(&self, folder: &Path) -> Result<Written> {
        self.check_paths()?;
        std::fs::create_dir_all(folder)
            .map_err(|cause| Diagnostic::io("create", folder, &cause))?;
        self.write_to_locked(&Folder::lock(folder))
    }

    /// As [`Self::write_to`], for a caller that locked the folder before reading its pages.
    pub(crate) fn write_to_locked(&self, folder: &Folder) -> Result<Written> {
        self.check_paths()?;
        write(self, folder.path(), Some(&moves::make))
    }

    /// The refusal or the warnings that [`Self::write_to`] would give. Writes nothing.
    pub(crate) fn rehearse(&self, folder: &Path) -> Result<Vec<Diagnostic>> {
        self.check_paths()?;
        if !folder.exists() {
            return Ok(Vec::new());
        }
        Ok(write(self, folder, None)?.diagnostics)
    }
}

/// Without a `mover`, this stops before the first write.
pub fn write(files: &Files, folder: &Path, mover: Option<Mover>) -> Result<Written> {
    let needed = needed_folders(files.paths());
    let listing = Listing::of(folder, |path| needed.contains(path))?;
    let stored = StoredRecord::read(folder)?;
    let generates_site = files.entries.values().any(|(_, claim)| claim.is_generated());
    let is_left = |path: &str, role| {
        files.get(path).is_none() && (generates_site || role != Purpose::Generated)
    };
    let mut leftovers = Leftovers::find(folder, &listing, &stored.record, is_left);
    let is_gone = |path: &str| stored.record.of(path).iter().any(|entry| is_left(path, entry.role));
    let remains =
        Remains { files, folder, listing: &listing, record: &stored.record, is_gone: &is_gone };
    leftovers.stale.extend(remains.twins_of_tools());
    let survey = Survey::new(folder, &listing, &leftovers.stale, &needed);
    let planner = Planner { files, survey: &survey, record: &stored.record, generates_site };
    let mut plan = planner.plan()?;
    if !generates_site {
        plan.entries.extend(generated_entries(&listing, &stored.record, files));
    }
    plan.diagnostics.extend(Error::check(remains.audit(&leftovers.edited, &plan))?);
    if let Some(by) = COPIES.into_iter().find_map(|path| survey.spot(path).blocker()) {
        return Err(refusal::foreign(folder, &[by]).into());
    }

    let delivery = Delivery { survey: &survey, stored: &stored };
    let changed = mover.map_or(Ok(plan.jobs.len()), |make| delivery.carry_out(&plan, make))?;
    Ok(Written {
        changed,
        unchanged: plan.unchanged + plan.jobs.len() - changed,
        removed: leftovers.stale.len(),
        diagnostics: plan.diagnostics,
    })
}

/// What the record says of a site that we generated and this run only adds to.
fn generated_entries(listing: &Listing, record: &Record, files: &Files) -> Vec<Receipt> {
    let is_brought =
        |path: &str| files.entries.get(path).is_some_and(|(_, claim)| *claim != Claim::OwnersPage);
    let others =
        listing.entries().filter(|(path, kind)| *kind == FileKind::File && !is_brought(path));
    let entries = others.flat_map(|(path, _)| record.of(path));
    entries.filter(|entry| entry.role == Purpose::Generated).copied().collect()
}
