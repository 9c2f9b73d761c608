//! The search for singles, locked candidates and subsets, on any layout.

use alloc::vec::Vec;

use super::board::{Board, bits};
use super::houses::Unit;
use super::subsets::{Confined, Matching};
use super::{House, Layout, Status, Step};
use crate::{SubsetKind, Technique, Techniques};

/// A step as the searches find it: `digits` at some `positions` of a unit.
#[derive(Clone, Copy)]
pub(super) struct Pattern<'a> {
    technique: Technique,
    unit: &'a Unit,
    cover: Option<&'a Unit>,
    positions: u32,
    digits: u32,
}

impl Pattern<'_> {
    fn cells(&self) -> impl Iterator<Item = usize> {
        bits(self.positions).map(|at| self.unit.cells[at])
    }

    /// Each cell that it may take candidates from, with the digits.
    fn reach(&self) -> impl Iterator<Item = (usize, u32)> {
        use crate::logic::technique::Pattern::Subset;

        let is_hidden = matches!(self.technique.pattern(), Subset(SubsetKind::Hidden, _));
        let cleared = self.cover.unwrap_or(self.unit).cells.iter().copied();
        let cells = cleared.filter(move |&cell| self.cells().any(|it| it == cell) == is_hidden);
        cells.map(move |cell| (cell, if is_hidden { !self.digits } else { self.digits }))
    }

    pub(super) fn step(&self, layout: &Layout, board: &Board) -> Step {
        let numbers = |digits| bits(digits).map(|digit| digit as u8 + 1);
        let cells = Vec::from_iter(self.cells().map(|index| layout.cell(index)));
        let digits = Vec::from_iter(numbers(self.digits));
        let placement = Techniques::SINGLES.contains(self.technique).then(|| (cells[0], digits[0]));
        let losses = self.reach().filter(|_| placement.is_none()).flat_map(|(index, digits)| {
            numbers(digits & board.candidates[index]).map(move |digit| (layout.cell(index), digit))
        });
        let (house, cover) = (self.unit.house, self.cover.map(|it| it.house));
        let eliminations = losses.collect();
        Step { technique: self.technique, house, cover, cells, digits, placement, eliminations }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Finder<'a> {
    pub(super) layout: &'a Layout,
    pub(super) techniques: Techniques,
}

impl<'a> Finder<'a> {
    /// The status if no step were left.
    pub(super) fn status(self, board: &Board) -> Status {
        let is_crowded = |it: &&Unit| Matching::new(&board.options(it), board.open(it)).is_none();
        match self.layout.units().iter().find(is_crowded) {
            Some(unit) => Status::Contradiction(unit.house),
            None if board.is_full() => Status::Solved,
            None => Status::Stuck,
        }
    }

    /// Takes steps, with no record and in the fastest order, until `is_done` or none is left.
    pub(super) fn advance(self, board: &mut Board, is_done: impl Fn(&Board) -> bool) -> bool {
        while !is_done(board) {
            if !self.take_singles(board) {
                let Some(pattern) = self.eliminating(board) else { return false };
                pattern.reach().for_each(|(cell, digits)| board.candidates[cell] &= !digits);
            }
        }
        true
    }

    /// One sweep of the board. It says whether there were any.
    fn take_singles(self, board: &mut Board) -> bool {
        let mut has_taken = false;
        for cell in
            (0..self.layout.area()).filter(|_| self.techniques.contains(Technique::NakedSingle))
        {
            if board.candidates[cell].is_power_of_two() {
                board.fill(self.layout, cell, board.candidates[cell].trailing_zeros() as usize);
                has_taken = true;
            }
        }
        for unit in self.units_for(Technique::HiddenSingle) {
            for digit in bits(board.hidden_singles(unit)) {
                if let Some(&cell) =
                    unit.cells.iter().find(|&&it| board.candidates[it] >> digit & 1 == 1)
                {
                    board.fill(self.layout, cell, digit);
                    has_taken = true;
                }
            }
        }
        has_taken
    }

