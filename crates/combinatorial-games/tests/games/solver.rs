//! Games that users describe.

use std::collections::HashMap;

use bachet_combinatorial_games::Convention::{Misere, Normal};
use bachet_combinatorial_games::*;
use proptest::prelude::*;

use crate::{antidiagonals, published, seeded};

const PATIENT: Budget = Budget::unlimited();

/// A game given by the options of each position.
#[derive(Clone, Debug)]
struct Board(Vec<Vec<usize>>);

impl Game for Board {
    type Position = usize;

    fn options(&self, &position: &usize) -> impl IntoIterator<Item = usize> {
        self.0[position].iter().copied()
    }
}

impl Board {
    /// Positions 0, 1 and 2 are Nim heaps, and the others lead to earlier positions at random.
    fn acyclic() -> impl Strategy<Value = Self> {
        prop::collection::vec(any::<u16>(), 7).prop_map(|masks| {
            let options = |(position, mask): (usize, u16)| {
                (0..position).filter(|option| mask >> option & 1 == 1).collect()
            };
            Self((0..).zip([0, 1, 3].into_iter().chain(masks)).map(options).collect())
        })
    }

    /// The Grundy value of a sum from its definition, where a position with no move has `terminal`.
    fn plain_value(
        &self,
        mut sum: Vec<usize>,
        terminal: u64,
        memo: &mut HashMap<Vec<usize>, u64>,
    ) -> u64 {
        sum.sort_unstable();
        if let Some(&value) = memo.get(&sum) {
            return value;
        }
        let options: Vec<u64> = (self.moves(&sum).into_iter())
            .map(|played| self.plain_value(after(&sum, played), terminal, memo))
            .collect();
        let mex = (0..).find(|value| !options.contains(value)).unwrap();
        *memo.entry(sum).or_insert(if options.is_empty() { terminal } else { mex })
    }

    fn moves(&self, sum: &[usize]) -> Vec<(usize, usize)> {
        (0..sum.len())
            .flat_map(|part| self.0[sum[part]].iter().map(move |&to| (part, to)))
            .collect()
    }
}

fn after(sum: &[usize], (part, to): (usize, usize)) -> Vec<usize> {
    [&sum[..part], &[to], &sum[part + 1..]].concat()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn sums_are_minimax(board in Board::acyclic(), sum in prop::collection::vec(0..10usize, 0..4)) {
        let mut solver = Solver::new(&board);
        for (convention, terminal) in [(Normal, 0), (Misere, 1)] {
            let loses = board.plain_value(vec![9], terminal, &mut HashMap::new()) == 0;
            prop_assert_eq!(solver.verdict(&9, convention, &PATIENT)?? == Verdict::Loss, loses);
        }
        for (convention, terminal) in [(Normal, 0), (Misere, 1)] {
            let mut memo = HashMap::new();
            let mut loses = |sum| board.plain_value(sum, terminal, &mut memo) == 0;
            let mut winning = board.moves(&sum);
            winning.retain(|&played| loses(after(&sum, played)));
            let solution = solver.solve_sum(&sum, convention, &PATIENT)??;
            prop_assert_eq!(solution.winning_moves, winning);
            prop_assert_eq!(solution.verdict == Verdict::Loss, loses(sum.clone()));
            let value = board.plain_value(sum.clone(), 0, &mut HashMap::new());
            prop_assert_eq!(solution.value.0, value);
        }
    }

    #[test]
    fn a_genus_follows_its_definition(board in Board::acyclic()) {
        let genus = Solver::new(&board).genus(&9, &PATIENT)??;
        let mut memo = HashMap::new();
        for heaps in 0..7 {
            let sum = [vec![9], vec![2; heaps]].concat();
            prop_assert_eq!(genus.exponent(heaps).0, board.plain_value(sum, 1, &mut memo));
        }
    }
}

#[derive(Debug)]
struct Wythoff;

impl Game for Wythoff {
    type Position = (u64, u64);

    fn options(&self, &(x, y): &(u64, u64)) -> impl IntoIterator<Item = (u64, u64)> {
        let steps = (1..=x.max(y)).flat_map(|step| [(step, 0), (0, step), (step, step)]);
        steps.filter_map(move |(dx, dy)| x.checked_sub(dx).zip(y.checked_sub(dy)))
    }
}

