//! One instance of a site's runtime. `runtime/entries/quickjs.js` is its other half.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Instant;

use rquickjs::convert::List;
use rquickjs::{CaughtError, Context, Ctx, Exception, Function, Module, Object, Promise};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::bundle::Bundle;
use super::source::Source;
use super::watchdog::{Cancelled, Limits, Watchdog};
use crate::limits::FETCHED_BYTES;
use crate::wire::Outcome;
use crate::{Diagnostic, Result};

const HOST_SCRIPT: &str = include_str!("../runtime/bundles/quickjs.js");
/// Where the exports of that script are kept between calls.
const HOST: &str = "toolmatterHost";
/// Half of the stack that Rust gives a spawned thread.
const STACK_BYTES: usize = 1 << 20;
const FETCHES_AT_ONCE: usize = 8;
/// How long a deployed site's head is trusted. A folder's is read before every call.
const FRESH_MILLISECONDS: u32 = 1000;
/// Finding out how much memory it holds walks the whole heap, so that waits until this much text
/// has gone in or out.
const BYTES_BETWEEN_WEIGHINGS: usize = 2 << 20;

/// Answers any number of calls. Like a browser tab, it keeps what it has loaded of the index, and
/// moves on to a later deploy.
pub struct Runtime {
    context: Context,
    source: Source,
    watchdog: Rc<RefCell<Watchdog>>,
    unweighed_bytes: Cell<usize>,
}

impl Bundle {
    /// Loads the runtime, within the [`Limits`] for its kind of site.
    pub fn start(&self) -> Result<Runtime> {
        Runtime::start(self, self.limits())
    }

    pub(super) fn limits(&self) -> Limits {
        self.source.deployed().map_or_else(Limits::default, |_| Limits::DEPLOYED)
    }
}

impl Runtime {
    pub fn start(bundle: &Bundle, limits: Limits) -> Result<Self> {
        Self::cancellable(bundle, limits, Cancelled::default())
    }

