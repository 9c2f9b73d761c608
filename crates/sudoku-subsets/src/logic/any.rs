//! The kernels for any rules, as plain loops over the masks of the units.

use alloc::vec::Vec;
use core::mem::take;
use core::ops::{ControlFlow, Range};

use bachet_core::internal::{baseline_vectors, set_bits};
use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use super::basic::Basic;
use super::finder::Finder;
use super::kernels::{Kernels, Views};
use super::marks::{Marks, units};
use super::matching::Confined;
use super::variant::VariantFinder;
use crate::board::geometry::Geometry;
use crate::board::literal::{Literal, Unit};
use crate::board::state::Board;
use crate::{CellSet, Digit, Grid, House, Rules, Step, SubsetKind, Technique, Techniques};

/// The marks of a board as it is solved, and which of their units may have come down to one candidate.
struct Singles {
    marks: Marks<Rules>,
    /// A bit for each unit, which is set when the unit comes down to one candidate.
    waiting: Vec<u64>,
    /// The units whose singles are wanted: the cells, the houses, or both.
    wanted: Range<usize>,
}

impl Singles {
    fn new(board: &Board<Rules>, techniques: Techniques) -> Self {
        let marks = Marks::of(board);
        let append_bit = |word: u64, mask: &u32| word << 1 | u64::from(has_just_one(*mask));
        let waiting =
            marks.masks.chunks(64).map(|masks| masks.iter().rfold(0, append_bit)).collect();
        Self { wanted: units_of(&marks, techniques), marks, waiting }
    }

    /// The first unit that has just one candidate, and that candidate.
    #[inline]
    fn next(&mut self) -> Option<(Unit, Literal)> {
        loop {
            let word = self.waiting.iter().position(|&word| word != 0)?;
            let unit = Unit::at(64 * word + self.waiting[word].trailing_zeros() as usize);
            self.waiting[word] &= self.waiting[word] - 1;
            if self.wanted.contains(&unit.index())
                && let Some(single) = last_in(&self.marks, unit)
            {
                return Some((unit, single));
            }
        }
    }

    /// Takes a candidate out of all its units.
    #[inline(always)]
    fn strike(&mut self, candidate: Literal) {
        let masks = &mut self.marks.masks[..];
        units(&self.marks.geometry, candidate).for_each(|(unit, bit)| {
            let left = masks[unit.index()] & !bit;
            masks[unit.index()] = left;
            self.waiting[unit.index() / 64] |= u64::from(has_just_one(left)) << (unit.index() % 64);
        });
    }

    /// Empties the units of a true candidate, and strikes its rivals in them.
    #[inline]
    fn place(&mut self, candidate: Literal, rules: &Rules) {
        units(rules, candidate).for_each(|(unit, own)| {
            for rival in set_bits(take(&mut self.marks.masks[unit.index()]) & !own) {
                self.strike(rules.member(unit, rival));
            }
        });
        let Some(primitives) = rules.primitives() else { return };
        for peer in &primitives.further_peers[candidate.cell().index()] {
            if self.marks.digits(peer.cell) >> candidate.digit() & 1 == 1 {
                self.strike(Literal::off(peer.cell, candidate.digit()));
            }
        }
    }
}

/// The units in which the singles among `techniques` are found. The cells come before the houses.
fn units_of(marks: &Marks<Rules>, techniques: Techniques) -> Range<usize> {
    let cells = marks.geometry.span();
    let start = if techniques.contains(Technique::NakedSingle) { 0 } else { cells };
    let end = if techniques.contains(Technique::HiddenSingle) { marks.masks.len() } else { cells };
    start..end
}

/// Whether exactly one bit is set. It has no branch, since the answer cannot be predicted.
///
/// The left side has the lowest set bit and all the bits below it. That exceeds `mask - 1` unless a
/// higher bit is set too, or none at all.
#[inline(always)]
const fn has_just_one(mask: u32) -> bool {
    mask ^ mask.wrapping_sub(1) > mask.wrapping_sub(1)
}

/// The candidate of `unit`, if it has just one.
#[inline]
fn last_in(marks: &Marks<Rules>, unit: Unit) -> Option<Literal> {
    let mask = marks.mask(unit);
    has_just_one(mask).then(|| marks.geometry.member(unit, mask.trailing_zeros() as usize))
}

