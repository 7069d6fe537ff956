//! A progress bar, for runs in a terminal that take long enough to need one.

use std::io::IsTerminal;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;

const DELAY: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(80);

/// Runs `work`, and shows `progress` meanwhile. A spinner stands in while no steps are open.
pub fn show<T>(label: &str, progress: &Progress, work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        let (_while_working, ended) = mpsc::channel();
        scope.spawn(move || draw(label, progress, &ended));
        work()
    })
}

fn draw(label: &str, progress: &Progress, ended: &Receiver<()>) {
    let goes_on = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !goes_on(DELAY) {
        return;
    }
    let bar = ProgressBar::no_length().with_message(label.to_owned());
    while goes_on(FRAME) {
        let (done, total) = progress.counts();
        let template = if done < total { "{msg} {bar:30} {percent}%" } else { "{msg} {spinner}" };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.tick();
    }
    bar.finish_and_clear();
}
