//! Any pieces on any squares.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use bachet_core::internal::Sort;

use crate::board::piece::Step;
use crate::board::size;
use crate::{Error, MAX_SIZE, Piece, Solution, Square, Symmetry};

/// Pieces on a board, at peace or not: a game in progress, or the answer to a related problem.
///
/// Its memory grows with the pieces, not with the board.
///
/// ```
/// use bachet_queens::{Piece, Placement};
///
/// let mut board = Placement::queens(8, ["b4".parse()?, "d5".parse()?])?;
/// assert!(board.conflicts().is_empty());
///
/// board.place("f7".parse()?, Piece::Queen)?;
/// assert_eq!(board.conflicts(), [["d5".parse()?, "f7".parse()?]]);
/// assert_eq!(board.to_string(), "8x8 b4 d5 f7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Text
///
/// [`parse`](str::parse) tells four forms apart, whether they are plain text, CSV, a ruled table,
/// LaTeX or nested brackets. It passes over titles and comments, but refuses to skip text that could
/// be cells; [`read_all`](Self::read_all) skips that too, and says so.
///
/// | Form | Example | Notes |
/// |---|---|---|
/// | Ranks | `2 4 1 3` | One queen a file, from 1, or from 0 if there is a 0; `2413` will do up to size 9 |
/// | Squares | `8x8 b4 Nc3` | A capital before a lower-case square names a [`Piece`]. Without `8x8`, the board is the smallest that holds them all |
/// | Diagram | `. Q .` on each line | The top rank first, with or without labels; also `0` and `1` |
/// | FEN | `1Q2/3Q/Q3/2Q1` | Of any size |
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    size: usize,
    pieces: BTreeMap<Square, Piece>,
}

impl Placement {
    /// An empty board of `size`×`size`.
    ///
    /// ```
    /// use bachet_queens::{Piece, Placement};
    ///
    /// let mut board = Placement::new(8)?;
    /// board.place("b1".parse()?, Piece::Knight)?;
    /// board.place("c3".parse()?, Piece::Rook)?;
    /// assert_eq!(board.conflicts().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `size` is over [`MAX_SIZE`].
    pub fn new(size: usize) -> Result<Self, Error> {
        size::within(size, MAX_SIZE)?;
        Ok(Self { size, pieces: BTreeMap::new() })
    }

    /// A board with a queen on each of `squares`.
    ///
    /// # Errors
    ///
    /// As for [`with_pieces`](Self::with_pieces).
    pub fn queens(size: usize, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        Self::with_pieces(size, squares.into_iter().map(|square| (square, Piece::Queen)))
    }

    /// A board with the given pieces.
    ///
    /// # Errors
    ///
    /// If `size` is over [`MAX_SIZE`], or a square is repeated or off the board.
    pub fn with_pieces(
        size: usize,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Self, Error> {
        let mut placement = Self::new(size)?;
        pieces.into_iter().try_for_each(|(square, piece)| placement.place(square, piece))?;
        Ok(placement)
    }

    /// Wraps the pieces that one of this crate's algorithms has placed.
    pub(crate) fn trusted(size: usize, pieces: impl IntoIterator<Item = (Square, Piece)>) -> Self {
        Self { size, pieces: pieces.into_iter().collect() }
    }

    /// Puts `piece` on an empty square.
    ///
    /// # Errors
    ///
    /// If `square` is taken or off the board.
    pub fn place(&mut self, square: Square, piece: Piece) -> Result<(), Error> {
        if self.pieces.contains_key(&square.on_board(self.size)?) {
            return Err(Error::Repeated { square });
        }
        self.pieces.insert(square, piece);
        Ok(())
    }

    /// Takes the piece on `square` off the board, if there is one.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        self.pieces.remove(&square)
    }

    /// The side of the board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many pieces stand on the board.
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    /// Whether the board has no pieces.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// The piece on `square`, if any.
    pub fn get(&self, square: Square) -> Option<Piece> {
        self.pieces.get(&square).copied()
    }

