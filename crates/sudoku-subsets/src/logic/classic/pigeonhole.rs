//! The search behind subsets and fish.
//!
//! Nine pigeons each have a set of holes, and no two may share one. When N pigeons have only N holes
//! between them, no other pigeon can have those. There are at most 126 sets of N holes, so a `u128`
//! has a bit for each, and the search tries all of them at once. In plain form:
//!
//! ```text
//! for set in sets of N holes {
//!     if exactly N pigeons have all their holes in set, and another has some { yield set }
//! }
//! ```

use bachet_core::internal::set_bits;

use crate::logic::matching::Confined;

/// For each pigeon, the holes that it may take. One that is already housed has none.
pub(crate) type Matrix = [u16; 9];

const ALL: u16 = 0o777;

/// The sets of holes of one size.
struct Family {
    sets: [u16; 126],
    /// For each hole, the sets that have it.
    with_hole: [u128; 9],
}

static FAMILIES: [Family; 3] = [Family::of_size(2), Family::of_size(3), Family::of_size(4)];

/// What the sets of a family do to one pigeon. A pigeon with one hole is a single, which no larger subset counts.
#[derive(Clone, Copy)]
struct Effect {
    /// The sets that include all its holes.
    confining: u128,
    /// The sets that take some of its holes but not all.
    splitting: u128,
}

/// For each family, its effect on a pigeon with any holes.
static EFFECTS: [[Effect; 512]; 3] =
    [FAMILIES[0].effects(), FAMILIES[1].effects(), FAMILIES[2].effects()];

impl Effect {
    const NONE: Self = Self { confining: 0, splitting: 0 };

    #[inline(always)]
    fn of(family: usize, holes: u16) -> Self {
        // A page would have to download the table, which is large.
        if cfg!(target_family = "wasm") {
            FAMILIES[family].effect(holes & ALL)
        } else {
            EFFECTS[family][usize::from(holes & ALL)]
        }
    }
}

impl Family {
    const fn of_size(size: u32) -> Self {
        let mut family = Self { sets: [0; 126], with_hole: [0; 9] };
        let mut set = 0u16;
        let mut count = 0;
        while set <= ALL {
            if set.count_ones() == size {
                family.sets[count] = set;
                let mut hole = 0;
                while hole < 9 {
                    family.with_hole[hole] |= ((set as u128 >> hole) & 1) << count;
                    hole += 1;
                }
                count += 1;
            }
            set += 1;
        }
        family
    }

    const fn effect(&self, mut holes: u16) -> Effect {
        if holes.count_ones() < 2 {
            return Effect::NONE;
        }
        // The sets that have all these holes, and those that have any.
        let mut all = u128::MAX;
        let mut any = 0;
        while holes != 0 {
            all &= self.with_hole[holes.trailing_zeros() as usize];
            any |= self.with_hole[holes.trailing_zeros() as usize];
            holes &= holes - 1;
        }
        Effect { confining: all, splitting: any & !all }
    }

    const fn effects(&self) -> [Effect; 512] {
        let mut effects = [Effect::NONE; 512];
        let mut holes = 0;
        while holes <= ALL {
            effects[holes as usize] = self.effect(holes);
            holes += 1;
        }
        effects
    }
}

/// The ways in which `size` pigeons, 2 to 4, take holes away from another.
#[inline(always)]
pub(crate) fn search(matrix: &Matrix, size: usize) -> impl Iterator<Item = Confined> {
    let family = size - 2;
    let confining = move |pigeon: usize| Effect::of(family, matrix[pigeon]).confining;

    // For every set at once, add up the pigeons that it confines, one binary digit to a word.
    let (a1, a2) = add(confining(0), confining(1), confining(2));
    let (b1, b2) = add(confining(3), confining(4), confining(5));
    let (c1, c2) = add(confining(6), confining(7), confining(8));
    let (units, carry) = add(a1, b1, c1);
    let (pairs, quads) = add(a2, b2, c2);
    let twos = pairs ^ carry;
    let fours = quads ^ (pairs & carry);
    let mut found = match size {
        2 => !units & twos & !fours,
        3 => units & twos & !fours,
        _ => !units & !twos & fours,
    };
    if found != 0 {
        found &= matrix.iter().fold(0, |any, &holes| any | Effect::of(family, holes).splitting);
    }

    set_bits(found).map(move |set| {
        let pigeons = (0..9).filter(|&pigeon| (confining(pigeon) >> set) & 1 == 1);
        let pigeons = pigeons.fold(0, |pigeons, pigeon| pigeons | (1 << pigeon));
        Confined { pigeons, holes: FAMILIES[family].sets[set].into() }
    })
}

/// The sum and the carry of three bits, at every place.
#[inline]
fn add(a: u128, b: u128, c: u128) -> (u128, u128) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::logic::matching::tests::{holes_of, sparse_matrix};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1000,
            rng_seed: RngSeed::Fixed(1612),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_search_equals_plain_enumeration(mut matrix in sparse_matrix(), size in 2..=4usize) {
            (0..9).for_each(|pigeon| matrix[pigeon] |= 1 << pigeon);
            let plain: Vec<_> = (0..512u32)
                .map(|pigeons| Confined { pigeons, holes: holes_of(&matrix, pigeons) })
                .filter(|subset| set_bits(subset.pigeons).count() == size && set_bits(subset.holes).count() == size)
                .filter(|subset| set_bits(subset.pigeons).all(|pigeon| matrix[pigeon].count_ones() > 1))
                .filter(|subset| holes_of(&matrix, 0o777 - subset.pigeons) & subset.holes != 0)
                .collect();
            let mut found: Vec<_> = search(&matrix, size).collect();
            found.sort();
            prop_assert_eq!(found, plain);
        }
    }
}
