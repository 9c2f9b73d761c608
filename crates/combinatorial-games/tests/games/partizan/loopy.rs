//! Loopy games, against play on their graphs.

use std::cmp::Ordering;

use bachet_combinatorial_games::partizan::Side::{Left, Right};
use bachet_combinatorial_games::partizan::*;
use bachet_combinatorial_games::{Budget, Error, Stopped};
use proptest::prelude::*;

use super::tree::Tree;
use crate::seeded;

/// For each position, the options of Left and of Right. Play starts at the last position.
#[derive(Clone, Debug)]
struct Graph(Vec<[Vec<usize>; 2]>);

impl Game for Graph {
    type Position = usize;

    fn options(&self, &position: &usize, side: Side) -> impl IntoIterator<Item = usize> {
        self.0[position][side as usize].clone()
    }
}

impl Graph {
    /// Graphs of `size` positions, in which most moves lead to an earlier one.
    fn any(size: usize) -> impl Strategy<Value = Self> {
        let options = |position: usize| {
            prop::collection::vec(
                prop_oneof![3 => 0..position, 1 => Just(position), 1 => 0..size],
                0..3,
            )
        };
        let positions: Vec<_> =
            (1..size).map(|position| [options(position), options(position)]).collect();
        positions.prop_map(|positions| Self([vec![[vec![], vec![]]], positions].concat()))
    }

    fn value(&self) -> Result<Loopy, Error> {
        Store::new().loopy_value(self, &(self.0.len() - 1))
    }

    fn plus(&self, other: &Self) -> Self {
        let width = other.0.len();
        let options = |pair: usize, side: usize| {
            let (own, others) = (pair / width, pair % width);
            let here = self.0[own][side].iter().map(|option| option * width + others);
            here.chain(other.0[others][side].iter().map(|option| own * width + option)).collect()
        };
        Self((0..self.0.len() * width).map(|pair| [0, 1].map(|side| options(pair, side))).collect())
    }

    /// Works back from the positions with no move. What is never settled is a draw.
    fn fates(&self) -> [Fate; 2] {
        let mut fates = vec![[Fate::Draw; 2]; self.0.len()];
        loop {
            let fate = |options: &[usize], side: usize| match options
                .iter()
                .map(|&option| fates[option][1 - side])
                .min()
            {
                Some(Fate::Loss) => Fate::Win,
                Some(Fate::Draw) => Fate::Draw,
                Some(Fate::Win) | None => Fate::Loss,
            };
            let next: Vec<_> = self
                .0
                .iter()
                .map(|options| [0, 1].map(|side| fate(&options[side], side)))
                .collect();
            if next == fates {
                return fates[self.0.len() - 1];
            }
            fates = next;
        }
    }
}

fn fates(value: &Loopy) -> [Fate; 2] {
    Side::BOTH.map(|starter| value.fate(starter))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn values_tell_how_sums_of_graphs_end(a in Graph::any(5), b in Graph::any(4), c in Graph::any(3)) {
        let mut store = Store::new();
        let (x, y, z) = (a.value()?, b.value()?, c.value()?);
        prop_assert_eq!(fates(&x), a.fates());
        let sum = store.add_loopy(&x, &y)?;
        prop_assert_eq!(&sum, &a.plus(&b).value()?);
        prop_assert_eq!(fates(&sum), a.plus(&b).fates());
        prop_assert_eq!(fates(&store.add_loopy(&sum, &z)?), a.plus(&b).plus(&c).fates());

        let [left_starts, right_starts] = a.fates();
        prop_assert_eq!(fates(&store.negate_loopy(&x)?), [right_starts, left_starts]);

        // A greater game is at least as good for Left in every sum.
        let order = store.compare_loopy(&x, &y)?;
        let ([x_left, x_right], [y_left, y_right]) = (a.plus(&c).fates(), b.plus(&c).fates());
        prop_assert!(order.is_none_or(Ordering::is_lt) || x_left >= y_left && x_right <= y_right);
        prop_assert_eq!(store.compare_loopy(&y, &x)?, order.map(Ordering::reverse));

        let written = store.loopy_expression(&sum)?;
        prop_assert_eq!(store.evaluate_loopy(&written)?, sum, "{}", written);
    }

    #[test]
    fn short_games_keep_their_sums_and_their_order(a in Tree::any(3), b in Tree::any(2)) {
        let mut store = Store::new();
        let (x, y) = (a.value(&mut store), b.value(&mut store));
        let (loopy_x, loopy_y) = (store.to_loopy(&x)?, store.to_loopy(&y)?);
        prop_assert_eq!(store.compare_loopy(&loopy_x, &loopy_y)?, store.compare(&x, &y)?);
        prop_assert_eq!(loopy_x.outcome(), Some(store.outcome(&x)?));
        let sum = store.add(&x, &y)?;
        prop_assert_eq!(store.add_loopy(&loopy_x, &loopy_y)?, store.to_loopy(&sum)?);
    }
}