    fn units_for(self, technique: Technique) -> impl Iterator<Item = &'a Unit> {
        self.layout.units().iter().take_while(move |_| self.techniques.contains(technique))
    }

    pub(super) fn single(self, board: &Board) -> Option<Pattern<'a>> {
        let pattern = |technique, unit, positions, digits| Pattern {
            technique,
            unit,
            cover: None,
            positions,
            digits,
        };
        let hidden = self.units_for(Technique::HiddenSingle).find_map(|unit| {
            let digit = bits(board.hidden_singles(unit)).next()?;
            Some(pattern(Technique::HiddenSingle, unit, board.places(unit)[digit], 1 << digit))
        });
        hidden.or_else(|| {
            self.units_for(Technique::NakedSingle).find_map(|unit| {
                let options = board.options(unit);
                let at = options.iter().position(|it| it.is_power_of_two())?;
                Some(pattern(Technique::NakedSingle, unit, 1 << at, options[at]))
            })
        })
    }

    pub(super) fn eliminating(self, board: &Board) -> Option<Pattern<'a>> {
        self.locked(board).or_else(|| {
            let subsets = self.layout.units().iter().filter_map(|unit| self.subset(board, unit));
            subsets.min_by_key(|it| (it.digits.count_ones(), it.technique))
        })
    }

    fn locked(self, board: &Board) -> Option<Pattern<'a>> {
        self.layout.units().iter().find_map(|unit| {
            let is_block = matches!(unit.house, House::Box(_) | House::Region(_));
            let technique = if is_block { Technique::Pointing } else { Technique::Claiming };
            let (options, open) = (board.options(unit), board.open(unit));
            let at = |positions| bits(positions & open).fold(0, |digits, at| digits | options[at]);
            let mut crossings =
                unit.crossings.iter().filter(|_| self.techniques.contains(technique));
            crossings.find_map(|&(other, shared)| {
                let locked = Some(at(shared) & !at(!shared)).filter(|&it| it != 0)?;
                let cover = &self.layout.units()[other];
                let rest = cover.cells.iter().filter(|it| unit.cells.binary_search(it).is_err());
                let digit =
                    bits(locked & rest.fold(0, |all, &it| all | board.candidates[it])).next()?;
                let positions = board.places(unit)[digit];
                Some(Pattern { technique, unit, cover: Some(cover), positions, digits: 1 << digit })
            })
        })
    }

    /// The smallest subset of `unit`.
    fn subset(self, board: &Board, unit: &'a Unit) -> Option<Pattern<'a>> {
        use Technique::{HiddenPair, HiddenQuad, HiddenTriple, NakedPair, NakedQuad, NakedTriple};

        if (self.techniques & Techniques::SUBSETS).is_empty() {
            return None;
        }
        let sized = |names: [Technique; 3], positions: u32, digits| {
            let technique = names[(positions.count_ones() as usize).checked_sub(2)?.min(2)];
            let pattern = Pattern { technique, unit, cover: None, positions, digits };
            self.techniques.contains(technique).then_some(pattern)
        };
        let options = board.options(unit);
        let of_cells = Matching::new(&options, board.open(unit))?;
        // A hidden subset takes nothing unless the naked one of the other cells does.
        of_cells.subsets().next()?;
        let places = board.places(unit);
        let of_digits = Matching::new(&places, options.iter().fold(0, |all, it| all | it))?;
        let naked = of_cells.subsets().filter_map(|Confined { pigeons, holes }| {
            sized([NakedPair, NakedTriple, NakedQuad], pigeons, holes)
        });
        let hidden = of_digits.subsets().filter_map(|Confined { pigeons, holes }| {
            sized([HiddenPair, HiddenTriple, HiddenQuad], holes, pigeons)
        });
        naked.chain(hidden).min_by_key(|it| it.digits.count_ones())
    }
}
