//! Spreads work over all cores.
//!
//! Rayon's iterators are compiled anew for every closure, which is slow. So they appear only here,
//! behind a `dyn`.

use std::sync::Mutex;

use rayon::prelude::*;

/// Pages differ a hundredfold in cost, so a thread that took a long run of them would finish last.
const RUNS_PER_THREAD: usize = 128;

/// The result of `task` for each of `items`, in their order.
pub fn map<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    task: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    // Plain loops, since `collect` would be compiled anew for each caller too.
    let items = items.into_iter();
    let mut slots = Vec::with_capacity(items.size_hint().0);
    for item in items {
        slots.push(Mutex::new((Some(item), None)));
    }
    for_each_index(slots.len(), &|index| {
        let Ok(mut slot) = slots[index].lock() else { return };
        slot.1 = slot.0.take().map(&task);
    });
    let mut results = Vec::with_capacity(slots.len());
    for slot in &mut slots {
        let Ok((_, result)) = slot.get_mut() else { continue };
        results.push(result.take().expect("every task has run"));
    }
    results
}

/// As [`map`], with the results of all tasks in one list.
pub fn flat_map<I: Send, T: Send, L: IntoIterator<Item = T>>(
    items: impl IntoIterator<Item = I>,
    task: impl Fn(I) -> L + Sync,
) -> Vec<T> {
    let mut results = Vec::new();
    for list in &mut map(items, |item| Vec::from_iter(task(item))) {
        results.append(list);
    }
    results
}

/// Runs two tasks side by side.
pub fn join<A: Send, B: Send>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    let (mut tasks, mut results) = ((Some(first), Some(second)), (None, None));
    both(&mut || results.0 = tasks.0.take().map(|task| task()), &mut || {
        results.1 = tasks.1.take().map(|task| task())
    });
    results.0.zip(results.1).expect("both tasks have run")
}

fn both(first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send)) {
    rayon::join(first, second);
}

fn for_each_index(count: usize, task: &(dyn Fn(usize) + Sync)) {
    let run = count.div_ceil(rayon::current_num_threads() * RUNS_PER_THREAD).max(1);
    (0..count).into_par_iter().with_max_len(run).for_each(task);
}

/// Makes this thread one of the workers, which spares waking it after every step. It must not
/// then wait for anything else while other threads hand out work.
pub fn work_on_this_thread() {
    let _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global();
}
