//! Reads the text of a PDF.
//!
//! A damaged file can make the reader loop, overflow its stack or fill the memory, which only
//! another process survives. So the command line runs itself once for each file.

mod lines;

use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

use pdf_extract::{Document, output_doc_page};
use serde::{Deserialize, Serialize};

use crate::limits::PDF_BYTES;

/// The program that answers [`COMMAND`] by calling [`print()`]. Without one, files are read in this process.
pub static READER: OnceLock<PathBuf> = OnceLock::new();
pub const COMMAND: &str = "pdf-text";

const SECONDS: u64 = 10;
const SECONDS_PER_MIB: u64 = 2;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Fault {
    Withheld,
    Oversized,
    Encrypted,
    Scanned,
    Damaged,
    Slow,
}

impl Fault {
    /// The cause, and the cure.
    pub fn explain(self) -> (&'static str, &'static str) {
        match self {
            Self::Withheld => {
                ("`withhold` or its host's rules keep it from agents", "take it out of `documents`")
            }
            Self::Oversized => {
                ("it is over the limit of 64 MiB for a PDF", "shrink its pictures, or split it")
            }
            Self::Encrypted => {
                ("it is encrypted", "save it without a password, or take it out of `documents`")
            }
            Self::Scanned => (
                "it has no text, as is usual for a scanned document",
                "add text with an OCR program",
            ),
            Self::Damaged => (
                "it is damaged, or uses something that we cannot read",
                "export it again, or print it to a new PDF",
            ),
            Self::Slow => (
                "reading it took too long, so it may be damaged",
                "export it again, or print it to a new PDF",
            ),
        }
    }
}

/// The text of each page that can be read.
pub type Pages = Result<Vec<Option<String>>, Fault>;

pub fn pages(file: &Path) -> Pages {
    let size = file.metadata().or(Err(Fault::Damaged))?.len();
    let limit = Duration::from_secs(SECONDS + SECONDS_PER_MIB * (size >> 20));
    match READER.get() {
        _ if size > PDF_BYTES as u64 => Err(Fault::Oversized),
        Some(reader) => read_apart(Command::new(reader).args([COMMAND, "--"]).arg(file), limit),
        None => read(file),
    }
}

/// What the other process does.
pub fn print(file: &Path) {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        let _ =
            setrlimit(Resource::Data, Rlimit { current: Some(1 << 30), maximum: Some(1 << 30) });
    }
    let _ = serde_json::to_writer(std::io::stdout().lock(), &read(file));
}

/// What the process of `command` prints, unless it takes longer than `limit`.
fn read_apart(command: &mut Command, limit: Duration) -> Pages {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().or(Err(Fault::Damaged))?;
    let (mut output, (sender, receiver)) =
        (child.stdout.take().expect("it is piped"), mpsc::channel());
    std::thread::spawn(move || {
        let mut json = Vec::new();
        let _ = output.read_to_end(&mut json).map(|_| sender.send(json));
    });
    let json = receiver.recv_timeout(limit);
    let _ = child.kill().and_then(|()| child.wait());
    serde_json::from_slice(&json.or(Err(Fault::Slow))?).unwrap_or(Err(Fault::Damaged))
}

fn read(file: &Path) -> Pages {
    let loaded = catch_unwind(|| Document::load(file)).or(Err(Fault::Damaged))?;
    let document = loaded.map_err(|cause| match cause {
        pdf_extract::Error::Decryption(_) | pdf_extract::Error::InvalidPassword => Fault::Encrypted,
        _ => Fault::Damaged,
    })?;
    // Loading decrypts a file whose password is empty, so one that is still encrypted needs a real one.
    if document.is_encrypted() {
        return Err(Fault::Encrypted);
    }
    let page = |number| {
        let mut lines = lines::Lines::default();
        let read = || output_doc_page(&document, &mut lines, number);
        catch_unwind(AssertUnwindSafe(read)).ok()?.ok().map(|()| lines.text)
    };
    let pages: Vec<_> = document.get_pages().into_keys().map(page).collect();
    match pages.iter().flatten().any(|text| text.contains(char::is_alphanumeric)) {
        true => Ok(pages),
        false if pages.is_empty() || pages.contains(&None) => Err(Fault::Damaged),
        false => Err(Fault::Scanned),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_hangs_is_ended_at_the_time_limit() {
        let start = std::time::Instant::now();
        let pages = read_apart(Command::new("sleep").arg("600"), Duration::from_millis(20));
        std::assert_matches!(pages, Err(Fault::Slow));
        // The process is waited for, so this holds only if it was ended.
        assert!(start.elapsed() < Duration::from_secs(300));
    }
}
