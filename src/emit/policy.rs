//! Whether a Content-Security-Policy lets a page load our scripts and fetch our index.

use url::Url;

use crate::address::TOOLS_FOLDER;

/// For each kind of request, the directives that may govern it. The first one present decides.
const SCRIPTS: &[&str] = &["script-src-elem", "script-src", "default-src"];
const FETCHES: &[&str] = &["connect-src", "default-src"];

/// The directive of `policy` that would block our module scripts or our fetches, or several with
/// commas between. `origin` may go on with the base path, which sources with a path are held
/// against. Where it is unknown, no named host is taken for the site's own.
pub fn blocking_directive(policy: &str, origin: Option<&str>) -> Option<String> {
    let folder = origin.and_then(|site| Url::parse(site).ok()?.join(TOOLS_FOLDER).ok());
    let mut blocking = Vec::new();
    // Commas separate whole policies, and each of them is enforced.
    for policy in policy.split(',') {
        for chain in [SCRIPTS, FETCHES] {
            let governing = chain.iter().find_map(|name| Some((*name, sources(policy, name)?)));
            let Some((name, sources)) = governing else { continue };
            // Our tag has neither nonce nor hash, and 'strict-dynamic' voids every other source.
            let strict = chain == SCRIPTS && sources.iter().any(|s| is(s, "'strict-dynamic'"));
            let allowed = !strict && sources.iter().any(|source| allows(source, folder.as_ref()));
            if !allowed && !blocking.contains(&name) {
                blocking.push(name);
            }
        }
    }
    (!blocking.is_empty()).then(|| blocking.join(", "))
}

/// Whether the `sandbox` directive, which counts only in a header, takes scripts or the origin away.
pub fn sandbox_blocks(policy: &str) -> bool {
    let lacks = |flags: &[&str], needed| !flags.iter().any(|flag| is(flag, needed));
    (policy.split(',').filter_map(|policy| sources(policy, "sandbox")))
        .any(|flags| lacks(&flags, "allow-scripts") || lacks(&flags, "allow-same-origin"))
}

/// Whether `policy` forbids WebAssembly, which toolmatter does without but Pagefind does not.
pub fn blocks_webassembly(policy: &str) -> bool {
    let governing = |policy| sources(policy, "script-src").or(sources(policy, "default-src"));
    let permits = |source: &&str| is(source, "'wasm-unsafe-eval'") || is(source, "'unsafe-eval'");
    policy.split(',').filter_map(governing).any(|sources| !sources.iter().any(permits))
}

/// The values of the first directive called `name`; browsers ignore a repeated one.
fn sources<'a>(policy: &'a str, name: &str) -> Option<Vec<&'a str>> {
    policy.split(';').find_map(|directive| {
        let mut words = directive.split_ascii_whitespace();
        is(words.next()?, name).then(|| words.collect())
    })
}

fn is(word: &str, keyword: &str) -> bool {
    word.eq_ignore_ascii_case(keyword)
}

fn allows(source: &str, folder: Option<&Url>) -> bool {
    if source == "*" || is(source, "'self'") {
        return true;
    }
    match source.strip_suffix(':') {
        // WebMCP needs a secure page, so an unknown origin is on https.
        Some(scheme) => scheme_allows(scheme, folder.map_or("https", Url::scheme)),
        None => folder.is_some_and(|folder| host_source_allows(source, folder)),
    }
}

fn scheme_allows(scheme: &str, actual: &str) -> bool {
    is(scheme, actual) || (is(scheme, "http") && actual == "https")
}

/// `source` is `[scheme://]host[:port][/path]`.
fn host_source_allows(source: &str, folder: &Url) -> bool {
    let (scheme, rest) = source.split_once("://").unwrap_or((folder.scheme(), source));
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let (host, port) = authority.split_once(':').unwrap_or((authority, ""));
    let (host, actual) = (host.to_ascii_lowercase(), folder.host_str().unwrap_or_default());
    let host_fits = host.strip_prefix('*').map_or(host == actual, |end| actual.ends_with(end));
    let port_fits = match port {
        "" => folder.port().is_none(),
        "*" => true,
        number => number.parse().ok() == folder.port_or_known_default(),
    };
    // A path without a final slash names one file, and we need a whole folder.
    let path_fits = path.is_empty() || (path.ends_with('/') && folder.path().starts_with(path));
    scheme_allows(scheme, folder.scheme()) && host_fits && port_fits && path_fits
}

#[cfg(test)]
mod tests {
    use super::*;

    const SITE: Option<&str> = Some("https://www.example.org/sub/");

    #[test]
    fn policies_that_admit_the_site_pass() {
        for policy in [
            "",
            "img-src 'none'; frame-ancestors 'none'; upgrade-insecure-requests",
            "default-src 'self'",
            "DEFAULT-SRC\n'SELF';",
            "default-src 'none'; script-src 'self' 'nonce-abc'; connect-src *",
            "script-src 'none'; script-src-elem 'self'",
            "script-src 'self'; script-src 'none'",
            "default-src 'self' 'strict-dynamic'; script-src 'self'",
            "default-src https:",
            "default-src http:",
            "default-src *.example.org",
            "default-src https://WWW.example.org:443",
            "default-src www.example.org:*/sub/toolmatter/",
        ] {
            assert_eq!(blocking_directive(policy, SITE), None, "{policy}");
        }
    }

    #[test]
    fn the_governing_directive_is_named() {
        for (policy, directive) in [
            ("default-src 'none'", "default-src"),
            ("default-src self", "default-src"),
            ("script-src", "script-src"),
            ("default-src 'none'; script-src 'self'", "default-src"),
            ("default-src 'self'; connect-src https://api.example.org", "connect-src"),
            ("script-src 'self'; script-src-elem 'unsafe-inline'", "script-src-elem"),
            ("script-src 'nonce-abc' 'sha256-abc='", "script-src"),
            ("script-src 'self' https: 'nonce-abc' 'strict-dynamic'", "script-src"),
            ("script-src example.org *.www.example.org www.example.org:8443", "script-src"),
            ("script-src www.example.org/js/ www.example.org/sub data:", "script-src"),
            ("default-src 'self', connect-src 'none'", "connect-src"),
            ("script-src 'none'; connect-src 'none'", "script-src, connect-src"),
        ] {
            assert_eq!(blocking_directive(policy, SITE).as_deref(), Some(directive), "{policy}");
        }
    }

    #[test]
    fn a_named_host_is_not_taken_for_an_unknown_origin() {
        assert_eq!(blocking_directive("script-src https:", None), None);
        assert!(blocking_directive("script-src example.org", None).is_some());
    }

    #[test]
    fn a_sandbox_must_keep_scripts_and_the_origin() {
        assert!(sandbox_blocks("default-src 'self'; sandbox allow-scripts"));
        assert!(!sandbox_blocks("sandbox allow-same-origin allow-scripts"));
        assert!(!sandbox_blocks("default-src 'self'"));
    }
}
