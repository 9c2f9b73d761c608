//! Checks a step from its proof alone, with none of the library's reasoning.
//!
//! A proof names some cells and houses that must each take a candidate. The checker holds them against
//! the grid, and then tries every way to fill them beside the candidate that is to go.

use bachet_sudoku_subsets::proof::{
    AlmostLockedSet, Escape, Line, Net, Node, Proof, Reason, Statement, Support,
};
use bachet_sudoku_subsets::{Candidate, Cell, CellSet, Digit, Grid, House, HouseKind, Step};

/// Candidates of which one must be true.
type Choice = Vec<Candidate>;

fn clash(a: Candidate, b: Candidate) -> bool {
    let in_house = [HouseKind::Row, HouseKind::Column, HouseKind::Box]
        .iter()
        .any(|&it| a.cell.house(it) == b.cell.house(it));
    a != b && (a.cell == b.cell || a.digit == b.digit && in_house)
}

fn in_cell(grid: &Grid, cell: Cell) -> Choice {
    grid.candidates(cell)
        .iter()
        .chain(grid.digit(cell))
        .map(|digit| Candidate { cell, digit })
        .collect()
}

fn in_house(grid: &Grid, house: House, digit: Digit) -> Choice {
    house
        .cells()
        .iter()
        .flat_map(|cell| in_cell(grid, cell))
        .filter(|it| it.digit == digit)
        .collect()
}

fn in_set(grid: &Grid, set: &AlmostLockedSet) -> Vec<Choice> {
    assert!(Digit::all().all(|it| set.places(it) == set.cells() & grid.cells_with_candidate(it)));
    assert_eq!(set.digits().len(), set.cells().len() + 1);
    set.cells().iter().map(|cell| in_cell(grid, cell)).collect()
}

/// Whether a candidate can be taken from each choice, beside `taken`, in a way that `is_allowed`.
fn can_fill(
    choices: &[Choice],
    taken: &mut Vec<Candidate>,
    is_allowed: &dyn Fn(&[Candidate]) -> bool,
) -> bool {
    let open = choices.iter().filter(|choice| !choice.iter().any(|it| taken.contains(it)));
    let left = open.map(|choice| {
        Vec::from_iter(choice.iter().filter(|&&a| !taken.iter().any(|&b| clash(a, b))))
    });
    let Some(fewest) = left.min_by_key(Vec::len) else { return is_allowed(taken) };
    fewest.into_iter().any(|&candidate| {
        taken.push(candidate);
        let fits = can_fill(choices, taken, is_allowed);
        taken.pop();
        fits
    })
}

fn is_proper(grid: &Grid) -> bool {
    let mut givens = grid.clone();
    givens.restart();
    givens.count_solutions(2) == 1
}