#[test]
fn wythoffs_game_has_its_published_values() {
    let mut solver = Solver::new(Wythoff);
    for (queen, &value) in antidiagonals().zip(published::WYTHOFF) {
        assert_eq!(solver.value(&queen, &PATIENT), Ok(Ok(Nimber(value))));
    }
    for (gap, &upper) in (1..).zip(&published::WYTHOFF_UPPER[..30]) {
        assert_eq!(solver.verdict(&(upper - gap, upper), Normal, &PATIENT), Ok(Ok(Verdict::Loss)));
    }
}

#[test]
fn a_sum_of_three_games_is_won_in_the_right_one() {
    use Summand::{Left, Right};

    let mut solver = Solver::new(Sum(Wythoff, Sum(Rules::kayles(), Rules::nim())));
    let parts = [Left((1, 0)), Right(Left(vec![5])), Right(Right(vec![2]))];
    let solution = solver.solve_sum(&parts, Normal, &PATIENT).unwrap().unwrap();
    assert_eq!(solution.value, Nimber(1 ^ 4 ^ 2));
    let in_kayles = [vec![3], vec![2, 1]].map(|heaps| (1, Right(Left(heaps))));
    assert_eq!(solution.winning_moves, in_kayles);
}

#[test]
fn a_long_game_needs_no_call_stack() {
    /// A corridor that ends in a wild game, so that misère play must be searched all the way.
    struct Corridor;

    impl Game for Corridor {
        type Position = usize;

        fn options(&self, &position: &usize) -> impl IntoIterator<Item = usize> {
            match position {
                0..=3 => (0..position).collect(),
                4 => vec![2],
                5 => vec![0, 4],
                6 => vec![1, 5, 3, 4],
                _ => vec![position - 1],
            }
        }
    }

    let work = || {
        let mut solver = Solver::new(Corridor);
        let far = solver.verdict(&50_010, Misere, &PATIENT).unwrap().unwrap();
        assert_eq!(Ok(Ok(far)), solver.verdict(&10, Misere, &PATIENT));
        assert_eq!(solver.genus(&50_010, &PATIENT), solver.genus(&10, &PATIENT));
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_cycle_is_reported_and_leaves_the_solver_usable() {
    let mut solver =
        Solver::new(Board(vec![vec![], vec![0, 2], vec![3], vec![1], vec![1], vec![0]]));
    for _ in 0..2 {
        assert_eq!(solver.verdict(&4, Misere, &PATIENT).unwrap_err().positions(), [1, 2, 3]);
    }
    assert_eq!(solver.value(&5, &PATIENT), Ok(Ok(Nimber(1))));
}

#[test]
fn a_verdict_stops_at_the_first_winning_move() {
    /// From 2 there are endless moves, of which the first two end the game in each way.
    struct Fan;

    impl Game for Fan {
        type Position = u64;

        fn options(&self, &position: &u64) -> impl IntoIterator<Item = u64> {
            (0..if position < 2 { position } else { u64::MAX }).filter(move |&to| to != position)
        }
    }

    for convention in [Normal, Misere] {
        assert_eq!(
            Solver::new(Fan).verdict(&2, convention, &Budget::steps(200)),
            Ok(Ok(Verdict::Win))
        );
    }
}

#[test]
fn a_value_reports_a_cycle_that_a_verdict_need_not_meet() {
    let mut solver = Solver::new(Board(vec![vec![], vec![0, 2], vec![3], vec![2]]));
    assert_eq!(solver.verdict(&1, Normal, &PATIENT), Ok(Ok(Verdict::Win)));
    assert_eq!(solver.value(&1, &PATIENT).unwrap_err().positions(), [2, 3]);
    assert_eq!(solver.verdict(&3, Normal, &PATIENT).unwrap_err().positions(), [3, 2]);
}

#[test]
fn a_budget_or_a_token_stops_an_endless_exploration() {
    let mut solver = Solver::new(Rules::nim());
    assert_eq!(solver.value(&vec![u64::MAX], &Budget::steps(1000)), Ok(Err(Stopped::OutOfBudget)));
    let token = CancelToken::new();
    token.cancel();
    let cancelled = Budget::unlimited().cancelled_by(&token);
    assert_eq!(solver.value(&vec![u64::MAX], &cancelled), Ok(Err(Stopped::Cancelled)));
    assert_eq!(solver.value(&vec![5, 3], &PATIENT), Ok(Ok(Nimber(6))));
}
