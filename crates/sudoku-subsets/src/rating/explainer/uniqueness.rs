//! Steps that trust the puzzle to have one solution: unique rectangles and loops, at 4.5 to 5.3, and
//! bivalue universal graves, at 5.6 to 6.2.

use super::Scale;
use super::position::{Least, Move, Position};
use crate::board::set::ones;
use crate::logic::marks::{count, each_subset, seats};
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseSet};

/// The houses that hold all of `cells`: the box, the row, the column.
fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(|cell| seats(cell).map(|(house, _)| house));
    houses.filter(move |house| cells.is_subset(house.cells()))
}

/// A path through cells that all have the digits of `pair`, which could be exchanged along a loop.
#[derive(Clone, Copy)]
struct Path {
    cells: CellSet,
    len: usize,
    /// The houses of the cells at even places, and of those at odd places.
    houses: [HouseSet; 2],
    /// The cells with other candidates, and those candidates.
    roof: CellSet,
    extras: DigitSet,
}

struct Loops<'a> {
    position: &'a Position<'a>,
    pair: DigitSet,
    /// The cells that may be in the loop.
    within: CellSet,
    /// By rating and then by type.
    best: Least<(u8, u8)>,
}

pub(super) fn loops(position: &Position<'_>) -> Option<Move> {
    let mut loops =
        Loops { position, pair: DigitSet::EMPTY, within: CellSet::EMPTY, best: Least::new() };
    // A loop is found from its first bivalue cell.
    let mut later = CellSet::ALL;
    for start in position.bivalue {
        loops.pair = position.marks.candidates(start);
        loops.within = loops.pair.iter().fold(later, |cells, digit| cells & position.places(digit));
        let (houses, empty) = ([HouseSet::EMPTY; 2], CellSet::EMPTY);
        if start
            .houses()
            .iter()
            .all(|house| !(house.cells() & loops.within & start.peers()).is_empty())
        {
            loops.visit(
                start,
                Path { cells: empty, len: 0, houses, roof: empty, extras: DigitSet::EMPTY },
            );
        }
        later = later.without(start);
    }
    loops.best.step()
}

impl Loops<'_> {
    fn visit(&mut self, cell: Cell, mut path: Path) {
        let (side, extras) = (path.len % 2, self.position.marks.candidates(cell) - self.pair);
        if !(path.houses[side] & cell.houses()).is_empty() {
            return;
        }
        (path.cells, path.len) = (path.cells.with(cell), path.len + 1);
        path.houses[side] |= cell.houses();
        if !extras.is_empty() {
            (path.roof, path.extras) = (path.roof.with(cell), path.extras | extras);
            if count(path.extras.0) > 1 && path.roof.len() > 2 {
                return;
            }
        }
        if path.houses[0] == path.houses[1] {
            return self.judge(&path);
        }
        for &(house, _) in seats(cell).iter().filter(|(it, _)| !path.houses[1 - side].contains(*it))
        {
            ((house.cells() & self.within) - path.cells)
                .iter()
                .for_each(|next| self.visit(next, path));
        }
    }

    fn offer(&mut self, kind: u8, step: Option<Move>) {
        self.best.offer(step, |step| (step.tenths, kind));
    }

    fn judge(&mut self, &Path { len, roof, extras, .. }: &Path) {
        let (position, pair) = (self.position, self.pair);
        let base = if len > 8 { 50 } else { 43 + len as u8 / 2 };
        match (roof.len(), extras.first()) {
            (_, None) => return,
            (1, _) => return self.offer(1, position.clearing(base, roof, pair)),
            (_, Some(extra)) if extras.len() == 1 => {
                self.offer(2, position.beside(base, roof, extra));
            }
            _ => shared_houses(roof).for_each(|house| self.subsets(base, house, roof, extras)),
        }
        let is_confined = |digit: &Digit| {
            shared_houses(roof).any(|it| it.cells() & position.places(*digit) == roof)
        };
        if let Some(confined) = pair.iter().find(is_confined).filter(|_| roof.len() == 2) {
            self.offer(4, position.clearing(base, roof, pair.without(confined)));
        }
    }

    /// The two cells of the roof act as one cell in a subset.
    fn subsets(&mut self, base: u8, house: House, roof: CellSet, extras: DigitSet) {
        let (position, pair) = (self.position, self.pair);
        let (open, others) = (position.open(house).len(), position.open(house) - roof);
        each_subset(&position.marks, others, (open / 2, open / 2), &mut |cells, size, digits| {
            let digits = DigitSet(digits) | extras;
            if digits.len() == size + 1 && 2 * digits.len() <= open {
                self.offer(3, position.clearing(base + size as u8, others - cells, digits));
            }
        });
        let places = position.marks.places(house);
        let free = (0..9).filter(|&it| count(places[it]) > 1).fold(0, |free, it| free | (1 << it))
            & !(pair | extras).0;
        for digits in (0..=free)
            .filter(|it| it & !free == 0)
            .map(|it| it | pair.0)
            .filter(|&it| 2 * count(it) < open)
        {
            let cells =
                house.cells_at(ones(digits).fold(0, |all, digit| all | places[digit])) - roof;
            if cells.len() + 1 == count(digits) {
                let tenths = base + count(digits) as u8 - 2;
                self.offer(3, position.clearing(tenths, cells, DigitSet::ALL - DigitSet(digits)));
            }
        }
    }
}

