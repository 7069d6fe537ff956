//! Carries out a plan, in an order that is safe to stop anywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::moves::Move;
use super::plan::{Job, Plan};
use super::record::{COPIES, Purpose, Receipt, Record, StoredRecord};
use super::staging::{PageChange, Parcel, Staging, cannot_write};
use super::survey::{Spot, Survey};
use super::{Claim, Content};
use crate::Result;
use crate::paths::ancestors;

/// Nothing else changes the site, so a test can stop a run at any point with a mover of its own.
pub type Mover<'a> = &'a dyn Fn(&[Move]) -> Result<()>;

pub struct Delivery<'a> {
    pub survey: &'a Survey<'a>,
    pub stored: &'a StoredRecord,
}

impl Delivery<'_> {
    /// Returns how many files changed.
    pub fn carry_out(&self, plan: &Plan, make: Mover) -> Result<usize> {
        let planned: Record = plan.entries.iter().copied().collect();
        Staging::clear(self.survey.folder)?;
        let is_idle = plan.jobs.is_empty() && self.survey.removals().next().is_none();
        if is_idle && self.is_stored(&planned) {
            return Ok(0);
        }

        let mut staging = Staging::create(self.survey.folder)?;
        let changes = staging.stage(&plan.jobs)?;
        let after = with_page_changes(&planned, &plan.jobs, &changes);
        let during: Record = self.stored.record.entries().chain(after.entries()).collect();
        self.stage_record(&mut staging, &during)?;

        let obstacles: BTreeSet<&str> = plan.jobs.iter().filter_map(obstacle_of).collect();
        let stale = self.survey.removals().filter(|path| !obstacles.contains(path));
        // An obstacle makes way for its parcel in one move, unless it has another spelling.
        let twins: Vec<_> =
            obstacles.iter().filter(|path| !staging.parcels.contains_key(**path)).collect();
        let mut moves = self.removing(&mut staging, twins.into_iter().copied());
        moves.extend(self.arrivals(&mut staging));
        moves.extend(self.removing(&mut staging, stale));
        moves.extend(self.settling_record(&mut staging, &during, &after)?);
        make(&moves)?;

        let same = changes.iter().flatten().filter(|change| change.before == change.after);
        Ok(plan.jobs.len() - same.count())
    }

    fn is_stored(&self, record: &Record) -> bool {
        let bytes = record.to_bytes();
        let wanted = |path| record.copies().contains(&path).then_some(&*bytes);
        COPIES.into_iter().all(|path| self.stored.bytes(path) == wanted(path))
    }

    fn stage_record(&self, staging: &mut Staging, record: &Record) -> Result<()> {
        let bytes = record.to_bytes();
        let outdated: Vec<_> =
            record.copies().iter().filter(|path| self.stored.bytes(path) != Some(&bytes)).collect();
        let content = &Content::Bytes(bytes);
        let job = |path: &&'static str| Job {
            path,
            content,
            claim: Claim::Runtime,
            spot: self.survey.spot(path),
        };
        staging.stage(&outdated.into_iter().map(job).collect::<Vec<_>>()).map(drop)
    }

    fn arrivals(&self, staging: &mut Staging) -> Vec<Move> {
        let mut parcels: Vec<_> = std::mem::take(&mut staging.parcels).into_iter().collect();
        // Nothing is delivered before the record that knows it.
        let holds_record = |path: &str| {
            COPIES.iter().any(|copy| ancestors(copy).chain([*copy]).any(|part| part == path))
        };
        parcels.sort_by_cached_key(|(path, parcel)| (!holds_record(path), parcel.claim));
        let deliver = |(path, Parcel { staged, replaces, .. }): (String, Parcel)| {
            let target = self.survey.folder.join(path);
            if replaces { Move::Over { staged, target } } else { Move::In { staged, target } }
        };
        parcels.into_iter().map(deliver).collect()
    }

    fn removing<'p>(
        &self,
        staging: &mut Staging,
        paths: impl Iterator<Item = &'p str>,
    ) -> Vec<Move> {
        let target = |path| self.survey.folder.join(path);
        paths.map(|path| Move::Out { staged: staging.slot(), target: target(path) }).collect()
    }

    /// Forgets the old files, once they are gone.
    fn settling_record(
        &self,
        staging: &mut Staging,
        during: &Record,
        after: &Record,
    ) -> Result<Vec<Move>> {
        let is_present =
            |path: &&str| during.copies().contains(path) || self.stored.bytes(path).is_some();
        let needless =
            COPIES.into_iter().filter(is_present).filter(|path| !after.copies().contains(path));
        let mut moves = self.removing(staging, needless);
        if during != after {
            let bytes = after.to_bytes();
            for path in after.copies() {
                let (staged, target) = (staging.slot(), self.survey.folder.join(path));
                fs::write(&staged, &bytes).map_err(|cause| cannot_write(&target, &cause))?;
                moves.push(Move::Over { staged, target });
            }
        }
        Ok(moves)
    }
}

fn obstacle_of<'a>(job: &Job<'a>) -> Option<&'a str> {
    if let Spot::Free { obstacle, .. } = job.spot { obstacle } else { None }
}

/// A page that we generated stays ours when we edit it in place.
fn with_page_changes(record: &Record, jobs: &[Job], changes: &[Option<PageChange>]) -> Record {
    let pages = jobs.iter().zip(changes).filter_map(|(job, change)| {
        let (entry, change) =
            (|hash| Receipt::new(job.path, hash, Purpose::Generated), change.as_ref()?);
        Some((entry(change.before), entry(change.after)))
    });
    let successors: BTreeMap<Receipt, Receipt> = pages.collect();
    record.entries().map(|entry| successors.get(&entry).copied().unwrap_or(entry)).collect()
}