/// [`Kernels::quick_steps`], with finders that may have served earlier steps.
fn quick_steps(
    finder: &Finder<'_, Rules>,
    mut variant: Option<&mut VariantFinder>,
    techniques: Techniques,
    mut visit: impl FnMut(Step) -> ControlFlow<()>,
) {
    let board = finder.views.board;
    let mut possible = Techniques::BASIC;
    if let Some(variant) = &mut variant {
        variant.look_at(board, finder.views.marks());
        possible |= variant.techniques;
    }
    let _ = (techniques & possible).iter().try_for_each(|technique| match &mut variant {
        Some(variant) if Techniques::VARIANT.contains(technique) => {
            variant.each(board, technique, &mut visit)
        }
        _ => finder.each(technique, |found| visit(Step::basic(board, &found))),
    });
}

impl Kernels for Rules {
    type Houses = Vec<u32>;

    fn grid(board: Board<Self>) -> Grid {
        board.into()
    }

    fn digits_of_cells(views: &Views<'_, Self>) -> Vec<u32> {
        let marks = views.marks();
        let rules = &marks.geometry;
        let mut houses = Vec::with_capacity(rules.house_list().len() * rules.size());
        for &house in rules.house_list() {
            houses.extend(rules.members(house).iter().map(|&cell| marks.digits(cell)));
        }
        houses
    }

    fn marks(views: &Views<'_, Self>) -> Marks<Self> {
        let Board { geometry: rules, places, open, .. } = views.board;
        let mut marks = Marks::none(rules);
        let masks = &mut marks.masks[..];
        for (digit, cells) in places.iter().enumerate() {
            for cell in *cells & *open {
                masks[cell.index()] |= 1 << digit;
                for seat in rules.seats(cell) {
                    masks[seat.unit(digit).index()] |= seat.bit;
                }
            }
        }
        marks
    }