#[test]
fn each_spelling_reads_as_its_canonical_text() {
    let mut store = Store::new();
    for (canonical, spellings) in [
        ("on", &["{pass|}", "{on|on}", "on - 100", "on + over", "-off"][..]),
        (
            "over",
            &[
                "{0|pass}",
                "a{0|a}",
                "a:{0|a}",
                "over + over",
                "over + ^*",
                "over - upon",
                "Tiny(0) + over",
            ],
        ),
        ("-1/2under", &["under - 1/2", "{pass|-1/2}"]),
        ("upon", &["{pass|*}", "^[on]", "a{0,a|*}", "-v[on]"]),
        ("dud", &["on + off", "{pass|pass}", "dud + 3", "on & off", "dud + dud"]),
        ("over & under", &["over + under", "1 + over - 1 & under"]),
        ("{0|{0|off}}", &["Tiny(on)", "{0||0|off}"]),
        ("{on|off}", &["+-on"]),
        ("2 & +-1", &["a{1||a|0}"]),
        ("{1|0}", &["a{1|0}", "{1|0} & {1|0}", "{1,off|0,on}"]),
    ] {
        for text in spellings.iter().chain([&canonical]) {
            let value = store.evaluate_loopy(&text.parse().unwrap()).unwrap();
            assert_eq!(store.loopy_expression(&value).unwrap().as_str(), canonical, "{text}");
        }
    }
}

#[test]
fn the_named_games_lie_where_the_theory_puts_them() {
    let mut store = Store::new();
    let rising = [
        "off", "-1000", "under", "v9", "0", "^<on>", "^<9>", "^[9]", "upon", "^^", "over",
        "1/1024", "100", "on",
    ];
    let values = rising.map(|text| store.evaluate_loopy(&text.parse().unwrap()).unwrap());
    for (pair, texts) in values.windows(2).zip(rising.windows(2)) {
        assert_eq!(store.compare_loopy(&pair[0], &pair[1]), Ok(Some(Ordering::Less)), "{texts:?}");
    }
    assert_eq!([Left, Right].map(|starter| Loopy::dud().fate(starter)), [Fate::Draw; 2]);
}

/// Calls `work` with a budget of one step until it ends, and counts the calls.
fn in_slices<T>(mut work: impl FnMut(&mut Store) -> Result<T, Error>) -> (T, usize) {
    let mut store = Store::new();
    store.set_budget(Budget::steps(1));
    for calls in 1..100_000 {
        match work(&mut store) {
            Err(Error::Stopped(Stopped::OutOfBudget)) => {}
            ended => return (ended.unwrap(), calls),
        }
    }
    panic!("the work gets no further");
}

#[test]
fn stopped_work_on_loopy_games_goes_on() {
    for text in
        ["30 + over + under", "a{1||a|0} - upon", "{9,upon|+-on,Tiny(over)}", "^9 + over & under"]
    {
        let expression = text.parse().unwrap();
        let whole = |store: &mut Store| {
            let value = store.evaluate_loopy(&expression)?;
            let order = store.compare_loopy(&value, &Loopy::upon())?;
            Ok((store.loopy_expression(&value)?, order))
        };
        let (sliced, calls) = in_slices(whole);
        assert_eq!(Ok(sliced), whole(&mut Store::new()), "{text}");
        assert!(calls > 20, "{text} took {calls} calls");
    }
}

#[test]
fn a_long_chain_of_moves_takes_few_steps_for_each() {
    let mut store = Store::new();
    store.set_budget(Budget::steps(3 * 4_000));
    let chain = store.to_loopy(&4_000.into()).unwrap();
    let sums = ["500 + over", "500 + under"]
        .map(|text| store.evaluate_loopy(&text.parse().unwrap()).unwrap());
    assert_eq!(store.compare_loopy(&sums[0], &sums[1]), Ok(Some(Ordering::Greater)));
    store.set_budget(Budget::unlimited());
    assert_eq!(store.to_short(&chain), Ok(Some(4_000.into())));
}
