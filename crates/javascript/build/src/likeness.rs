//! An order of byte strings that suits gzip, which can only refer to what it has just seen.

use std::collections::{HashMap, VecDeque};

/// Two strings are alike if they share runs of so many bytes. Gzip gains little from a shorter one.
const RUN: usize = 6;

/// How many bytes count as just seen. Gzip reaches 32 kB back, but a near reference is cheaper.
const RECENT: usize = 12_000;

/// The weight of a run that only one string has.
const FULL_WEIGHT: usize = 1 << 20;

/// The indices of `strings`, such that each is the one most like those just before it.
pub(crate) fn alike_together(strings: &[&[u8]]) -> Vec<usize> {
    let mut likeness = Likeness::new(strings);
    let mut unplaced = Vec::from_iter(0..strings.len());
    let mut order = Vec::new();
    while let Some(best) = (0..unplaced.len()).max_by_key(|&at| likeness.of(unplaced[at])) {
        let string = unplaced.remove(best);
        likeness.see(string);
        order.push(string);
    }
    order
}

/// How like the recent strings each of the others is.
struct Likeness<'a> {
    strings: &'a [&'a [u8]],
    /// For each run, the strings that have it.
    owners: HashMap<&'a [u8], Vec<usize>>,
    recent: VecDeque<usize>,
    /// For each run, how often it occurs in the recent strings.
    occurrences: HashMap<&'a [u8], usize>,
    /// For each string, the weight of the runs that it shares with those.
    shared: Vec<usize>,
}

impl<'a> Likeness<'a> {
    fn new(strings: &'a [&'a [u8]]) -> Self {
        let mut owners: HashMap<_, Vec<_>> = HashMap::new();
        for (index, string) in strings.iter().enumerate() {
            for run in string.windows(RUN) {
                owners.entry(run).or_default().push(index);
            }
        }
        owners.values_mut().for_each(Vec::dedup);
        let shared = vec![0; strings.len()];
        Self { strings, owners, recent: VecDeque::new(), occurrences: HashMap::new(), shared }
    }

    fn of(&self, string: usize) -> usize {
        self.shared[string] / self.strings[string].len().max(1)
    }

    /// Makes a string the most recent, and forgets those that are then too far back.
    fn see(&mut self, string: usize) {
        self.recent.push_back(string);
        for run in self.strings[string].windows(RUN) {
            let occurrences = self.occurrences.entry(run).or_default();
            *occurrences += 1;
            if *occurrences == 1 {
                self.reweigh(run, usize::saturating_add);
            }
        }
        while self.recent.len() > 1
            && self.recent.iter().map(|&seen| self.strings[seen].len()).sum::<usize>() > RECENT
            && let Some(oldest) = self.recent.pop_front()
        {
            self.forget(oldest);
        }
    }

    fn forget(&mut self, string: usize) {
        for run in self.strings[string].windows(RUN) {
            let occurrences = self.occurrences.entry(run).or_default();
            *occurrences -= 1;
            if *occurrences == 0 {
                self.reweigh(run, usize::saturating_sub);
            }
        }
    }

    /// Adds or subtracts the weight of a run for each string that has it. A common run weighs little, since it
    /// will be near wherever the string goes.
    fn reweigh(&mut self, run: &[u8], change: fn(usize, usize) -> usize) {
        let owners = &self.owners[run];
        let weight = FULL_WEIGHT / owners.len();
        for &owner in owners {
            self.shared[owner] = change(self.shared[owner], weight);
        }
    }
}
