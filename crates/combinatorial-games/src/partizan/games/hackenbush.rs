//! Red-blue-green Hackenbush.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::named_enum;

use crate::grounded::{Walk, after_cut};
use crate::partizan::{Dyadic, Game, MAX_EDGES, Side, Value};
use crate::{Error, Nimber};

/// Hackenbush: cut an edge of your colour in a [`Drawing`], and whatever loses the ground falls.
///
/// Green drawings, and trees of blue and red, have their values by formula. The rest are searched.
///
/// ```
/// use bachet_combinatorial_games::Budget;
/// use bachet_combinatorial_games::partizan::Colour::{Blue, Red};
/// use bachet_combinatorial_games::partizan::{Drawing, Hackenbush, Solver, Store};
///
/// let stalk = Drawing::new([(0, 1, Blue), (1, 2, Red), (2, 3, Blue)])?;
/// let value = Solver::new(Hackenbush).value(&mut Store::new(), &stalk, &Budget::unlimited())?;
/// assert_eq!(value.as_number(), Some("3/4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hackenbush;

named_enum! {
    /// Who may cut an edge.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Colour {
        /// Left may.
        Blue = "blue" | "b",
        /// Right may.
        Red = "red" | "r",
        /// Either may.
        Green = "green" | "g",
    }
    impl parsed, stored;
}

/// Coloured edges that stand on the ground. Each joins two numbered vertices, and the ground is 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Drawing(Vec<Edge>);

type Edge = (u32, u32, Colour);

const fn ends(&(from, to, _): &Edge) -> [u32; 2] {
    [from, to]
}

impl Drawing {
    /// The drawing with these edges. Loops, and several edges between two vertices, are allowed.
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_EDGES`], or an edge is not joined to the ground.
    pub fn new(edges: impl IntoIterator<Item = (u32, u32, Colour)>) -> Result<Self, Error> {
        let drawing = Self(edges.into_iter().take(MAX_EDGES + 1).collect());
        if drawing.0.len() > MAX_EDGES {
            return Err(Error::TooManyEdges);
        }
        match drawing.walk().ends.iter().position(Option::is_none) {
            Some(edge) => Err(Error::FloatingEdge { edge }),
            None => Ok(drawing),
        }
    }

    /// The two ends and the colour of each edge.
    pub fn edges(&self) -> &[(u32, u32, Colour)] {
        &self.0
    }

    pub(crate) fn walk(&self) -> Walk {
        Walk::new(self.0.iter().map(ends))
    }

    /// The value of a tree of blue and red. Branches add; and x on a blue edge is (x + n)/2ⁿ⁻¹, for
    /// the least n from 1 that makes x + n more than 1.
    fn tree_value(&self) -> Option<Dyadic> {
        let walk = self.walk();
        let mut values = vec![Dyadic::ZERO; walk.vertices.len()];
        (values.len() == self.0.len() + 1).then_some(())?;
        for (place, vertex) in walk.vertices.iter().enumerate().skip(1).rev() {
            let sign = match self.0[vertex.edge?].2 {
                Colour::Blue => |x: Dyadic| x,
                Colour::Red => |x: Dyadic| -x,
                Colour::Green => return None,
            };
            let (mut raised, mut halvings) = (sign(values[place]).checked_add(Dyadic::ONE)?, 0);
            while raised <= Dyadic::ONE {
                (raised, halvings) = (raised.checked_add(Dyadic::ONE)?, halvings + 1);
            }
            let value = (0..halvings).try_fold(raised, |value, _| value.half().ok())?;
            values[vertex.parent] = values[vertex.parent].checked_add(sign(value))?;
        }
        Some(values[0])
    }
}

impl Game for Hackenbush {
    type Position = Drawing;

    fn options(&self, Drawing(edges): &Drawing, side: Side) -> impl IntoIterator<Item = Drawing> {
        let theirs = if side == Side::Left { Colour::Red } else { Colour::Blue };
        let cuts = (0..edges.len()).filter(move |&edge| edges[edge].2 != theirs);
        cuts.map(|edge| Drawing(after_cut(edges, edge, ends)))
    }

    fn components(&self, drawing: &Drawing) -> Vec<Drawing> {
        let part =
            |edges: Vec<usize>| Drawing(edges.into_iter().map(|edge| drawing.0[edge]).collect());
        drawing.walk().parts().into_iter().map(part).collect()
    }

    fn known_value(&self, drawing: &Drawing) -> Option<Value> {
        let (is_all, count) =
            (|colour| drawing.0.iter().all(|edge| edge.2 == colour), drawing.0.len() as i32);
        if is_all(Colour::Green) {
            Some(Nimber(drawing.walk().green_value()).into())
        } else if is_all(Colour::Blue) || is_all(Colour::Red) {
            Some(if is_all(Colour::Blue) { count } else { -count }.into())
        } else {
            drawing.tree_value().map(Value::from)
        }
    }
}