/// For each cell, the candidates without which every cell would be bivalue, and every digit would
/// have two places in a house or none. Such a grid has an even number of solutions.
fn extras(position: &Position<'_>) -> Option<[DigitSet; 81]> {
    let marks = &position.marks;
    let larger = position.grid.open_cells() - position.bivalue;
    let (mut extras, mut crowded, mut all) =
        ([DigitSet::EMPTY; 81], DigitSet::EMPTY, CellSet::EMPTY);
    for (house, digit) in House::all().flat_map(|house| Digit::all().map(move |it| (house, it))) {
        if count(marks.places(house)[digit.index()]) > 2 {
            let cells = house.cells() & position.places(digit) & larger;
            let first = cells.first()?;
            if cells == first.into() {
                extras[first.index()] |= digit.into();
            }
            (crowded, all) = (crowded.with(digit), all | cells);
        }
    }
    if position.scale == Scale::Bank && crowded.len() == 1 {
        all.iter().for_each(|cell| extras[cell.index()] = crowded);
    }
    if larger.iter().any(|cell| (marks.candidates(cell) - extras[cell.index()]).len() != 2) {
        return None;
    }
    let is_even = |house: House, digit: Digit| {
        let cells = (house.cells() & position.places(digit)).iter();
        matches!(cells.filter(|cell| !extras[cell.index()].contains(digit)).count(), 0 | 2)
    };
    House::all().all(|house| Digit::all().all(|digit| is_even(house, digit))).then_some(extras)
}

pub(super) fn bug(position: &Position<'_>) -> Option<Move> {
    let (extras, cells) = (extras(position)?, position.grid.open_cells() - position.bivalue);
    let digits = extras.iter().fold(DigitSet::EMPTY, |all, &it| all | it);
    if cells.len() == 1 {
        return position.clearing(56, cells, DigitSet::ALL - digits);
    }
    let one_digit = || position.beside(57, cells, digits.first().filter(|_| digits.len() == 1)?);
    let two_cells = || {
        let shared =
            cells.iter().fold(DigitSet::ALL, |all, it| all & position.marks.candidates(it))
                - digits;
        shared_houses(cells).next().filter(|_| cells.len() == 2 && shared.len() == 1)?;
        let loses = |digit, cell: &Cell| !(shared | extras[cell.index()]).contains(digit);
        position.removing(57, |digit| cells.iter().filter(|cell| loses(digit, cell)).collect())
    };
    let subset = || {
        let mut best = Least::new();
        for house in shared_houses(cells).filter(|_| digits.len() > 1) {
            let others = position.open(house) - cells;
            each_subset(&position.marks, others, (5, 6), &mut |set, size, own| {
                if count(own) == size + 1 && digits.is_subset(DigitSet(own)) {
                    best.offer(
                        position.clearing(57 + size as u8, others - set, DigitSet(own)),
                        |it| it.tenths,
                    );
                }
            });
        }
        best.step()
    };
    one_digit().or_else(two_cells).or_else(subset)
}
