//! The small site that `init` writes.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::diagnostic::sample;
use crate::{Diagnostic, Result};

const FILES: [(&str, &str); 8] = [
    (".gitignore", "/public\n"),
    ("toolmatter.yaml", include_str!("starter/toolmatter.yaml")),
    ("content/_index.md", include_str!("starter/home.md")),
    ("content/about.md", include_str!("starter/about.md")),
    ("content/blog/_index.md", include_str!("starter/blog.md")),
    ("content/blog/first-post.md", include_str!("starter/first-post.md")),
    ("content/projects/_index.md", include_str!("starter/projects.md")),
    ("content/projects/first-project.md", include_str!("starter/first-project.md")),
];

/// Writes a starter site into `folder`, and gives the number of its files. If one of them exists,
/// nothing is written.
pub fn init(folder: &Path) -> Result<usize> {
    let exists = |path: &str| folder.join(path).symlink_metadata().is_ok();
    // A repository's own .gitignore is no reason to refuse.
    let wanted: Vec<_> =
        FILES.iter().filter(|(path, _)| !(*path == ".gitignore" && exists(path))).collect();
    let mut taken: Vec<&str> =
        wanted.iter().map(|(path, _)| *path).filter(|path| exists(path)).collect();
    // Starter pages among an owner's own would be published, and could clash with them.
    let content = folder.join("content");
    let is_empty =
        !content.is_symlink() && content.read_dir().is_ok_and(|mut it| it.next().is_none());
    if taken.is_empty() && exists("content") && !is_empty {
        taken.push("content");
    }
    if !taken.is_empty() {
        let message = format!("{} already has {}", folder.display(), sample(taken));
        return Err(Diagnostic::error(message)
            .help("init overwrites nothing; name a new folder")
            .into());
    }
    for (path, text) in &wanted {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| File::create_new(&file)?.write_all(text.as_bytes()))
            .map_err(|cause| Diagnostic::io("write", &file, &cause))?;
    }
    Ok(wanted.len())
}
