//! One instance of a site's runtime.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rquickjs::function::This;
use rquickjs::promise::MaybePromise;
use rquickjs::{CaughtError, Context, Ctx, Exception, Function, Module, Object, Promise};
use serde_json::Value;

use super::bundle::{Bundle, REBUILD};
use crate::wire::Outcome;
use crate::{Diagnostic, Result};

/// Where the opened site is kept between calls.
const SITE: &str = "toolmatterSite";
/// Half of the stack that Rust gives a spawned thread.
const STACK_BYTES: usize = 1 << 20;

/// A site's script is input like any other, so it may neither hang nor exhaust the machine.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub memory_bytes: usize,
    /// For loading the runtime, and again for each call.
    pub time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { memory_bytes: 1 << 30, time: Duration::from_secs(60) }
    }
}

/// Answers any number of calls. Like a browser tab, it keeps what it has loaded of the index.
pub struct Runtime {
    context: Context,
    limits: Limits,
    started: Rc<Cell<Instant>>,
}

impl Bundle {
    /// Loads the runtime, within the default [`Limits`].
    pub fn start(&self) -> Result<Runtime> {
        Runtime::start(self, Limits::default())
    }
}

impl Runtime {
    pub fn start(bundle: &Bundle, limits: Limits) -> Result<Self> {
        let source = bundle.text(bundle.runtime_path())?;
        let started = Rc::new(Cell::new(Instant::now()));
        let context = limited_context(limits, started.clone())
            .map_err(|cause| Diagnostic::error(format!("cannot start QuickJS: {cause}")))?;
        let runtime = Self { context, limits, started };
        runtime.run(|ctx| ctx.globals().set(SITE, open_site(ctx, bundle, source)?))?;
        Ok(runtime)
    }

    /// The JSON that an agent gets, in which a failure is `{"error": …}`. See [`Self::attempt`].
    pub fn call(&self, tool: &str, input: &Value, page: Option<&str>) -> Result<Value> {
        self.attempt(tool, input, page).map(Outcome::into_reply)
    }

    /// Calls `tool` as an agent on `page`, a path below the site root. `Err` means that the runtime
    /// itself failed.
    pub fn attempt(&self, tool: &str, input: &Value, page: Option<&str>) -> Result<Outcome> {
        let mut has_outcomes = true;
        let text = self.run(|ctx| {
            let site: Object = ctx.globals().get(SITE)?;
            let options = Object::new(ctx.clone())?;
            options.set("page", page)?;
            let input = ctx.json_parse(input.to_string())?;
            // A site that an earlier version built has only `call`.
            has_outcomes = site.contains_key("attempt")?;
            let call: Function = site.get(if has_outcomes { "attempt" } else { "call" })?;
            let answer: MaybePromise = call.call((This(site), tool, input, options))?;
            let json = ctx.json_stringify(answer.finish::<rquickjs::Value>()?)?;
            json.map_or(Ok(String::new()), |json| json.to_string())
        })?;
        let outcome = if has_outcomes {
            serde_json::from_str(&text)
        } else {
            serde_json::from_str(&text).map(Outcome::of_reply)
        };
        outcome.map_err(|cause| {
            Diagnostic::error(format!("the answer of `{tool}` is not valid JSON: {cause}")).into()
        })
    }

    fn run<T>(&self, work: impl FnOnce(&Ctx) -> rquickjs::Result<T>) -> Result<T, Diagnostic> {
        self.started.set(Instant::now());
        self.context.with(|ctx| {
            work(&ctx).map_err(|error| {
                let cause = self.explain(CaughtError::from_error(&ctx, error));
                Diagnostic::error(format!("the site's runtime failed: {cause}")).help(REBUILD)
            })
        })
    }

    fn explain(&self, error: CaughtError) -> String {
        if self.started.get().elapsed() > self.limits.time {
            return format!("it ran past the limit of {:?}", self.limits.time);
        }
        match error {
            CaughtError::Error(rquickjs::Error::WouldBlock) => "it never answered".to_owned(),
            CaughtError::Exception(thrown) => thrown.message().unwrap_or_default(),
            // With no memory left for an error object, QuickJS throws null.
            CaughtError::Value(value) if value.is_null() => "out of memory".to_owned(),
            other => other.to_string().trim_end().to_owned(),
        }
    }
}

fn limited_context(limits: Limits, started: Rc<Cell<Instant>>) -> rquickjs::Result<Context> {
    let engine = rquickjs::Runtime::new()?;
    engine.set_memory_limit(limits.memory_bytes);
    engine.set_max_stack_size(STACK_BYTES);
    engine.set_interrupt_handler(Some(Box::new(move || started.get().elapsed() > limits.time)));
    Context::full(&engine)
}

fn open_site<'js>(
    ctx: &Ctx<'js>,
    bundle: &Bundle,
    source: String,
) -> rquickjs::Result<Object<'js>> {
    let module = evaluate(ctx, bundle.runtime_path(), source)?;
    let host = Object::new(ctx.clone())?;
    host.set("root", bundle.root())?;
    let files = bundle.clone();
    let loader = move |ctx: Ctx<'js>, path: String| load(ctx, &files, &path);
    host.set("load", Function::new(ctx.clone(), loader)?)?;
    let files = bundle.clone();
    let importer = move |ctx: Ctx<'js>, path: String| {
        let (promise, resolve, _) = ctx.promise()?;
        let source =
            files.text(&path).map_err(|fault| Exception::throw_message(&ctx, &fault.message))?;
        resolve.call::<_, ()>((evaluate(&ctx, &path, source)?,)).map(|()| promise)
    };
    host.set("importModule", Function::new(ctx.clone(), importer)?)?;
    let open: Function = module.get("openSite")?;
    open.call::<_, MaybePromise>((ctx.json_parse(bundle.head_text())?, host))?.finish()
}

/// The exports of a module that imports nothing.
fn evaluate<'js>(ctx: &Ctx<'js>, path: &str, source: String) -> rquickjs::Result<Object<'js>> {
    let (module, evaluated) = Module::declare(ctx.clone(), path, source)?.eval()?;
    evaluated.finish::<()>()?;
    module.namespace()
}

fn load<'js>(ctx: Ctx<'js>, bundle: &Bundle, path: &str) -> rquickjs::Result<Promise<'js>> {
    let (promise, resolve, reject) = ctx.promise()?;
    match bundle.text(path) {
        Ok(text) => resolve.call::<_, ()>((text,))?,
        Err(fault) => reject.call((Exception::from_message(ctx, &fault.message)?,))?,
    }
    Ok(promise)
}