    pub(super) fn cancellable(
        bundle: &Bundle,
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<Self> {
        let watchdog =
            Rc::new(RefCell::new(Watchdog { limits, started: Instant::now(), cancelled }));
        let context = limited_context(watchdog.clone())
            .map_err(|cause| Diagnostic::error(format!("cannot start QuickJS: {cause}")))?;
        let source = bundle.source.clone();
        let site = json!({
            "head": &*bundle.head_text,
            "root": bundle.deployed_at,
            "freshMilliseconds": source.deployed().map_or(0, |_| FRESH_MILLISECONDS),
        });
        let runtime = Self { context, source, watchdog, unweighed_bytes: Cell::new(0) };
        runtime.run(|ctx| {
            let List((_, host)) = evaluate(ctx.clone(), "host".into(), HOST_SCRIPT.into())?;
            ctx.globals().set(HOST, host.clone())?;
            let evaluate = Function::new(ctx.clone(), evaluate)?;
            let open: Function = host.get("open")?;
            runtime.settle(&host, open.call((ctx.json_parse(site.to_string())?, evaluate))?)?;
            Ok(())
        })?;
        Ok(runtime)
    }

    /// The JSON that an agent gets, in which a failure is `{"error": …}`. See [`Self::attempt`].
    pub fn call(&self, tool: &str, input: &Value, page: Option<&str>) -> Result<Value> {
        self.attempt(tool, input, page).map(Outcome::into_reply)
    }

    /// Calls `tool` as an agent on `page`, a path below the site root. `Err` means that the runtime
    /// itself failed.
    pub fn attempt(&self, tool: &str, input: &Value, page: Option<&str>) -> Result<Outcome> {
        self.ask("attempt", &json!({ "tool": tool, "input": input, "page": page }))
    }

    /// Calls one of the `methods` of the host script.
    pub(super) fn ask<T: DeserializeOwned>(&self, method: &str, request: &Value) -> Result<T> {
        let text = self.run(|ctx| {
            let host: Object = ctx.globals().get(HOST)?;
            let method: Function = host.get::<_, Object>("methods")?.get(method)?;
            let answer =
                self.settle(&host, method.call((ctx.json_parse(request.to_string())?,))?)?;
            let json = ctx.json_stringify(answer)?;
            json.map_or(Ok(String::new()), |json| json.to_string())
        })?;
        self.unweighed_bytes.update(|bytes| bytes + text.len());
        let unfit = |what| self.source.fault(format!("the answer of the site's runtime is {what}"));
        if text.len() > FETCHED_BYTES {
            return Err(unfit(format!("over the limit of {} MiB", FETCHED_BYTES >> 20)).into());
        }
        Ok(serde_json::from_str(&text).map_err(|cause| unfit(format!("not valid: {cause}")))?)
    }

    /// Whether it is found to hold more than `bytes`.
    pub(super) fn has_outgrown(&self, bytes: usize) -> bool {
        if self.unweighed_bytes.get() < BYTES_BETWEEN_WEIGHINGS {
            return false;
        }
        self.unweighed_bytes.set(0);
        self.context.runtime().memory_usage().malloc_size as usize > bytes
    }

    /// Runs scripts and reads the files that they wait for, until `promise` has its value.
    fn settle<'js>(
        &self,
        host: &Object<'js>,
        promise: Promise<'js>,
    ) -> rquickjs::Result<rquickjs::Value<'js>> {
        loop {
            match promise.finish() {
                Err(rquickjs::Error::WouldBlock) => {}
                settled => return settled,
            }
            let wanted: Vec<Object> =
                host.get::<_, Function>("takeWanted")?.call((FETCHES_AT_ONCE,))?;
            let paths: Vec<String> =
                wanted.iter().map(|file| file.get("path")).collect::<Result<_, _>>()?;
            if paths.is_empty() || paths.len() > FETCHES_AT_ONCE {
                return Err(rquickjs::Error::WouldBlock);
            }
            let texts =
                self.read(paths).ok_or_else(|| Exception::throw_message(host.ctx(), "stopped"))?;
            for (file, text) in wanted.iter().zip(texts) {
                let (end, text) =
                    text.map_or_else(|fault| ("fail", fault.message), |text| ("resolve", text));
                self.unweighed_bytes.update(|bytes| bytes + text.len());
                file.get::<_, Function>(end)?.call::<_, ()>((text,))?;
            }
        }
    }

    /// Gives nothing if the work must stop first.
    fn read(&self, paths: Vec<String>) -> Option<Vec<Result<String, Diagnostic>>> {
        if self.source.deployed().is_none() {
            return Some(paths.iter().map(|path| self.source.text(path)).collect());
        }
        let fetch = |path: String| {
            let (source, (sender, text)) = (self.source.clone(), mpsc::channel());
            std::thread::spawn(move || sender.send(source.text(&path)).is_ok());
            text
        };
        let fetches: Vec<_> = paths.into_iter().map(fetch).collect();
        fetches.iter().map(|text| self.watchdog.borrow().wait(text)).collect()
    }

    fn run<T>(&self, work: impl FnOnce(&Ctx) -> rquickjs::Result<T>) -> Result<T, Diagnostic> {
        self.watchdog.borrow_mut().started = Instant::now();
        self.context.with(|ctx| {
            work(&ctx).map_err(|error| {
                let error = CaughtError::from_error(&ctx, error);
                let cause = self.watchdog.borrow().objection().unwrap_or_else(|| explain(error));
                self.source.fault(format!("the site's runtime failed: {cause}"))
            })
        })
    }
}

fn explain(error: CaughtError) -> String {
    match error {
        CaughtError::Error(rquickjs::Error::WouldBlock) => "it never answered".to_owned(),
        CaughtError::Exception(thrown) => thrown.message().unwrap_or_default(),
        // With no memory left for an error object, QuickJS throws null.
        CaughtError::Value(value) if value.is_null() => "out of memory".to_owned(),
        other => other.to_string().trim_end().to_owned(),
    }
}

/// It has no module loader, and nothing that reaches a file or the network.
fn limited_context(watchdog: Rc<RefCell<Watchdog>>) -> rquickjs::Result<Context> {
    let engine = rquickjs::Runtime::new()?;
    engine.set_memory_limit(watchdog.borrow().limits.memory_bytes);
    engine.set_max_stack_size(STACK_BYTES);
    engine.set_interrupt_handler(Some(Box::new(move || watchdog.borrow().objection().is_some())));
    Context::full(&engine)
}

/// Runs a module that imports nothing. Gives the promise of its end, and its exports.
fn evaluate<'js>(
    ctx: Ctx<'js>,
    path: String,
    source: String,
) -> rquickjs::Result<List<(Promise<'js>, Object<'js>)>> {
    let (module, evaluated) = Module::declare(ctx, path, source)?.eval()?;
    Ok(List((evaluated, module.namespace()?)))
}
