//! Decides what becomes of each file of a run, without writing anything.

use std::path::Path;

use super::content::hash_file;
use super::listing::FileKind;
use super::record::{Purpose, Receipt, Record};
use super::survey::{Author, Spot, Survey};
use super::{Claim, Content, Files, refusal};
use crate::paths::ancestors;
use crate::{Diagnostic, Error, Result, parallel};

/// A file to write.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub path: &'a str,
    pub content: &'a Content,
    pub claim: Claim,
    pub spot: Spot<'a>,
}

/// Why a file is not written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hindrance {
    Foreign,
    Edited,
    Link,
    LinkedPage,
    Yielded,
}

impl Hindrance {
    fn explain(self, folder: &Path, paths: &[&str]) -> Diagnostic {
        match self {
            Self::Foreign => refusal::foreign(folder, paths),
            Self::Edited => refusal::edited(folder, paths),
            Self::Link => refusal::links(folder, paths),
            Self::LinkedPage => refusal::linked_pages(folder, paths),
            Self::Yielded => refusal::yielded(folder, paths),
        }
    }
}

enum Decision<'a> {
    Write(Job<'a>, Option<Receipt>),
    Keep(Option<Receipt>),
    Hindered(Hindrance, &'a str),
}

#[derive(Default)]
pub struct Plan<'a> {
    pub jobs: Vec<Job<'a>>,
    pub unchanged: usize,
    /// The paths at which a file of someone else's stays in place of ours.
    pub yielded: Vec<&'a str>,
    /// What the record will say of the files that are ours.
    pub entries: Vec<Receipt>,
    pub diagnostics: Vec<Diagnostic>,
}

pub struct Planner<'a> {
    pub files: &'a Files,
    pub survey: &'a Survey<'a>,
    pub record: &'a Record,
    pub generates_site: bool,
}

impl<'a> Planner<'a> {
    /// Fails with every clash.
    pub fn plan(&self) -> Result<Plan<'a>> {
        let judge = |(path, (content, claim)): (&'a String, &'a (Content, Claim))| {
            self.judge(Job { path, content, claim: *claim, spot: self.survey.spot(path) })
        };
        let verdicts = parallel::map(&self.files.entries, judge);

        let mut plan = Plan::default();
        let mut hindered = Vec::new();
        for verdict in Error::collect(verdicts)? {
            match verdict {
                Decision::Write(job, entry) => {
                    plan.jobs.push(job);
                    plan.entries.extend(entry);
                }
                Decision::Keep(entry) => {
                    plan.unchanged += 1;
                    plan.entries.extend(entry);
                }
                Decision::Hindered(hindrance, path) => {
                    // A file that someone changed may still hold our text when that is withdrawn.
                    plan.entries.extend(self.record.of(path));
                    plan.yielded.extend((hindrance == Hindrance::Yielded).then_some(path));
                    hindered.push((hindrance, path));
                }
            }
        }
        hindered.sort_unstable();
        hindered.dedup();
        let explained = hindered.chunk_by(|a, b| a.0 == b.0).map(|group| {
            let paths: Vec<&str> = group.iter().map(|(_, path)| *path).collect();
            group[0].0.explain(self.survey.folder, &paths)
        });
        plan.diagnostics = Error::check(explained.collect())?;
        Ok(plan)
    }

    fn judge(&self, job: Job<'a>) -> Result<Decision<'a>> {
        let hindered = |hindrance, path| {
            let yields = job.claim == Claim::UnlessTaken;
            Ok(Decision::Hindered(if yields { Hindrance::Yielded } else { hindrance }, path))
        };
        if let Some(by) = job.spot.blocker() {
            return match (self.survey.listing.kind(by), job.claim) {
                (Some(FileKind::Link), Claim::OwnersPage) => {
                    hindered(Hindrance::LinkedPage, job.path)
                }
                (Some(FileKind::Link), _) => hindered(Hindrance::Link, by),
                _ => hindered(Hindrance::Foreign, by),
            };
        }
        if job.claim == Claim::OwnersPage {
            let is_same = matches!(job.content, Content::Edited { edits, .. } if edits.is_empty());
            return Ok(if is_same { Decision::Keep(None) } else { Decision::Write(job, None) });
        }
        if job.claim == Claim::UnlessTaken && self.crosses_another_file(job.path) {
            return hindered(Hindrance::Yielded, job.path);
        }
        let role = match job.claim {
            claim if claim.is_tools() => Purpose::Runtime,
            Claim::UnlessTaken => Purpose::Added,
            _ => Purpose::Generated,
        };
        let recorded = self.record.of(job.path);
        let entry = Receipt::new(job.path, job.content.hash()?, role);
        let Spot::File = job.spot else { return Ok(Decision::Write(job, Some(entry))) };

        // A site that we built may have a file of the owner's at this path.
        if job.claim == Claim::UnlessTaken
            && !self.generates_site
            && self.record.has(job.path, Purpose::Generated)
        {
            return hindered(Hindrance::Yielded, job.path);
        }
        let file = self.survey.folder.join(job.path);
        let present = hash_file(&file).ok();
        let author = Author::of(&file, recorded, present);
        if present == Some(entry.content) {
            // Bytes that we generate are ours wherever they turn up, but the twin of a static
            // file, such as a CNAME, may have been put there by the owner.
            let is_owners = author == Author::Stranger && matches!(job.content, Content::CopyOf(_));
            return Ok(Decision::Keep((!is_owners).then_some(entry)));
        }
        match author {
            Author::Us => Ok(Decision::Write(job, Some(entry))),
            Author::Editor => hindered(Hindrance::Edited, job.path),
            Author::Stranger => hindered(Hindrance::Foreign, job.path),
        }
    }

    /// Whether another file of the run lies below `path`, or where it needs a folder.
    fn crosses_another_file(&self, path: &str) -> bool {
        let entries = &self.files.entries;
        let has_files_below =
            entries.range(format!("{path}/")..format!("{path}0")).next().is_some();
        let is_firm = |folder| entries.get(folder).is_some_and(|(_, c)| *c != Claim::UnlessTaken);
        has_files_below || ancestors(path).any(is_firm)
    }
}
