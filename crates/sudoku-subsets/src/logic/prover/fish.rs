//! The one search for fish with fins, boxes or mixed lines, and the templates that bound it.
//!
//! It starts from the candidate that is to go, the target. Were that true, the places that see it
//! would be false, fins and all. So N base houses refute it if N − 1 other houses cover what is left
//! of them; a house through the target is then the last of the cover. Only a candidate that no layout of
//! its digit uses can be refuted so, and those are few.

use bachet_core::Stopped;

use super::{Found, Prover};
use crate::HouseKind::{self, Box, Column, Row};
use crate::board::set::ones;
use crate::proof::{Fish, Proof, Template};
use crate::{Cell, CellSet, Digit, Grid, House, HouseSet, Technique};

pub(super) fn lay_out(grid: &Grid, digit: Digit) -> Template {
    fn extend(row: usize, free: CellSet, layout: CellSet, all: &mut Template) {
        if row == 9 {
            (all.layouts, all.possible, all.certain) =
                (all.layouts + 1, all.possible | layout, all.certain & layout);
            return;
        }
        for cell in ones(free.row(row)).map(|column| Cell::at(9 * row + column)) {
            extend(row + 1, free - cell.peers(), layout.with(cell), all);
        }
    }
    let open = grid.open_cells();
    let mut all = Template { digit, layouts: 0, possible: CellSet::EMPTY, certain: open };
    extend(0, grid.places()[digit.index()], CellSet::EMPTY, &mut all);
    Template { possible: all.possible & open, ..all }
}

pub(super) fn templates(prover: &Prover<'_>, found: &mut Found<'_>) {
    for template in
        Digit::all().map(|digit| prover.template(digit)).filter(|it| !it.possible.is_empty())
    {
        if found.offer(Proof::Template(template.clone())) && found.has_enough() {
            return;
        }
    }
}

pub(super) fn search(prover: &Prover<'_>, found: &mut Found<'_>) -> Result<(), Stopped> {
    type Sides = [&'static [HouseKind]; 2];
    let (largest, sides): (_, &[Sides]) = match found.technique {
        Technique::MutantFish => (6, &[[&HouseKind::ALL; 2]]),
        Technique::FrankenFish => {
            (4, &[[&[Row, Box], &[Column, Box]], [&[Column, Box], &[Row, Box]]])
        }
        _ => (4, &[[&[Row], &[Column]], [&[Column], &[Row]]]),
    };
    let mut targets: [_; 9] = core::array::from_fn(|at| {
        prover.places(Digit::at(at)) - prover.template(Digit::at(at)).possible
    });
    for (size, digit) in (2..=largest).flat_map(|size| Digit::all().map(move |digit| (size, digit)))
    {
        let places = prover.places(digit);
        for (target, kinds) in
            targets[digit.index()].iter().flat_map(|it| sides.iter().map(move |side| (it, side)))
        {
            let is_open = |house: &House| !(house.cells() & places).is_empty();
            let [bases, covers] = kinds.map(|kinds| {
                House::all().filter(|it| kinds.contains(&it.kind())).filter(is_open).collect()
            });
            let mut hunt = Hunt { digit, places, target, size, covers, found };
            if targets[digit.index()].contains(target)
                && hunt.base(HouseSet::EMPTY, CellSet::EMPTY, bases)?
            {
                targets[digit.index()] -= target.into();
                if found.has_enough() {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

/// The search for a fish of one size against one target. Its methods say whether they found one.
struct Hunt<'a, 'b> {
    digit: Digit,
    places: CellSet,
    target: Cell,
    size: usize,
    /// The houses that may be in the cover.
    covers: HouseSet,
    found: &'a mut Found<'b>,
}

impl Hunt<'_, '_> {
    /// Adds `untried` houses to `base`, of which `left` are the places that do not see the target.
    fn base(
        &mut self,
        base: HouseSet,
        left: CellSet,
        mut untried: HouseSet,
    ) -> Result<bool, Stopped> {
        if base.len() == self.size {
            self.found.meter.tick()?;
            // A target in the base takes one of its digits, and must lie in two cover houses.
            let through = 1 + usize::from(left.contains(self.target));
            return Ok(self.cover(
                base,
                HouseSet::EMPTY,
                left.without(self.target),
                self.size - through,
            ));
        }
        while let Some(house) = untried.first() {
            untried = untried.without(house);
            let own = (house.cells() & self.places) - self.target.peers();
            if !own.is_empty()
                && (own & left).is_empty()
                && self.base(base.with(house), left | own, untried)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Covers what is `left` with just `more` further houses.
    fn cover(&mut self, base: HouseSet, cover: HouseSet, left: CellSet, more: usize) -> bool {
        match (left.first(), more) {
            (None, 0) => self.close(base, cover),
            (None, _) | (_, 0) => false,
            (Some(cell), _) => ((cell.houses() & self.covers) - base)
                .iter()
                .any(|house| self.cover(base, cover.with(house), left - house.cells(), more - 1)),
        }
    }

    /// Makes the cover whole with houses through the target.
    fn close(&mut self, base: HouseSet, cover: HouseSet) -> bool {
        if cover.len() == self.size {
            return self.found.offer(Proof::Fish(Fish::new(self.digit, self.places, base, cover)));
        }
        let body = self.places & base.cells();
        let through = ((self.target.houses() & self.covers) - base - cover).iter();
        through
            .filter(|house| !(house.cells() & body).is_empty())
            .any(|house| self.close(base, cover.with(house)))
    }
}
