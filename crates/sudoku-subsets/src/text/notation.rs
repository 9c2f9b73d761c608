//! Steps in the notation of the forums.

use core::fmt::{self, Display, Formatter, from_fn};

use crate::proof::{Chain, Fish, Line, Net, Node, Proof, Reason, Support};
use crate::{CellSet, HouseKind, HouseSet, Step};

impl Step {
    /// A chain, a net or a fish as forums write it, and after `=>` what it removes. Other steps have
    /// no notation.
    ///
    /// Chains are in Eureka notation, with `=` for a strong link and `-` for a weak one.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Grid, Techniques};
    ///
    /// let grid: Grid =
    ///     "000100060908000000004087190007902003003000200800706500052840900000000801080001000".parse()?;
    /// let steps = grid.deduce(Techniques::EXPERT).steps;
    /// let first = steps.iter().find_map(|step| step.notation()).unwrap();
    /// assert_eq!(first.to_string(), "(3)r8c2=(3)r1c2-(3)r1c7=(3)r9c7 => r8c8<>3, r9c1<>3");
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn notation(&self) -> Option<impl Display + use<'_>> {
        let proof = self
            .proof()
            .filter(|it| matches!(it, Proof::Chain(_) | Proof::Net(_) | Proof::Fish(_)))?;
        Some(from_fn(move |f| {
            match proof {
                Proof::Chain(chain) => chain.fmt(f),
                Proof::Net(it) => net(f, it),
                Proof::Fish(it) => fish(f, it),
                _ => Ok(()),
            }?;
            for (at, gone) in self.eliminations.iter().enumerate() {
                write!(f, "{}{}<>{}", if at == 0 { " => " } else { ", " }, gone.cell, gone.digit)?;
            }
            Ok(())
        }))
    }
}

/// `r1c2`, `r1c23`, `r12c3`, or `r1c2,r2c3`.
fn cells(cells: CellSet) -> impl Display {
    let [rows, columns] = [HouseKind::Row, HouseKind::Column]
        .map(|kind| cells.iter().map(|it| it.house(kind)).collect::<HouseSet>());
    from_fn(move |f| match rows.len() * columns.len() == cells.len() {
        true => houses(rows | columns).fmt(f),
        false => cells
            .iter()
            .enumerate()
            .try_for_each(|(at, it)| write!(f, "{}{it}", if at == 0 { "" } else { "," })),
    })
}

/// `r14b5`.
fn houses(houses: HouseSet) -> impl Display {
    from_fn(move |f| {
        let mut last = None;
        houses.iter().try_for_each(|house| {
            let is_new = last.replace(house.kind()) != Some(house.kind());
            write!(f, "{}{}", &house.kind().name()[..usize::from(is_new)], house.index() + 1)
        })
    })
}

fn node(Node { digit, cells: own }: Node) -> impl Display {
    from_fn(move |f| write!(f, "({digit}){}", cells(own)))
}

impl Display for Chain {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (at, link) in self.links.iter().enumerate() {
            let (from, to) = (link.from.digit, link.to.digit);
            f.write_str(if at == 0 { "" } else { "-" })?;
            match &link.support {
                Support::Cell => write!(f, "({from}={to}){}", cells(link.from.cells)),
                Support::House(_) => write!(f, "{}={}", node(link.from), node(link.to)),
                Support::Set(set) => write!(
                    f,
                    "({from}={}{to}){}",
                    set.digits().without(from).without(to),
                    cells(set.cells())
                ),
            }?;
        }
        f.write_str(if self.is_loop { "-loop" } else { "" })
    }
}

fn fish(f: &mut Formatter<'_>, &Fish { digit, base, cover, fins, .. }: &Fish) -> fmt::Result {
    write!(f, "({digit}){}\\{}", houses(base), houses(cover))?;
    fins.iter().try_for_each(|fin| write!(f, " f{fin}"))
}

/// Each branch as its statements in order, with those of a deeper assumption in brackets.
fn net(f: &mut Formatter<'_>, net: &Net) -> fmt::Result {
    for (at, &Line { statement, reason, depth }) in net.branches.iter().flatten().enumerate() {
        let before = match (reason, depth) {
            _ if at == 0 => "",
            (Reason::Assumed, 0) => " || ",
            (Reason::Assumed, _) => " [",
            (Reason::Refuted, _) => "] ",
            _ => " ",
        };
        let sign = if statement.is_true { "=" } else { "<>" };
        write!(f, "{before}{}{sign}{}", statement.candidate.cell, statement.candidate.digit)?;
    }
    Ok(())
}