/// Panics unless the proof of `step` shows each of its eliminations in `grid`.
pub(crate) fn check(grid: &Grid, step: &Step) {
    let (cells, marks) = (
        |cells: CellSet| Vec::from_iter(cells.iter().map(|it| in_cell(grid, it))),
        |it: &Node| Vec::from_iter(it.cells.iter().map(|cell| Candidate { cell, digit: it.digit })),
    );
    let mut deadly = None;
    let choices: Vec<Choice> = match step.proof().expect("it has a proof") {
        Proof::Fish(fish) => {
            assert_eq!(
                fish.body | fish.fins,
                fish.base.cells() & grid.cells_with_candidate(fish.digit)
            );
            assert!(fish.base.len() == fish.cover.len() && fish.body.is_subset(fish.cover.cells()));
            fish.base.iter().map(|house| in_house(grid, house, fish.digit)).collect()
        }
        Proof::Template(template) => {
            House::all().map(|house| in_house(grid, house, template.digit)).collect()
        }
        Proof::Chain(chain) => {
            let next =
                chain.links.iter().skip(1).chain(chain.links.first().filter(|_| chain.is_loop));
            for (link, next) in chain.links.iter().zip(next) {
                assert!(
                    marks(&link.to).iter().all(|&a| marks(&next.from).iter().all(|&b| clash(a, b))),
                    "{step}"
                );
            }
            let choices = chain.links.iter().flat_map(|link| {
                let choice = match &link.support {
                    Support::Cell => in_cell(grid, link.from.cells.first().unwrap()),
                    Support::House(house) => in_house(grid, *house, link.from.digit),
                    Support::Set(set) => return in_set(grid, set),
                    other => panic!("{other:?}"),
                };
                assert!(
                    choice
                        .iter()
                        .all(|it| marks(&link.from).contains(it) || marks(&link.to).contains(it)),
                    "{step}"
                );
                Vec::from([choice])
            });
            choices.collect()
        }
        Proof::Colouring(colouring) => {
            let link = |&[a, b]: &[Cell; 2]| {
                let mut choices =
                    (a.houses() & b.houses()).iter().map(|it| in_house(grid, it, colouring.digit));
                choices.find(|choice| choice.len() == 2).expect("the link is strong")
            };
            colouring.links.iter().map(link).collect()
        }
        Proof::SueDeCoq(it) => cells(it.crossing | it.line_cells | it.block_cells),
        Proof::DeathBlossom(it) => it
            .petals
            .iter()
            .flat_map(|it| in_set(grid, &it.set))
            .chain([in_cell(grid, it.stem)])
            .collect(),
        Proof::Rectangle(it) => {
            let houses = it.corners.iter().flat_map(|cell| cell.houses());
            assert!(houses.clone().all(|house| (house.cells() & it.corners).len() == 2));
            assert!(is_proper(grid) && (it.corners & grid.givens()).is_empty());
            deadly = Some((it.corners, it.digits));
            let more = match it.escape {
                Escape::Subset { cells: others, .. } => cells(others),
                Escape::Confined(digit) | Escape::Diagonal(digit) | Escape::Hidden(digit) => {
                    houses.map(|house| in_house(grid, house, digit)).collect()
                }
                _ => Vec::new(),
            };
            [cells(it.corners), more].concat()
        }
        Proof::Grave(grave) => {
            let units = cells(grid.open_cells()).into_iter().chain(
                House::all()
                    .flat_map(|house| Digit::all().map(move |it| in_house(grid, house, it))),
            );
            let mut open = units.filter(|unit| unit.iter().all(|it| grid.digit(it.cell).is_none()));
            assert!(
                is_proper(grid)
                    && open.all(|unit| unit.iter().filter(|&&it| it != grave.extra).count() == 2)
            );
            Vec::from([Vec::from([grave.extra])])
        }
        Proof::Net(net) => {
            check_net(grid, net);
            let Statement { candidate, is_true, .. } = net.conclusion;
            if !is_true {
                return assert_eq!(step.eliminations(), [candidate]);
            }
            Vec::from([Vec::from([candidate])])
        }
        other => panic!("{other:?}"),
    };
    let is_allowed = |taken: &[Candidate]| {
        deadly.is_none_or(|(corners, digits)| {
            taken.iter().any(|it| corners.contains(it.cell) && !digits.contains(it.digit))
        })
    };
    assert!(!step.eliminations().is_empty());
    for &gone in step.eliminations() {
        assert!(grid.candidates(gone.cell).contains(gone.digit));
        assert!(
            !can_fill(&choices, &mut Vec::from([gone]), &is_allowed),
            "{gone} may stay: {step}\n{grid:?}"
        );
    }
}

type Known = Vec<(Candidate, bool)>;

fn known(line: &Line) -> (Candidate, bool) {
    (line.statement.candidate, line.statement.is_true)
}

fn is_absurd(lines: &Known) -> bool {
    lines.iter().any(|&(candidate, is_true)| lines.contains(&(candidate, !is_true)))
}

fn check_net(grid: &Grid, net: &Net) {
    let conclusion = (net.conclusion.candidate, net.conclusion.is_true);
    let assumed = Vec::from_iter(net.branches.iter().map(|branch| known(&branch[0])));
    let (first, _) = assumed[0];
    let units = first
        .cell
        .houses()
        .iter()
        .map(|it| in_house(grid, it, first.digit))
        .chain([in_cell(grid, first.cell)]);
    let mut cases = units.map(|unit| Vec::from_iter(unit.into_iter().map(|it| (it, true))));
    assert!(
        assumed == [(conclusion.0, !conclusion.1)]
            || is_absurd(&assumed)
            || cases.any(|it| it == assumed)
    );
    for branch in &net.branches {
        let (mut lines, mut starts) = (Known::new(), Vec::new());
        for line in branch {
            let (candidate, is_true) = known(line);
            let is_last = |unit: Choice| {
                is_true && unit.iter().all(|&it| it == candidate || lines.contains(&(it, false)))
            };
            match line.reason {
                Reason::Assumed => starts.push(lines.len()),
                Reason::ExcludedBy(other) => {
                    assert!(!is_true && clash(other, candidate) && lines.contains(&(other, true)));
                }
                Reason::LastInCell => assert!(is_last(in_cell(grid, candidate.cell))),
                Reason::LastInHouse(house) => {
                    assert!(is_last(in_house(grid, house, candidate.digit)));
                }
                Reason::Refuted => {
                    let start = starts.pop().unwrap();
                    assert!(is_absurd(&lines) && lines[start] == (candidate, !is_true));
                    lines.truncate(start);
                }
                other => panic!("{other:?}"),
            }
            assert_eq!(starts.len(), usize::from(line.depth) + 1);
            lines.push((candidate, is_true));
        }
        assert!(starts == [0] && (is_absurd(&lines) || lines.contains(&conclusion)));
    }
}
