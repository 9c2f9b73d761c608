//! Almost locked sets, and the two patterns of them that are no chains.

use alloc::vec::Vec;

use bachet_core::internal::Sort;

use super::found::Found;
use super::position::Position;
use crate::board::geometry::{Cells, Crossing};
use crate::logic::kernels::Kernels;
use crate::logic::sets::{Limits, Set, each_set};
use crate::proof::{AlmostLockedSet, DeathBlossom, Petal, Proof, SueDeCoq};
use crate::{Digit, House};

/// Beyond 9×9 a set has at most this many cells. Larger ones come in thousands, and nobody sees them.
const MOST_CELLS_ON_A_LARGE_GRID: usize = 3;

/// With no more sets than this, the vertices of a graph can be numbered in 16 bits.
const MOST_SETS: usize = 4096;

/// The sets that have one digit more than they have cells, the smallest first.
pub(super) fn almost_locked<G: Kernels>(position: &Position<G>) -> Vec<Set<G::Cells>> {
    let geometry = position.geometry();
    let most_cells =
        if position.is_large() { MOST_CELLS_ON_A_LARGE_GRID } else { geometry.size() - 1 };
    let limits = Limits { cells: most_cells, digits: most_cells + 1 };
    let mut sets = Vec::new();
    for &house in geometry.house_list() {
        each_set(&position.marks, geometry.cells_of(house), limits, &mut |set| {
            // A set that lies in several houses is taken from the first of them.
            if G::count(set.digits.0) == set.size + 1
                && geometry.shared_houses(set.cells).first() == Some(house)
            {
                sets.push(set);
            }
        });
    }
    sets.arrange_by_key(|set| set.size);
    sets.truncate(MOST_SETS);
    sets
}

/// A Sue de Coq has a core of two or three cells where a line crosses a block, with at least two
/// digits more than cells. Further cells of the line, and of the block, use up the spare digits.
pub(super) fn sue_de_coq<G: Kernels>(position: &Position<G>, found: &mut Found<'_, G>) {
    const CORE: Limits = Limits { cells: 3, digits: 9 };
    for crossing in position.geometry().crossings() {
        let cells = position.geometry().cells_at(crossing.line, crossing.in_line);
        each_set(&position.marks, cells, CORE, &mut |core| {
            if core.size >= 2 && G::count(core.digits.0) >= core.size + 2 && !found.has_enough() {
                complete_sue_de_coq(position, crossing, &core, found);
            }
        });
    }
}

fn complete_sue_de_coq<G: Kernels>(
    position: &Position<G>,
    &Crossing { line, block, .. }: &Crossing,
    core: &Set<G::Cells>,
    found: &mut Found<'_, G>,
) {
    let line_sides = sides(position, line, core);
    if line_sides.is_empty() {
        return;
    }
    let block_sides = sides(position, block, core);
    for in_line in &line_sides {
        for in_block in &block_sides {
            let cells = core.size + in_line.size + in_block.size;
            if SueDeCoq::is_full(cells, [core.digits, in_line.digits, in_block.digits])
                && (in_line.cells & in_block.cells).is_empty()
                && !found.has_enough()
            {
                found.offer(Proof::SueDeCoq(SueDeCoq {
                    line,
                    block,
                    crossing: core.cells.into(),
                    crossing_digits: core.digits,
                    line_cells: in_line.cells.into(),
                    line_digits: in_line.digits,
                    block_cells: in_block.cells.into(),
                    block_digits: in_block.digits,
                }));
            }
        }
    }
}

/// The sets of other cells in `house` that can be a side of a Sue de Coq with this `core`. A side must
/// need some digit of the core, and must leave two of the core's digits for the other side.
fn sides<G: Kernels>(
    position: &Position<G>,
    house: House,
    core: &Set<G::Cells>,
) -> Vec<Set<G::Cells>> {
    let most_cells = if position.is_large() { MOST_CELLS_ON_A_LARGE_GRID } else { 5 };
    let limits = Limits { cells: most_cells, digits: most_cells + 2 };
    let others = position.geometry().cells_of(house) - core.cells;
    let mut sides = Vec::new();
    each_set(&position.marks, others, limits, &mut |side| {
        let needs_the_core = G::count((side.digits - core.digits).0) < side.size;
        if needs_the_core && G::count((core.digits - side.digits).0) >= 2 {
            sides.push(side);
        }
    });
    sides
}

/// A death blossom has a stem cell, and for each of its candidates a petal: an almost locked set that
/// loses that digit if the stem takes it. The petal then needs all its other digits. So if every petal
/// has some further digit, a candidate that sees all the places of that digit in them is false.
pub(super) fn death_blossom<G: Kernels>(
    position: &Position<G>,
    sets: &[Set<G::Cells>],
    found: &mut Found<'_, G>,
) {
    let geometry = position.geometry();
    let marks = &position.marks;
    // For each set and each of its digits, the digit's other places that see all its places in the set.
    let seers = Vec::from_iter(sets.iter().map(|set| {
        geometry.planes(|digit| {
            if set.digits.contains(digit) {
                geometry.common_peers(set.cells & position.places(digit)) & position.places(digit)
            } else {
                G::Cells::EMPTY
            }
        })
    }));
    let seers = |set: usize, digit: Digit| &seers[set].as_ref()[digit.index()];

    let mut stems = Vec::from_iter(marks.cells_with(|count| count > 1));
    stems.arrange_by_key(|&stem| marks.count(stem));
    for stem in stems {
        // Each candidate of the stem, with the indices of the sets that can be its petal.
        let choices = Vec::from_iter(marks.candidates(stem).iter().map(|candidate| {
            let petals = (0..sets.len()).filter(|&set| seers(set, candidate).contains(stem));
            (candidate, Vec::from_iter(petals))
        }));
        for digit in geometry.digits() - marks.candidates(stem) {
            let mut targets = geometry.cells();
            for (_, petals) in &choices {
                targets &=
                    petals.iter().fold(G::Cells::EMPTY, |any, &set| any | *seers(set, digit));
            }
            for target in targets {
                let smallest_petal = |(candidate, petals): &(Digit, Vec<usize>)| {
                    let &set = petals.iter().find(|&&set| seers(set, digit).contains(target))?;
                    let set = AlmostLockedSet(marks.by_cell(sets[set].cells));
                    Some(Petal { digit: *candidate, set })
                };
                let petals = choices.iter().filter_map(smallest_petal).collect();
                found.offer(Proof::DeathBlossom(DeathBlossom { stem, petals, digit }));
                if found.has_enough() {
                    return;
                }
            }
        }
    }
}
