//! Printing totals and the state of shards.

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use bachet::queens::shard::{self, Record};
use bachet_interface::Name;
use bachet_interface::queens::{MissingShards, NoTotal, ShardProgress, ShardState, Total};

use super::folder::Found;
use super::survey::Survey;
use crate::failure::{Failure, warn};
use crate::output::Output;

/// In text, more missing shards than this in a row share one line.
const LONGEST_LISTED_RUN: usize = 100;

pub(super) fn total(size: usize, total: u128, out: &mut Output) -> Result<(), Failure> {
    out.result(total, || Total { size, count: total.into() })
}

pub(super) fn shard(found: &Found, out: &mut Output) -> Result<(), Failure> {
    let state = match found {
        _ if found.is_finished() => ShardState::Finished,
        Found { damage: Some(_), .. } => ShardState::Damaged,
        Found { is_saved: true, .. } => ShardState::Unfinished,
        _ => ShardState::Missing,
    };
    let Found { record, .. } = found;
    let progress = ShardProgress {
        size: record.size(),
        shard: record.index() + 1,
        shards: record.shards(),
        state: Name(state),
        done: record.done(),
        stripes: record.stripes(),
    };
    // There may be a million of these, so no JSON value is built for each.
    if out.is_json() {
        serde_json::to_writer(&mut *out, &progress).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        writeln!(out, "{progress}")?;
    }
    Ok(())
}

pub(super) fn status(dir: &Path, only_missing: bool, out: &mut Output) -> Result<(), Failure> {
    let survey = Survey::of(dir)?;
    if only_missing {
        let exact = survey.unfinished();
        let array = exact.for_slurm();
        if let extra @ 1.. = array.len() - exact.len()
            && !out.is_json()
        {
            warn(format_args!("to fit Slurm's --array, this takes in {extra} finished shards"));
        }
        return out.result(array, || MissingShards { missing: exact.to_string() });
    }
    let mut next = 0;
    for found in &survey.found {
        missing(&survey, next..found.record.index(), out)?;
        shard(found, out)?;
        next = found.record.index() + 1;
    }
    missing(&survey, next..survey.shards, out)?;
    if !out.is_json() {
        let finished = survey.finished().count();
        let shards = survey.shards;
        let done: u64 = survey.found.iter().map(|found| found.record.done()).sum();
        let percent = 100 * done / blank(survey.size, 0, 1)?.stripes();
        writeln!(out, "{finished} of {shards} shards finished, {percent}% of all stripes")?;
    }
    Ok(())
}

fn missing(survey: &Survey, mut run: Range<u32>, out: &mut Output) -> Result<(), Failure> {
    let Survey { size, shards, .. } = *survey;
    if run.len() > LONGEST_LISTED_RUN && !out.is_json() {
        return Ok(writeln!(out, "shards {}-{}/{shards}: missing", run.start + 1, run.end)?);
    }
    run.try_for_each(|index| shard(&Found::missing(blank(size, index, shards)?), out))
}

fn blank(size: usize, index: u32, shards: u32) -> Result<Record, Failure> {
    Record::new(size, index, shards).map_err(Failure::bad_input)
}

pub(super) fn merge(dir: &Path, out: &mut Output) -> Result<(), Failure> {
    let survey = Survey::of(dir)?;
    let missing = survey.unfinished();
    if missing.is_empty() {
        let merged = shard::merge(survey.finished()).map_err(Failure::bad_input)?;
        return total(survey.size, merged, out);
    }
    survey.found.iter().filter_map(|found| found.damage.as_ref()).for_each(warn);
    // The list stays off stdout as plain text, where a lone number could pass for the total.
    if out.is_json() {
        out.result("", || NoTotal { count: (), missing: missing.to_string() })?;
    }
    let array = missing.for_slurm();
    Err(Failure::retry(format!("shards are missing, unfinished or damaged; run --array={array}")))
}
