//! Runtimes of one site, each on a thread of its own, for a server's concurrent calls.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use serde_json::Value;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::bundle::Bundle;
use super::runtime::Runtime;
use super::source::Source;
use super::watchdog::Cancelled;
use crate::{Diagnostic, Result};

/// There is a runtime for each core, within bounds. Even one core has two, so that a call which
/// hangs does not stop the rest, and more for a deployed site, whose calls wait for the network.
const FEWEST_RUNTIMES: usize = 2;
const FEWEST_FOR_DEPLOYED: usize = 4;
const MOST_RUNTIMES: usize = 8;
/// A runtime keeps all that it loads, so a new one takes over once it holds this much.
const CACHE_BYTES: usize = 128 << 20;

pub struct Pool {
    source: Source,
    turns: Arc<Semaphore>,
    /// The one that worked last is taken first, so a single client needs only one and keeps it warm.
    idle: Mutex<Vec<Worker>>,
}

struct Job {
    /// A method of the host script with its request, or nothing in order only to start the runtime.
    question: Option<(&'static str, Value)>,
    /// Comes back with the answer. A job that was given up holds its turn until it has stopped.
    turn: OwnedSemaphorePermit,
    reply: oneshot::Sender<(Result<Value>, OwnedSemaphorePermit)>,
}

/// Dropping it stops its work and ends its thread.
struct Worker {
    jobs: mpsc::Sender<Job>,
    cancelled: Cancelled,
}

impl Pool {
    pub fn new(source: Source) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let fewest = source.deployed().map_or(FEWEST_RUNTIMES, |_| FEWEST_FOR_DEPLOYED);
        let turns = Arc::new(Semaphore::new(cores.clamp(fewest, MOST_RUNTIMES)));
        Self { source, turns, idle: Mutex::default() }
    }

    /// Starts a runtime, which shows whether the site can be opened.
    pub async fn warm(&self) -> Result<()> {
        self.run(None).await.map(drop)
    }

    /// Calls one of the `methods` of the host script. Dropping the future cancels the call.
    pub async fn ask(&self, method: &'static str, request: Value) -> Result<Value> {
        self.run(Some((method, request))).await
    }

    async fn run(&self, question: Option<(&'static str, Value)>) -> Result<Value> {
        let ended = || Diagnostic::error("the site's runtime ended without an answer");
        let turn = self.turns.clone().acquire_owned().await.map_err(|_| ended())?;
        let worker = self.idle().pop().unwrap_or_else(|| Worker::start(self.source.clone()));
        let (reply, replied) = oneshot::channel();
        worker.jobs.send(Job { question, turn, reply }).map_err(|_| ended())?;
        let (answer, _turn) = replied.await.map_err(|_| ended())?;
        self.idle().push(worker);
        answer
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Worker {
    fn start(source: Source) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let worker = Self { jobs, cancelled: Cancelled::default() };
        let cancelled = worker.cancelled.clone();
        std::thread::spawn(move || work(&source, &cancelled, inbox));
        worker
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

fn work(source: &Source, cancelled: &Cancelled, inbox: mpsc::Receiver<Job>) {
    let start = || {
        let bundle = Bundle::open(source.clone())?;
        Runtime::cancellable(&bundle, bundle.limits(), cancelled.clone())
    };
    let mut kept: Option<Runtime> = None;
    for Job { question, turn, reply } in inbox {
        // A runtime that has failed may have stopped anywhere, so it is not kept.
        let answer = kept.take().map_or_else(start, Ok).and_then(|runtime| {
            let answer = question.map(|(method, request)| runtime.ask(method, &request));
            let answer = answer.transpose()?.unwrap_or_default();
            kept = Some(runtime);
            Ok(answer)
        });
        let _ = reply.send((answer, turn));
        kept.take_if(|runtime| runtime.has_outgrown(CACHE_BYTES));
    }
}
