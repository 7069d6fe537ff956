//! Spreads work over all cores.
//!
//! Rayon's iterators are compiled anew for every closure, which is slow. So they appear only here,
//! behind a `dyn`.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// Pages differ a hundredfold in cost, so a thread that took a long run of them would finish last.
const RUNS_PER_THREAD: usize = 128;

/// The result of `task` for each of `items`, in their order.
pub fn map<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    task: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let slots: Vec<_> = items.into_iter().map(|item| Mutex::new((Some(item), None))).collect();
    for_each_index(slots.len(), &|index| {
        let (item, result) = &mut *slots[index].lock().unwrap_or_else(PoisonError::into_inner);
        *result = item.take().map(&task);
    });
    let result = |slot: Mutex<(_, Option<T>)>| slot.into_inner().ok()?.1;
    slots.into_iter().map(|slot| result(slot).expect("every task has run")).collect()
}

/// As [`map`], with the results of all tasks in one list.
pub fn flat_map<I: Send, T: Send, L: IntoIterator<Item = T>>(
    items: impl IntoIterator<Item = I>,
    task: impl Fn(I) -> L + Sync,
) -> Vec<T> {
    map(items, |item| Vec::from_iter(task(item))).into_iter().flatten().collect()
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
