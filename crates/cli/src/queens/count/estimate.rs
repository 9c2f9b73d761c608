//! `bachet queens estimate`.

use std::time::{Duration, Instant};

use bachet::queens::Stopped;
use bachet::queens::shard::Estimator;
use bachet_interface::queens::CoreHours;

use crate::failure::{Failure, warn};
use crate::output::Output;

/// How often a long estimate says what it has. These lines reach a job's log, where a bar would not.
const REPORT_EVERY: Duration = Duration::from_secs(10);

pub(super) fn run(size: usize, sampling: Duration, out: &mut Output) -> Result<(), Failure> {
    let mut estimator = Estimator::new(size)?.sampling(sampling);
    let watch = out.watch();
    let one_unit = watch.budget(Some(1));
    let mut last_report = Instant::now();
    let result = loop {
        match estimator.run(&one_unit) {
            Err(Stopped::OutOfBudget) => {}
            result => break result,
        }
        if last_report.elapsed() >= REPORT_EVERY
            && let Some(so_far) = estimator.so_far()
        {
            watch.suspend(|| warn(format_args!("so far: {}", CoreHours::new(size, so_far))));
            last_report = Instant::now();
        }
    };
    drop(watch);

    if let Some(estimate) = estimator.so_far() {
        out.report(&CoreHours::new(size, estimate))?;
    }
    match result {
        // An estimate takes one thread, and has no option for its memory.
        Err(why @ Stopped::OutOfMemory) => {
            Err(Failure::bad_input(format!("{why}; allow the process more")))
        }
        result => Ok(result.map(drop)?),
    }
}
