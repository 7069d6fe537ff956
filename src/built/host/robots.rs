//! What `robots.txt` asks of every crawler.

use super::file::HostFile;
use crate::address::decode;
use crate::diagnostic::Place;

pub struct CrawlRule {
    pattern: String,
    pub allows: bool,
    pub place: Place,
}

/// The rules of the groups for `User-agent: *`.
pub fn read(file: &HostFile) -> Vec<CrawlRule> {
    let (mut rules, mut is_for_all, mut in_agents) = (Vec::new(), false, false);
    for (line, place) in file.lines() {
        let line = line.split('#').next().unwrap_or_default();
        let Some((key, value)) = line.split_once(':') else { continue };
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        if key == "user-agent" {
            is_for_all = value == "*" || (in_agents && is_for_all);
        } else if is_for_all && !value.is_empty() && ["allow", "disallow"].contains(&&*key) {
            let slash = if value.starts_with(['/', '*']) { "" } else { "/" };
            let pattern = format!("{slash}{}", decode(value));
            rules.push(CrawlRule { pattern, allows: key == "allow", place });
        }
        in_agents = key == "user-agent";
    }
    rules
}

impl CrawlRule {
    /// It matches the start of a path. `*` stands for anything, and `$` for the end.
    pub fn matches(&self, path: &str) -> bool {
        let path = format!("{path}$");
        let mut pieces = self.pattern.split('*');
        let start = path.strip_prefix(pieces.next().unwrap_or_default());
        start
            .and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)))
            .is_some()
    }

    /// Of the rules that match, the longest counts, and in a tie the one that allows.
    pub fn precedence(&self) -> (usize, bool) {
        (self.pattern.len(), self.allows)
    }
}
