//! Finds syntax errors in the modules that tools run, for which a browser names no file.

use std::collections::BTreeSet;
use std::path::Path;

use rquickjs::{CatchResultExt, CaughtError, Context, Module, Runtime};

use crate::Diagnostic;
use crate::address::decode;
use crate::declare::Function;
use crate::diagnostic::Place;
use crate::output::Content;
use crate::pass::Site;

pub fn audit(site: &Site) -> Vec<Diagnostic> {
    let modules = site.tools.iter().filter_map(|tool| match tool.kind.function()? {
        Function::Export { path, .. } => Some(decode(path.split('?').next()?.strip_prefix('/')?)),
        Function::Global(_) => None,
    });
    let fault = |path: &str| {
        let source = String::from_utf8(site.read(path)?).ok()?;
        let (message, line) = syntax_error(&source)?;
        let file = match site.files.get(path) {
            Some(Content::CopyOf(file)) => file.clone(),
            _ => site.folder.as_deref().unwrap_or(Path::new("")).join(path),
        };
        let start = source.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let end = start + source[start..].lines().next().map_or(0, str::len);
        let warning = Diagnostic::warning(format!("a tool's script has a syntax error: {message}"));
        Some(warning.at(Place::span(file, source.into(), start..end)))
    };
    modules.collect::<BTreeSet<_>>().iter().filter_map(|path| fault(path)).collect()
}

/// Its message and its line. The module is only compiled, and never run.
fn syntax_error(source: &str) -> Option<(String, usize)> {
    const NAME: &str = "module";
    Context::full(&Runtime::new().ok()?).ok()?.with(|ctx| {
        let declared = Module::declare(ctx.clone(), NAME, source).catch(&ctx);
        let Err(CaughtError::Exception(error)) = declared else { return None };
        // An import fails too, since nothing is loaded.
        error.get::<_, String>("name").ok().filter(|name| name == "SyntaxError")?;
        let line = error.stack()?.split(':').nth(1)?.trim().parse().ok()?;
        Some((error.message()?, line))
    })
}
