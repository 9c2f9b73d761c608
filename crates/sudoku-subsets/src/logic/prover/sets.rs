//! Almost locked sets, and the two patterns of them that are no chains.

use alloc::vec::Vec;
use core::array::from_fn;

use super::{Found, Prover};
use crate::logic::marks::{count, each_subset};
use crate::proof::{AlmostLockedSet, DeathBlossom, Petal, Proof, SueDeCoq};
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

pub(super) fn almost_locked(prover: &Prover<'_>) -> Vec<AlmostLockedSet> {
    let mut sets = Vec::new();
    for house in House::all() {
        each_subset(&prover.marks, house.cells(), (8, 9), &mut |cells, size, digits| {
            if count(digits) == size + 1 && cells.shared_houses().first() == Some(house) {
                sets.push(AlmostLockedSet(from_fn(|at| cells & prover.places(Digit::at(at)))));
            }
        });
    }
    sets.sort_by_cached_key(|set| set.cells().len());
    sets
}

pub(super) fn sue_de_coq(prover: &Prover<'_>, found: &mut Found<'_>) {
    let lines = House::all().filter(|house| house.kind() != HouseKind::Box);
    for (line, block) in
        lines.flat_map(|line| [0, 3, 6].map(|at| (line, line.cell(at).house(HouseKind::Box))))
    {
        each_subset(
            &prover.marks,
            line.cells() & block.cells(),
            (3, 9),
            &mut |crossing, size, digits| {
                if size < 2 || count(digits) < size + 2 {
                    return;
                }
                // A side helps only if it has more cells than digits of its own.
                let [in_line, in_block] = [line, block].map(|house| {
                    let mut sides = Vec::new();
                    each_subset(
                        &prover.marks,
                        house.cells() - crossing,
                        (5, 7),
                        &mut |cells, size, own| {
                            if count(own & !digits) < size
                                && count(own & digits) + 2 <= count(digits)
                            {
                                sides.push((cells, DigitSet(own)));
                            }
                        },
                    );
                    sides
                });
                let crossing_digits = DigitSet(digits);
                for &(line_cells, line_digits) in &in_line {
                    for &(block_cells, block_digits) in &in_block {
                        let pattern = SueDeCoq {
                            line,
                            block,
                            crossing,
                            crossing_digits,
                            line_cells,
                            line_digits,
                            block_cells,
                            block_digits,
                        };
                        if !found.has_enough() && pattern.is_full() {
                            found.offer(Proof::SueDeCoq(pattern));
                        }
                    }
                }
            },
        );
    }
}

pub(super) fn death_blossom(prover: &Prover<'_>, found: &mut Found<'_>) {
    // For each set and digit, the digit's places outside that see all of it in the set.
    let seen = |set: &AlmostLockedSet| -> [CellSet; 9] {
        from_fn(|at| {
            if set.0[at].is_empty() {
                CellSet::EMPTY
            } else {
                set.0[at].common_peers() & prover.places(Digit::at(at))
            }
        })
    };
    let sets = Vec::from_iter(prover.sets().iter().map(|set| (set, seen(set))));
    let mut stems = Vec::from_iter(prover.marks.cells_with(|count| count > 1));
    stems.sort_by_key(|&stem| count(prover.marks.digits(stem)));
    for stem in stems {
        let own = prover.marks.candidates(stem);
        let petals = |link: Digit| {
            Vec::from_iter(sets.iter().filter(|(_, seen)| seen[link.index()].contains(stem)))
        };
        let petals = Vec::from_iter(own.iter().map(|link| (link, petals(link))));
        for digit in DigitSet::ALL - own {
            let any = |sets: &[&(_, [CellSet; 9])]| {
                sets.iter().fold(CellSet::EMPTY, |any, it| any | it.1[digit.index()])
            };
            for target in petals.iter().fold(CellSet::ALL, |all, (_, sets)| all & any(sets)) {
                let smallest = |(link, sets): &(Digit, Vec<&(&AlmostLockedSet, [CellSet; 9])>),
                                target: Cell| {
                    let (set, _) =
                        sets.iter().find(|(_, seen)| seen[digit.index()].contains(target))?;
                    Some(Petal { digit: *link, set: (*set).clone() })
                };
                let petals = petals.iter().filter_map(|it| smallest(it, target)).collect();
                if found.offer(Proof::DeathBlossom(DeathBlossom { stem, petals, digit }))
                    && found.has_enough()
                {
                    return;
                }
            }
        }
    }
}
