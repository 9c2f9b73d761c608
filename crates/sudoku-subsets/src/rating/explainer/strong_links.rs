//! Two or three strong links on one digit, joined end to end: 4.0 to 4.3, and 5.4 to 5.7.

use alloc::vec::Vec;
use core::cmp::Reverse;

use smallvec::SmallVec;

use super::position::{Least, Move, Position};
use crate::board::set::ones;
use crate::logic::marks::{cells_of, count, seats};
use crate::{CellSet, Digit, House, HouseKind};

/// The places of a house's lines, or boxes, among its nine.
const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];
/// The places of a box's columns.
const COLUMNS: [u16; 3] = [0o111, 0o222, 0o444];

/// All the places of a digit in a house, parted in two.
#[derive(Clone, Copy)]
struct Link {
    house: House,
    is_grouped: bool,
    cells: CellSet,
    ends: [End; 2],
}

#[derive(Clone, Copy)]
struct End {
    /// The houses that hold all its cells, as bits.
    houses: u32,
    /// The digit's places outside the link's house that see all its cells.
    seen: CellSet,
}

impl End {
    #[inline]
    fn new(house: House, places: u16, outside: CellSet) -> Self {
        let mut end = Self { houses: u32::MAX, seen: outside };
        for cell in ones(places).map(|at| cells_of(house)[at]) {
            end.houses &= seats(cell).iter().fold(0, |own, (house, _)| own | (1 << house.rank()));
            end.seen &= cell.peers();
        }
        end
    }
}

impl Link {
    /// Each way in which `next` can follow this link at `end`: its free end.
    #[inline]
    fn joins<'a>(&self, end: &End, next: &'a Self) -> impl Iterator<Item = &'a End> + use<'a> {
        let houses = if (self.cells & next.cells).is_empty() { end.houses } else { 0 };
        (0..2).filter(move |&at| next.ends[at].houses & houses != 0).map(|at| &next.ends[1 - at])
    }
}

fn links(position: &Position<'_>, digit: Digit, for_three: bool) -> Vec<Link> {
    let mut links = Vec::with_capacity(24);
    for house in House::all() {
        let places = position.marks.places(house)[digit.index()];
        let mut part = |one: u16| {
            let outside = position.places(digit) - house.cells();
            let ends =
                [End::new(house, places & one, outside), End::new(house, places & !one, outside)];
            links.push(Link {
                house,
                is_grouped: count(places) > 2,
                cells: position.places(digit) - outside,
                ends,
            });
        };
        let lines = |lines: [u16; 3]| lines.into_iter().filter(move |line| places & line != 0);
        match (house.kind(), count(places)) {
            (_, 0 | 1) => {}
            (HouseKind::Box, 2)
                if for_three && [THIRDS, COLUMNS].iter().any(|&it| lines(it).count() == 1) => {}
            (_, 2) => part(places & places.wrapping_neg()),
            (HouseKind::Box, size) => {
                let mut is_cross = false;
                for (row, column) in THIRDS.into_iter().flat_map(|row| COLUMNS.map(|it| (row, it)))
                {
                    let (across, down) = (places & row & !column, places & column & !row);
                    if places & !(row | column) == 0 && across != 0 && down != 0 {
                        is_cross = true;
                        if count(across) == 1 || count(down) > 1 {
                            part(across);
                        }
                        if count(down) == 1 && !(for_three && count(across) == 1) {
                            part(down);
                        }
                    }
                }
                let two_lines = [THIRDS, COLUMNS].into_iter().filter(|&it| lines(it).count() == 2);
                if for_three && size >= 4 && !is_cross {
                    two_lines.flat_map(|it| lines(it).take(1)).for_each(part);
                }
            }
            _ if lines(THIRDS).count() == 2 => lines(THIRDS).take(1).for_each(part),
            _ => {}
        }
    }
    links
}

/// `ratings` are for parallel lines, for rows and columns mixed, with a box, and with a group.
fn rate(chain: &[&Link], ratings: [u8; 4]) -> u8 {
    let has = |kind| chain.iter().any(|link| link.house.kind() == kind);
    match () {
        () if chain.iter().any(|link| link.is_grouped) => ratings[3],
        () if has(HouseKind::Box) => ratings[2],
        () if has(HouseKind::Row) && has(HouseKind::Column) => ratings[1],
        () => ratings[0],
    }
}

type Best = Least<(u8, Reverse<usize>)>;

#[inline]
fn offer(
    best: &mut Best,
    position: &Position<'_>,
    digit: Digit,
    chain: &[&Link],
    seen: CellSet,
    ratings: [u8; 4],
) {
    if !seen.is_empty() {
        let targets = chain.iter().fold(seen, |targets, link| targets - link.house.cells());
        let step = position.clearing(rate(chain, ratings), targets, digit.into());
        best.offer(step, |step| (step.tenths, Reverse(step.eliminations())));
    }
}

pub(super) fn two(position: &Position<'_>) -> Option<Move> {
    let mut best = Best::new();
    for digit in Digit::all() {
        let links = links(position, digit, false);
        for (at, first) in
            links.iter().enumerate().filter(|(_, it)| it.house.kind() != HouseKind::Box)
        {
            for second in &links[at + 1..] {
                for [free, joined] in [[0, 1], [1, 0]].map(|it| it.map(|at| &first.ends[at])) {
                    for last in first.joins(joined, second) {
                        offer(
                            &mut best,
                            position,
                            digit,
                            &[first, second],
                            free.seen & last.seen,
                            [40, 41, 42, 43],
                        );
                    }
                }
            }
        }
    }
    best.step()
}

pub(super) fn three(position: &Position<'_>) -> Option<Move> {
    let mut best = Best::new();
    for digit in Digit::all() {
        let links = links(position, digit, true);
        for middle in &links {
            let [before, after] = middle.ends.each_ref().map(|end| {
                let joined = links
                    .iter()
                    .flat_map(|link| middle.joins(end, link).map(move |free| (link, free)));
                joined.filter(|(_, free)| !free.seen.is_empty()).collect::<SmallVec<[_; 16]>>()
            });
            for (first, one) in &before {
                for (last, other) in
                    after.iter().filter(|(it, _)| (it.cells & first.cells).is_empty())
                {
                    offer(
                        &mut best,
                        position,
                        digit,
                        &[first, middle, last],
                        one.seen & other.seen,
                        [54, 56, 55, 57],
                    );
                }
            }
        }
    }
    best.step()
}
