//! One run's writing, from the first look at the folder on.

use std::path::Path;

use super::delivery::{Delivery, Mover};
use super::listing::{Kind, Listing};
use super::plan::{Planner, generates_site};
use super::record::{COPIES, Entry, Record, Role, Stored};
use super::survey::{Leftovers, Survey, needed_folders};
use super::{Claim, Files, Written, refusal};
use crate::Result;

/// Without a `mover`, this stops before the first write.
pub fn write(files: &Files, folder: &Path, mover: Option<Mover>) -> Result<Written> {
    let needed = needed_folders(files.paths());
    let listing = Listing::of(folder, |path| needed.contains(path))?;
    let stored = Stored::read(folder, &listing)?;
    let generates_site = generates_site(files);
    let is_left =
        |path: &str, role| files.get(path).is_none() && (generates_site || role != Role::Generated);
    let leftovers = Leftovers::find(folder, &listing, &stored.record, is_left);
    let survey = Survey::new(folder, &listing, &leftovers.stale, &needed);
    let planner = Planner { files, survey: &survey, record: &stored.record, generates_site };
    let mut plan = planner.plan()?;
    if !generates_site {
        plan.entries.extend(generated_entries(&listing, &stored.record, files));
    }
    if !leftovers.edited.is_empty() {
        plan.diagnostics.push(refusal::edited_leftovers(folder, &leftovers.edited));
    }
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
fn generated_entries(listing: &Listing, record: &Record, files: &Files) -> Vec<Entry> {
    let is_brought =
        |path: &str| files.entries.get(path).is_some_and(|(_, claim)| *claim != Claim::OwnersPage);
    let others = listing.entries().filter(|(path, kind)| *kind == Kind::File && !is_brought(path));
    let entries = others.flat_map(|(path, _)| record.of(path));
    entries.filter(|entry| entry.role == Role::Generated).copied().collect()
}