    fn singles<B>(
        views: &Views<'_, Self>,
        kind: SubsetKind,
        mut visit: impl FnMut(Basic<CellSet>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let marks = views.marks();
        let rules = &marks.geometry;
        let technique = if kind == SubsetKind::Naked {
            Technique::NakedSingle
        } else {
            Technique::HiddenSingle
        };
        let mut seen = CellSet::EMPTY;
        for unit in units_of(marks, technique.into()).map(Unit::at) {
            let Some(placement) = last_in(marks, unit).map(Literal::candidate) else { continue };
            if !seen.contains(placement.cell) {
                seen.insert(placement.cell);
                let houses = match rules.house_of(unit) {
                    None => rules.houses_of(placement.cell),
                    Some(house) => house.into(),
                };
                visit(Basic::single(technique, houses, placement))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn quick_steps(
        views: Views<'_, Self>,
        techniques: Techniques,
        visit: impl FnMut(Step) -> ControlFlow<()>,
    ) {
        let mut variant = VariantFinder::new(&views.board.geometry);
        quick_steps(&Finder { views }, variant.as_mut(), techniques, visit);
    }

    /// The marks are costly to make, so each step brings them up to date.
    fn advance(
        board: &mut Board<Self>,
        techniques: Techniques,
        goal: CellSet,
        mut record: Option<&mut Vec<Step>>,
    ) {
        let mut singles = Singles::new(board, techniques);
        let mut variant = VariantFinder::new(&board.geometry);
        while !(board.open & goal).is_empty() {
            if let Some((unit, single)) = singles.next() {
                singles.place(single, &board.geometry);
                board.fill(single.candidate());
                if let Some(steps) = &mut record {
                    let house = board.geometry.house_of(unit);
                    steps.push(Step::placing(board.geometry.clone(), single.candidate(), house));
                }
                continue;
            }
            let finder = Finder { views: Views::with_marks(board, singles.marks) };
            let mut found = None;
            quick_steps(&finder, variant.as_mut(), techniques - Techniques::SINGLES, |step| {
                found = Some(step);
                ControlFlow::Break(())
            });
            let Some(step) = found else { return };
            singles.marks = finder.views.into_marks();
            if let Some(placement) = step.placement() {
                singles
                    .place(Literal::off(placement.cell, placement.digit.index()), &board.geometry);
            }
            for gone in step.eliminations() {
                singles.strike(Literal::off(gone.cell, gone.digit.index()));
            }
            step.take(board);
            if let Some(steps) = &mut record {
                steps.push(step);
            }
        }
    }

    fn locked<B>(
        views: &Views<'_, Self>,
        technique: Technique,
        mut visit: impl FnMut(Digit, House, House) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let marks = views.marks();
        let size = marks.geometry.size();
        let simd = baseline_vectors();
        for crossing in marks.geometry.crossings() {
            let block = (crossing.block, crossing.in_block);
            let line = (crossing.line, crossing.in_line);
            let [(base, in_base), (cover, in_cover)] =
                if technique == Technique::Pointing { [block, line] } else { [line, block] };
            let in_base_house = marks.places(base);
            let in_cover_house = marks.places(cover);
            // Four digits are tried at once. The last four may overlap those before.
            let mut locked = 0;
            for first in (0..size).step_by(4).map(|first| first.min(size - 4)) {
                let own = u32x4::from_slice(simd, &in_base_house[first..first + 4]);
                let other = u32x4::from_slice(simd, &in_cover_house[first..first + 4]);
                let is_confined = (own & !in_base).simd_eq(0) & !own.simd_eq(0);
                let has_rivals = !(other & !in_cover).simd_eq(0);
                locked |= (is_confined & has_rivals).to_bitmask() << first;
            }
            for digit in set_bits(locked) {
                visit(Digit::at(digit), base, cover)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn confined<B>(
        matrix: &[u32],
        size: usize,
        mut visit: impl FnMut(Confined) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // A pigeon with one hole is a single, which no larger subset counts.
        let is_eligible = |holes: &u32| (2..=size).contains(&Self::count(*holes));
        let eligible =
            matrix.iter().rfold(0, |pigeons, holes| pigeons << 1 | u32::from(is_eligible(holes)));
        if Self::count(eligible) < size {
            return ControlFlow::Continue(());
        }
        grow(matrix, size, Confined { pigeons: 0, holes: 0 }, eligible, &mut visit)
    }
}

/// Adds `untried` pigeons to `subset` in every way that keeps it to `size` holes.
fn grow<B>(
    matrix: &[u32],
    size: usize,
    subset: Confined,
    mut untried: u32,
    visit: &mut impl FnMut(Confined) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if Rules::count(subset.pigeons) == size {
        let is_rival = |(pigeon, holes): (usize, &u32)| {
            subset.pigeons >> pigeon & 1 == 0 && holes & subset.holes != 0
        };
        let takes_a_hole = matrix.iter().enumerate().any(is_rival);
        return if takes_a_hole && Rules::count(subset.holes) == size {
            visit(subset)
        } else {
            ControlFlow::Continue(())
        };
    }
    for pigeon in set_bits(untried) {
        untried &= !(1 << pigeon);
        let larger = Confined {
            pigeons: subset.pigeons | 1 << pigeon,
            holes: subset.holes | matrix[pigeon],
        };
        if Rules::count(larger.holes) <= size {
            grow(matrix, size, larger, untried, visit)?;
        }
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;
    use alloc::string::ToString;

    use super::*;
    use crate::board::grid::AnyBoard;
    use crate::{Budget, Generator};

    /// A classic grid on the kernels for any rules.
    fn twin(grid: &Grid) -> Grid {
        let AnyBoard::Classic(board) = &grid.0 else { panic!("it is classic") };
        board.on_rules().into()
    }

    #[test]
    fn both_kinds_of_kernel_offer_the_same_on_the_classic_grid() {
        let mut generator = Generator::new().seed(1612);
        let mut seen = Techniques::EMPTY;
        let offers = |grid: &Grid, technique: Technique| {
            // A single is shown in the first house that the kernel looks at.
            let result = |step: Step| {
                step.placement().map_or_else(|| step.to_string(), |single| single.to_string())
            };
            BTreeSet::from_iter(grid.steps(technique.into()).map(result))
        };
        for _ in 0..40 {
            let mut grid = generator.run(&Budget::unlimited()).unwrap();
            assert_eq!(twin(&grid).solve().unique(), grid.solve().unique().as_ref().map(twin));
            assert_eq!(
                twin(&grid).deduce(Techniques::BASIC).grid,
                twin(&grid.deduce(Techniques::BASIC).grid)
            );
            for step in grid.deduce(Techniques::EXPERT).steps.iter().take(25) {
                for technique in Techniques::BASIC {
                    let offered = offers(&grid, technique);
                    assert_eq!(offers(&twin(&grid), technique), offered, "{grid:?}");
                    if !offered.is_empty() {
                        seen = seen.with(technique);
                    }
                }
                grid.apply(step).unwrap();
            }
        }
        assert_eq!(seen, Techniques::BASIC);
    }
}
