//! One deduction, as data.

use alloc::boxed::Box;
use alloc::sync::Arc;

use bachet_core::internal::Sort;
use smallvec::SmallVec;

use super::basic::Basic;
use super::technique::Pattern;
use crate::board::geometry::Geometry;
use crate::board::grid::on_board;
use crate::board::state::Board;
use crate::proof::Proof;
use crate::proof::argument::Outline;
use crate::{Candidate, CellSet, DigitSet, Error, Grid, House, HouseSet, Rules, Subset, Technique};

/// One deduction. It reads as a sentence, and [`reveal`](Self::reveal) gives it away in stages.
///
/// ```
/// use bachet_sudoku_subsets::{Grid, Technique};
///
/// let mut grid: Grid =
///     "139005608720090010400001090001600900003008001070002030084000179002007000007009254".parse()?;
/// let triple = grid
///     .steps(Technique::NakedTriple.into())
///     .find(|step| step.digits().to_string() == "368")
///     .expect("row 8 has one");
/// assert_eq!(triple.cells().len(), 3);
/// assert_eq!(triple.eliminations().len(), 8);
/// println!("{triple}");
/// grid.apply(&triple)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    rules: Rules,
    body: Body,
}

/// Most steps are singles, which are kept small so that a path is quick to write down.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Body {
    /// The house is that of a hidden single.
    Single(Candidate, Option<House>),
    Pattern(Arc<Detail>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Detail {
    pattern: Basic<CellSet>,
    eliminations: Eliminations,
    proof: Option<Box<Proof>>,
}

pub(crate) type Eliminations = SmallVec<[Candidate; 8]>;

impl Step {
    /// The technique.
    pub fn technique(&self) -> Technique {
        match &self.body {
            Body::Single(_, None) => Technique::NakedSingle,
            Body::Single(_, Some(_)) => Technique::HiddenSingle,
            Body::Pattern(detail) => detail.pattern.technique,
        }
    }

    /// The rules of the grid that it was found in.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where the pattern is: every house that a naked single or subset lies in; the house in which
    /// digits are hidden or locked; the base of a fish; for other steps, where to start looking.
    pub fn houses(&self) -> HouseSet {
        match &self.body {
            Body::Single(placement, None) => self.rules.houses_of(placement.cell),
            Body::Single(_, Some(house)) => (*house).into(),
            Body::Pattern(detail) => detail.pattern.houses,
        }
    }

    /// The houses that locked candidates or a fish clear of their digit. Other steps have none.
    pub fn cover(&self) -> HouseSet {
        self.detail().map_or(HouseSet::EMPTY, |detail| detail.pattern.cover)
    }

    /// The cells that make the pattern.
    pub fn cells(&self) -> CellSet {
        match &self.body {
            Body::Single(placement, _) => placement.cell.into(),
            Body::Pattern(detail) => detail.pattern.cells,
        }
    }

    /// The digits that make the pattern.
    pub fn digits(&self) -> DigitSet {
        match &self.body {
            Body::Single(placement, _) => placement.digit.into(),
            Body::Pattern(detail) => detail.pattern.digits,
        }
    }

    /// The digit that a single places, or a last cell, or the rule of 45.
    pub fn placement(&self) -> Option<Candidate> {
        match &self.body {
            Body::Single(placement, _) => Some(*placement),
            Body::Pattern(detail) => detail.pattern.placement(),
        }
    }

    /// The candidates that go, by cell and then by digit. A step that places a digit lists none: that
    /// strikes it from the cell's peers.
    pub fn eliminations(&self) -> &[Candidate] {
        self.detail().map_or(&[], |detail| &detail.eliminations)
    }

    /// The fins, links, sets or branches that show the step to hold. A [basic](crate::Techniques::BASIC)
    /// step has none, since its houses, cover, cells and digits say it all.
    ///
    /// ```
    /// use bachet_sudoku_subsets::proof::Proof;
    /// use bachet_sudoku_subsets::{Budget, Generator, Technique, Techniques};
    ///
    /// let puzzle = Generator::new().needing(Technique::Skyscraper).run(&Budget::unlimited())?;
    /// let steps = puzzle.deduce(Techniques::EXPERT).steps;
    /// let step = steps.iter().find(|step| step.technique() == Technique::Skyscraper).unwrap();
    /// assert!(matches!(step.proof(), Some(Proof::Chain(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proof(&self) -> Option<&Proof> {
        self.detail()?.proof.as_deref()
    }

    /// A single, pair, triple or quad as a [`Subset`] of each of its [`houses`](Self::houses). Other
    /// steps give none.
    pub fn subsets(&self) -> impl Iterator<Item = Subset> + use<> {
        let pattern = self.technique().pattern();
        let alphabet = self.rules.alphabet();
        let cells = self.cells();
        let digits = self.digits();
        self.houses().iter().filter_map(move |house| match pattern {
            Pattern::Subset(kind, _) => Some(Subset { kind, house, cells, digits, alphabet }),
            Pattern::Pointing | Pattern::Claiming | Pattern::Fish(_) | Pattern::Proved => None,
        })
    }

    /// A single, which is hidden if it has a house.
    #[inline]
    pub(crate) const fn placing(rules: Rules, placement: Candidate, house: Option<House>) -> Self {
        Self { rules, body: Body::Single(placement, house) }
    }

    #[inline]
    pub(crate) fn removing(
        rules: Rules,
        pattern: Basic<CellSet>,
        eliminations: Eliminations,
        proof: Option<Proof>,
    ) -> Self {
        let detail = Detail { pattern, eliminations, proof: proof.map(Box::new) };
        Self { rules, body: Body::Pattern(Arc::new(detail)) }
    }

    /// The step that was `found` on `board`.
    #[inline]
    pub(crate) fn basic<G: Geometry + Into<Rules>>(
        board: &Board<G>,
        found: &Basic<G::Cells>,
    ) -> Self {
        let rules = board.geometry.clone().into();
        let Basic { technique, houses, cover, cells, digits } = *found;
        if let Some(placement) = found.placement() {
            let house = if technique == Technique::HiddenSingle { houses.first() } else { None };
            return Self::placing(rules, placement, house);
        }
        let (cleared, lost) = found.reach(&board.geometry);
        let mut eliminations = Eliminations::new();
        board.candidates_among(cleared, lost).for_each(|candidate| eliminations.push(candidate));
        Self::removing(
            rules,
            Basic { technique, houses, cover, cells: cells.into(), digits },
            eliminations,
            None,
        )
    }

    /// The step that `proof` makes, if it has the shape of `technique` and does anything. Given some
    /// cells and digits, `add` adds those of their candidates that the grid has.
    pub(crate) fn proved(
        rules: &Rules,
        technique: Technique,
        proof: Proof,
        mut add: impl FnMut(CellSet, DigitSet, &mut Eliminations),
    ) -> Option<Self> {
        let argument = proof.argument();
        if !argument.is_a(technique, rules) {
            return None;
        }
        let mut eliminations = Eliminations::new();
        if !technique.places_a_digit() {
            argument.rule_out(rules, &mut |cells, digits| add(cells, digits, &mut eliminations));
            if eliminations.is_empty() {
                return None;
            }
        }
        eliminations.arrange();
        eliminations.dedup();
        let Outline { houses, cover, cells, digits } = argument.outline(rules);
        let pattern = Basic { technique, houses, cover, cells, digits };
        Some(Self::removing(rules.clone(), pattern, eliminations, Some(proof)))
    }

    /// The same with the candidates of `board`.
    pub(crate) fn proved_on<G: Geometry + Into<Rules>>(
        board: &Board<G>,
        technique: Technique,
        proof: Proof,
    ) -> Option<Self> {
        let rules = board.geometry.clone().into();
        Self::proved(&rules, technique, proof, |cells, digits, eliminations| {
            let candidates = board.candidates_among(cells.into(), digits);
            candidates.for_each(|candidate| eliminations.push(candidate));
        })
    }

    fn detail(&self) -> Option<&Detail> {
        if let Body::Pattern(detail) = &self.body { Some(detail) } else { None }
    }

    /// Takes the step on a board with its rules.
    #[inline]
    pub(crate) fn take(&self, board: &mut Board<impl Geometry>) {
        if let Some(placement) = self.placement() {
            board.fill(placement);
        }
        self.eliminations().iter().for_each(|gone| board.eliminate(gone.cell, gone.digit));
    }
}

impl Grid {
    /// Takes a step. Taking it again changes nothing.
    ///
    /// # Errors
    ///
    /// [`Error::ForeignStep`] if it places a digit that this grid has ruled out of the cell, and
    /// [`Error::OtherRules`] if it was found under other rules.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        if !step.rules.has_houses_of(self.rules()) {
            return Err(Error::OtherRules);
        }
        match step.placement() {
            Some(placement) if !self.options(placement.cell).contains(placement.digit) => {
                Err(Error::ForeignStep { placement })
            }
            _ => {
                on_board!(&mut self.0, |board| step.take(board));
                Ok(())
            }
        }
    }
}
