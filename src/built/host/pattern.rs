//! The path patterns of `_headers`, `_redirects` and `netlify.toml`.

use globset::{GlobBuilder, GlobMatcher};

#[derive(Clone)]
pub struct Pattern {
    paths: GlobMatcher,
    /// Whether it is about a host that is not known to be the site's, such as that of previews.
    pub is_elsewhere: bool,
}

impl Pattern {
    /// `origin` is the site's own, where it is known.
    pub fn new(written: &str, origin: Option<&str>) -> Option<Self> {
        let Some((_, rest)) = written.split_once("://") else {
            let slash = if written.starts_with(['/', '*']) { "" } else { "/" };
            return Some(Self { paths: glob(&format!("{slash}{written}"))?, is_elsewhere: false });
        };
        let (host, path) = rest.split_at(rest.find('/')?);
        // In a host, dots separate the parts as slashes do in a path.
        let hosts = glob(&host.replace('.', "/"))?;
        let is_elsewhere = match origin.and_then(|origin| origin.split_once("://")) {
            Some((_, own)) => !hosts.is_match(own.replace('.', "/")),
            None => host.contains([':', '*']),
        };
        Some(Self { paths: glob(path)?, is_elsewhere })
    }

    /// Whether it is `folder/*`.
    pub fn is_below(&self, folder: &str) -> bool {
        self.paths.is_match(format!("{folder}/any"))
    }

    /// Whether it matches any address of the page at `file` on a site below `base_path`.
    pub fn matches(&self, file: &str, base_path: &str) -> bool {
        let folder = file.strip_suffix("index.html").filter(|f| f.is_empty() || f.ends_with('/'));
        let bare = folder.map(|folder| folder.trim_end_matches('/')).or(file.strip_suffix(".html"));
        // Hosts serve `members.html` at `/members/` too.
        let slashed = bare.map(|bare| format!("{bare}/"));
        let addresses = [Some(file), folder, bare, slashed.as_deref()].into_iter().flatten();
        addresses
            .flat_map(|address| [format!("/{address}"), format!("{base_path}{address}")])
            .any(|path| self.paths.is_match(path))
    }
}

/// `*` stands for anything, slashes included, and `:name` for one part between slashes.
fn glob(pattern: &str) -> Option<GlobMatcher> {
    const ANYTHING: &str = "{*,*/**/*}";
    let part = |part: &str| match part.starts_with(':') {
        true => "?*".to_owned(),
        false => part.split('*').map(globset::escape).collect::<Vec<_>>().join(ANYTHING),
    };
    let pattern = crate::address::decode(pattern);
    let parts: Vec<String> = pattern.split('/').map(part).collect();
    let glob =
        GlobBuilder::new(&parts.join("/")).literal_separator(true).case_insensitive(true).build();
    glob.ok().map(|glob| glob.compile_matcher())
}
