//! `toolmatter init`.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::diagnostic::counted;
use crate::{Result, generate};

use super::messages::print_message;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the new site; it is made if it does not exist
    dir: PathBuf,
}

pub fn run(Args { dir }: Args) -> Result<ExitCode> {
    let files = counted(generate::init(&dir)?, "file");
    let dir = dir.display();
    print_message(&format!(
        "Wrote {files} into {dir}. See the site with `toolmatter serve {dir}`."
    ));
    Ok(ExitCode::SUCCESS)
}