    /// Each piece with its square, file by file.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (Square, Piece)> + Clone {
        self.pieces.iter().map(|(&square, &piece)| (square, piece))
    }

    /// The occupied squares, file by file.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.pieces.keys().copied()
    }

    pub(crate) fn only_queens(&self) -> Result<(), Error> {
        match self.pieces().find(|&(_, piece)| piece != Piece::Queen) {
            Some((square, piece)) => Err(Error::NotAQueen { square, piece }),
            None => Ok(()),
        }
    }

    /// The image under `symmetry`.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let moved = |(square, piece)| (symmetry.image(square, self.size), piece);
        Self::trusted(self.size, self.pieces().map(moved))
    }

    /// The pairs of pieces of which at least one attacks the other, in order, each pair once.
    ///
    /// As in chess, a piece does not attack through another, so three queens on a line make two
    /// pairs. Pawns are in no pair. For `p` pieces this takes time `p log p`.
    pub fn conflicts(&self) -> Vec<[Square; 2]> {
        let mut pairs = Vec::new();
        let mut pieces: Vec<_> = self.pieces().collect();
        // For each direction, sorting by line brings the pieces that see each other side by side.
        for step in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            pieces.sort_unstable_by_key(|&(square, _)| (line(square, step), square));
            for &[(first, one), (second, other)] in pieces.array_windows() {
                if line(first, step) == line(second, step)
                    && [one, other].iter().any(|piece| piece.slides().contains(&step))
                {
                    pairs.push([first, second]);
                }
            }
        }
        for (square, piece) in pieces {
            let targets = piece.leaps().iter().filter_map(|&step| square.moved(step));
            let hits = targets.filter(|target| self.pieces.contains_key(target));
            pairs.extend(hits.map(|target| [square.min(target), square.max(target)]));
        }
        pairs.retain(|pair| pair.iter().all(|&square| self.get(square) != Some(Piece::Pawn)));
        pairs.arrange();
        pairs.dedup();
        pairs
    }

    /// The pieces that attack `square`, in order, whether or not anything stands there.
    ///
    /// ```
    /// use bachet_queens::Placement;
    ///
    /// let board: Placement = "8x8 a1 Pc3 Nf3".parse()?;
    /// assert_eq!(board.attackers("d4".parse()?), ["f3".parse()?]);
    /// # Ok::<(), bachet_queens::ParseError>(())
    /// ```
    pub fn attackers(&self, square: Square) -> Vec<Square> {
        let mut attackers = Vec::new();
        if square.on_board(self.size).is_err() {
            return attackers;
        }
        let offset = |to: Square| {
            (to.file as isize - square.file as isize, to.rank as isize - square.rank as isize)
        };
        // A sliding piece attacks only if it is the nearest one in its direction.
        let mut nearest = BTreeMap::new();
        for (from, piece) in self.pieces().filter(|&(from, _)| from != square) {
            let (files, ranks) = offset(from);
            if piece.leaps().contains(&(files, ranks)) {
                attackers.push(from);
            }
            if from.in_line_with(square) {
                let direction = (files.signum(), ranks.signum());
                let distance = files.abs().max(ranks.abs());
                let seen = (distance, from, piece);
                let closest = nearest.entry(direction).or_insert(seen);
                *closest = seen.min(*closest);
            }
        }
        for (direction, (_, from, piece)) in nearest {
            if piece.slides().contains(&direction) {
                attackers.push(from);
            }
        }
        attackers.arrange();
        attackers
    }
}

/// A number that squares share exactly when they lie on one line along `step`.
fn line(square: Square, (files, ranks): Step) -> isize {
    square.file as isize * ranks - square.rank as isize * files
}

impl From<&Solution> for Placement {
    fn from(solution: &Solution) -> Self {
        Self::trusted(solution.size(), solution.squares().map(|square| (square, Piece::Queen)))
    }
}

/// Succeeds if the board holds one queen a file, no other piece, and no conflict.
impl TryFrom<&Placement> for Solution {
    type Error = Error;

    fn try_from(placement: &Placement) -> Result<Self, Error> {
        placement.only_queens()?;
        if let Some(&[first, second]) = placement.conflicts().first() {
            return Err(Error::Attack { first, second });
        }
        if placement.len() != placement.size {
            return Err(Error::QueenCount { size: placement.size, queens: placement.len() });
        }
        Ok(Self::trusted(placement.squares().map(|square| square.rank as u32).collect()))
    }
}
