//! Whether every pigeon can have a hole of its own.

use super::pigeonhole::{ALL, Matrix};
use crate::board::set::ones;

/// Some of `pigeons` that have too few holes between them, and those holes. By Hall's theorem there
/// are such pigeons exactly when not all can be matched.
pub(crate) fn overcrowding(matrix: &Matrix, pigeons: u16) -> Option<(u16, u16)> {
    let mut matching = Matching { matrix, pigeon_in: [0; 9], free: ALL, tried: 0 };
    ones(pigeons).find_map(|pigeon| {
        matching.tried = 0;
        (!matching.augment(pigeon)).then(|| {
            let rivals = ones(matching.tried).map(|hole| matching.pigeon_in[hole]);
            (rivals.fold(1 << pigeon, |set, rival| set | (1 << rival)), matching.tried)
        })
    })
}

/// A matching that grows by augmenting paths.
struct Matching<'a> {
    matrix: &'a Matrix,
    pigeon_in: [usize; 9],
    free: u16,
    tried: u16,
}

impl Matching<'_> {
    fn augment(&mut self, pigeon: usize) -> bool {
        let holes = self.matrix[pigeon];
        let Some(hole) = ones(holes & self.free).next().or_else(|| self.vacate_one(holes)) else {
            return false;
        };
        self.free &= !(1 << hole);
        self.pigeon_in[hole] = pigeon;
        true
    }

    fn vacate_one(&mut self, holes: u16) -> Option<usize> {
        let untried = holes & !self.tried;
        self.tried |= untried;
        ones(untried).find(|&hole| self.augment(self.pigeon_in[hole]))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::pigeonhole::tests::{holes_of, sparse_matrix};
    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1000,
            rng_seed: RngSeed::Fixed(1612),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn overcrowding_follows_halls_condition(matrix in sparse_matrix()) {
            let short = |pigeons: u16| holes_of(&matrix, pigeons).count_ones() < pigeons.count_ones();
            let found = overcrowding(&matrix, ALL);
            prop_assert_eq!(found.is_some(), (0..512).any(short));
            if let Some((pigeons, holes)) = found {
                prop_assert!(short(pigeons) && holes == holes_of(&matrix, pigeons));
            }
        }
    }
}
