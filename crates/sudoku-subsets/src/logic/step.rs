//! One deduction, as data.

use alloc::sync::Arc;

use smallvec::SmallVec;

use crate::logic::technique::Pattern;
use crate::proof::{Outline, Proof, Reach};
use crate::{Candidate, CellSet, Digit, DigitSet, Error, Grid, House, HouseSet, Subset, Technique};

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
    pub(crate) technique: Technique,
    pub(crate) houses: HouseSet,
    pub(crate) cover: HouseSet,
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
    pub(crate) placement: Option<Candidate>,
    pub(crate) eliminations: SmallVec<[Candidate; 8]>,
    pub(crate) proof: Option<Arc<Proof>>,
}

impl Step {
    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// Where the pattern is: every house that a naked single or subset lies in; the house in which
    /// digits are hidden or locked; the base of a fish; for other steps, where to start looking.
    pub fn houses(&self) -> HouseSet {
        self.houses
    }

    /// The houses that locked candidates or a fish clear of their digit. Other steps have none.
    pub fn cover(&self) -> HouseSet {
        self.cover
    }

    /// The cells that make the pattern.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The digits that make the pattern.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The digit that a single places.
    pub fn placement(&self) -> Option<Candidate> {
        self.placement
    }

    /// The candidates that go, by cell and then by digit. A single lists none: placing its digit
    /// strikes it from the cell's peers.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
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
        self.proof.as_deref()
    }

    /// A single, pair, triple or quad as a [`Subset`] of each of its [`houses`](Self::houses). Other
    /// steps give none.
    pub fn subsets(&self) -> impl Iterator<Item = Subset> + use<> {
        let Self { technique, houses, cells, digits, .. } = *self;
        houses.iter().filter_map(move |house| match technique.pattern() {
            Pattern::Subset(kind, _) => Some(Subset { kind, house, cells, digits }),
            Pattern::Pointing | Pattern::Claiming | Pattern::Fish(_) | Pattern::Proved => None,
        })
    }

    #[inline]
    pub(crate) fn placing(technique: Technique, houses: HouseSet, placement: Candidate) -> Self {
        let (cells, digits) = (placement.cell.into(), placement.digit.into());
        Self { placement: Some(placement), ..Self::pattern(technique, houses, cells, digits) }
    }

    pub(crate) fn naked(
        grid: &Grid,
        technique: Technique,
        cells: CellSet,
        digits: DigitSet,
    ) -> Self {
        let houses = cells.shared_houses();
        Self::pattern(technique, houses, cells, digits).eliminating(grid)
    }

    pub(crate) fn hidden(
        grid: &Grid,
        technique: Technique,
        house: House,
        cells: CellSet,
        digits: DigitSet,
    ) -> Self {
        Self::pattern(technique, house.into(), cells, digits).eliminating(grid)
    }

    /// The step in which `digit`'s places in `base` all lie in as many `cover` houses.
    pub(crate) fn covering(
        grid: &Grid,
        technique: Technique,
        digit: Digit,
        base: HouseSet,
        cover: HouseSet,
    ) -> Self {
        let cells = grid.cells_with_candidate(digit) & base.cells();
        Self { cover, ..Self::pattern(technique, base, cells, digit.into()) }.eliminating(grid)
    }

    /// The step that `proof` makes, if it has the shape of `technique` and removes any of `candidates`.
    pub(crate) fn proved(technique: Technique, proof: Proof, candidates: Reach) -> Option<Self> {
        let argument = Some(proof.argument()).filter(|it| it.is_a(technique))?;
        let eliminations: SmallVec<_> = (argument.reach() & candidates).iter().collect();
        let Outline { houses, cover, cells, digits } =
            (!eliminations.is_empty()).then(|| argument.outline())?;
        let proof = Some(Arc::new(proof));
        Some(Self { technique, houses, cover, cells, digits, placement: None, eliminations, proof })
    }

    #[inline]
    fn pattern(technique: Technique, houses: HouseSet, cells: CellSet, digits: DigitSet) -> Self {
        let (cover, eliminations) = (HouseSet::EMPTY, SmallVec::new());
        Self { technique, houses, cover, cells, digits, placement: None, eliminations, proof: None }
    }

    fn eliminating(mut self, grid: &Grid) -> Self {
        let (cells, digits) = self.reach();
        for candidate in grid.candidates_among(cells, digits) {
            self.eliminations.push(candidate);
        }
        self
    }

    /// The cells that a basic pattern clears, and of which digits.
    pub(crate) fn reach(&self) -> (CellSet, DigitSet) {
        match self.technique.pattern() {
            Pattern::Subset(kind, _) => kind.reach(self.houses, self.cells, self.digits),
            Pattern::Pointing | Pattern::Claiming | Pattern::Fish(_) => {
                (self.cover.cells() - self.houses.cells(), self.digits)
            }
            Pattern::Proved => (CellSet::EMPTY, DigitSet::EMPTY),
        }
    }
}

impl Grid {
    /// Takes a step. Taking it again changes nothing.
    ///
    /// # Errors
    ///
    /// [`Error::ForeignStep`] if it places a digit that this grid has ruled out of the cell.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        match step.placement {
            Some(placement) if !self.options(placement.cell).contains(placement.digit) => {
                Err(Error::ForeignStep { placement })
            }
            _ => {
                self.take(step);
                Ok(())
            }
        }
    }

    /// Takes a step that was found in this grid.
    pub(crate) fn take(&mut self, step: &Step) {
        if let Some(placement) = step.placement {
            self.fill(placement);
        }
        for &Candidate { cell, digit } in &step.eliminations {
            self.eliminate(cell, digit);
        }
    }

    /// The candidates of `cells` that are among `digits`.
    pub(crate) fn candidates_among(
        &self,
        cells: CellSet,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        let marked =
            digits.iter().fold(CellSet::EMPTY, |all, digit| all | self.cells_with_candidate(digit));
        (cells & marked).iter().flat_map(move |cell| {
            (self.options(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    }
}
