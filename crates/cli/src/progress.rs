//! A progress bar on stderr, shown only on a terminal and only once the work proves long.

use std::time::{Duration, Instant};

use bachet::queens::{Budget, Progress};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(500);

/// A budget of `steps`, or an unlimited one, that shows its progress. The bar goes when the budget
/// is dropped, so drop it before printing.
pub(crate) fn budget(steps: Option<u64>) -> Budget {
    Bar::new().budget(steps)
}

#[derive(Clone, Debug)]
pub(crate) struct Bar {
    bar: ProgressBar,
    started: Instant,
}

impl Bar {
    pub(crate) fn new() -> Self {
        let bar = ProgressBar::no_length()
            .with_style(style("{spinner} {human_pos} steps in {elapsed}"))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, started: Instant::now() }
    }

    /// A budget of `steps`, or an unlimited one, that moves this bar.
    pub(crate) fn budget(&self, steps: Option<u64>) -> Budget {
        let bar = self.clone();
        steps
            .map_or_else(Budget::unlimited, Budget::steps)
            .on_progress(move |Progress { done, total, .. }| bar.show(done, total))
    }

    /// Takes the bar off the screen while `print` writes there.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.started.elapsed() < QUIET_START { print() } else { self.bar.suspend(print) }
    }

    pub(crate) fn show(&self, done: u64, total: Option<u64>) {
        if self.bar.is_hidden() || self.started.elapsed() < QUIET_START {
            return;
        }
        let Some(total) = total.filter(|_| self.bar.length() != total) else {
            return self.bar.set_position(done);
        };
        let is_first = self.bar.length().is_none();
        self.bar.set_length(total);
        self.bar.set_position(done);
        if is_first {
            self.bar.set_style(style("{wide_bar} {percent:>3}%  {eta} left"));
            // Work resumed from an earlier run says nothing about the speed of this one.
            self.bar.reset_eta();
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
