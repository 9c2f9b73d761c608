//! Running one shard, and saving it as it goes.

use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use bachet::queens::shard::{Counter, Record};
use bachet::queens::{CancelToken, Stopped};

use super::folder::{Folder, Found, check_one_count};
use super::{Count, report};
use crate::failure::{Failure, LESS_MEMORY, warn};
use crate::output::Output;

pub(super) fn run(
    blank: Record,
    dir: &Path,
    options: &Count,
    out: &mut Output,
) -> Result<(), Failure> {
    let (watch, finished_elsewhere) = (out.watch(), CancelToken::new());
    fs::create_dir_all(dir)
        .map_err(|error| Failure::retry(format!("cannot create {}: {error}", dir.display())))?;
    let folder = Folder::new(dir);
    check_one_count(blank, &folder.shards()?, dir)?;
    let found = folder.find(blank)?;
    if let Some(damage) = &found.damage {
        warn(format_args!("{damage}; going on from stripe {}", found.record.done()));
    }
    if !found.is_finished() {
        // Better now than after hours of counting.
        folder.check_writable(blank)?;
    }
    let start = save(&folder, found.record)?;

    let mut counter = Counter::new(start);
    if let Some(bytes) = options.memory_in_bytes() {
        counter = counter.memory_per_thread(bytes);
    }
    let (interval, last_save) = (options.save_every, Mutex::new(Instant::now()));
    let (saving_to, stopping) = (folder.clone(), finished_elsewhere.clone());
    counter = counter.on_record(move |record| {
        let mut last_save = last_save.lock().unwrap_or_else(PoisonError::into_inner);
        if last_save.elapsed() >= interval {
            match save(&saving_to, record) {
                Ok(best) if best.is_finished() => stopping.cancel(),
                Ok(_) => {}
                // The disk may have room again by the next save, so the work goes on.
                Err(failure) => warn(failure),
            }
            *last_save = Instant::now();
        }
    });
    let budget = watch.budget(options.budget).stop_when(move || finished_elsewhere.is_cancelled());
    let stopped = counter.run(&budget).err();

    let reached = counter.record();
    let saved = save(&folder, reached);
    drop(watch);
    let record = saved.inspect_err(|_| {
        warn(format_args!("so that its work is not lost, here is the record:\n{reached}"));
    })?;
    let Some(stopped) = stopped.filter(|_| !record.is_finished()) else {
        return report::shard(&Found { record, is_saved: true, damage: None }, out);
    };
    let saved =
        format!("saved {} of {} stripes; run it again to go on", record.done(), record.stripes());
    Err(match stopped {
        Stopped::OutOfBudget => Failure::out_of_budget(format!("the budget is used up: {saved}")),
        Stopped::OutOfMemory => Failure::bad_input(format!("{stopped}: {saved}; {LESS_MEMORY}")),
        _ => Failure::retry(format!("stopped by a signal: {saved}")),
    })
}

/// Saves `record` unless another run of the shard has come as far, and returns the better record.
fn save(folder: &Folder, record: Record) -> Result<Record, Failure> {
    let found = folder.find(record)?;
    if found.is_saved && found.record.done() >= record.done() {
        return Ok(found.record);
    }
    if let Err(error) = folder.save(record) {
        // A run that has just finished tidies away this one's draft.
        let found = folder.find(record)?;
        return match found.is_finished() {
            true => Ok(found.record),
            false => {
                Err(Failure::retry(format!("cannot save shard {}: {error}", record.index() + 1)))
            }
        };
    }
    if record.is_finished() {
        folder.tidy(record);
    }
    Ok(record)
}
