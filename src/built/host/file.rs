//! One of the files in which an owner instructs the host or crawlers.

use std::path::PathBuf;
use std::sync::Arc;

use crate::diagnostic::Place;

pub struct HostFile {
    pub location: PathBuf,
    pub text: Arc<str>,
}

impl HostFile {
    pub fn new(location: PathBuf, bytes: &[u8]) -> Self {
        Self { location, text: encoding_rs::UTF_8.decode(bytes).0.into() }
    }

    /// Each line that is neither blank nor a comment, and where it stands.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Place)> {
        let mut end = 0;
        self.text.split_inclusive(['\n', '\r']).filter_map(move |raw| {
            let (line, start) = (raw.trim(), end + raw.len() - raw.trim_start().len());
            end += raw.len();
            let place = Place::span(&self.location, self.text.clone(), start..start + line.len());
            (!line.is_empty() && !line.starts_with('#')).then_some((line, place))
        })
    }
}
