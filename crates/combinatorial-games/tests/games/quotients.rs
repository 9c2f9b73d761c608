//! Misère quotients, against minimax and against the results of `MisereSolver`.

use bachet_combinatorial_games::Convention::Misere;
use bachet_combinatorial_games::*;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::plain::{Plain, plain_moves};
use crate::{rules, seeded};

const PATIENT: Budget = Budget::unlimited();

fn expected(section: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("data/quotients.json")).unwrap();
    all[section].as_array().unwrap().clone()
}

fn rules_of(entry: &Value) -> Rules {
    rules(entry.as_str().unwrap())
}

fn up_to(rules: &Rules, heap: u64) -> Quotient {
    let mut search = QuotientSearch::new(rules).up_to(heap);
    search.run(&PATIENT).unwrap();
    search.quotient().clone()
}

fn assert_solved(is_chosen: impl Fn(&Value) -> bool) {
    for row in expected("solved").into_iter().filter(is_chosen) {
        let quotient = rules_of(&row[0]).misere_quotient(&PATIENT);
        let period = quotient.period().unwrap();
        let (order, losing) = (quotient.order(), quotient.losing().count());
        assert_eq!(json!([row[0], order, losing, period.period(), period.preperiod()]), row);
    }
}

#[test]
fn solved_games_have_their_orders_and_periods() {
    assert_solved(|row| row[0] != "0.644");
}

#[test]
#[ignore = "slow"]
fn the_game_0_644_has_its_order_and_period() {
    assert_solved(|row| row[0] == "0.644");
}

#[test]
fn partial_quotients_grow_at_the_right_heaps() {
    for row in expected("growth") {
        let (mut search, mut growth, mut order) =
            (QuotientSearch::new(&rules_of(&row[0])), vec![], 1);
        for heap in 1..=row[1].as_u64().unwrap() {
            search = search.up_to(heap);
            search.run(&PATIENT).unwrap();
            if search.quotient().order() > order {
                order = search.quotient().order();
                growth.push([heap as usize, order, search.quotient().losing().count()]);
            }
        }
        assert_eq!(json!(growth), row[2], "{}", row[0]);
    }
}

#[test]
fn huge_positions_have_their_outcomes_and_moves() {
    for row in expected("positions") {
        let heaps: Vec<u64> = serde_json::from_value(row[1].clone()).unwrap();
        let mut game = HeapGame::new(&rules_of(&row[0]), heaps, Misere).unwrap();
        let solution = game.solve(&PATIENT).unwrap();
        assert_eq!(solution.verdict().to_string(), row[2], "{row}");
        if !row[3].is_null() {
            let mut moves: Vec<_> =
                solution.winning_moves().map(|won| (won.from(), won.leaves().to_vec())).collect();
            moves.sort();
            moves.dedup();
            assert_eq!(json!(moves), row[3]);
        }
    }
}

/// The sides of each relation are equal, and each name is its own element.
fn assert_presentation_holds(quotient: &Quotient) {
    let presentation = quotient.presentation();
    let value = |word: &str| {
        let (mut product, mut before, mut last) = (0, 0, (0, 0));
        for symbol in word.chars().filter(|&symbol| symbol != '1') {
            last = match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == symbol) {
                Some(digit) => (last.0, 10 * last.1 + digit),
                None => {
                    before = product;
                    (presentation.generators()[symbol as usize - 'a' as usize], 0)
                }
            };
            product = (0..last.1.max(1)).fold(before, |x, _| quotient.product(x, last.0).unwrap());
        }
        product
    };
    assert!(presentation.relations().all(|(left, right)| value(left) == value(right)));
    assert!(
        (0..quotient.order()).all(|element| value(presentation.name(element).unwrap()) == element)
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn play_through_a_quotient_is_minimax(
        plain in Plain::games(),
        positions in prop::collection::vec(prop::collection::vec(0..13u64, 0..4), 3),
    ) {
        // With too many counters for the search, this leaves the game with its quotient.
        let mut game = HeapGame::new(&plain.rules(), [12; 100], Misere)?;
        let _ = game.solve(&Budget::steps(20_000));
        let quotient = match game.quotient() {
            Some(quotient) => quotient.clone(),
            None => up_to(&plain.rules(), 12),
        };
        assert_presentation_holds(&quotient);
        for mut heaps in positions {
            heaps.iter_mut().for_each(|size| *size = quotient.up_to_heap().unwrap_or(12).min(*size));
            let (verdict, moves) = plain.solve(&heaps, Misere);
            prop_assert_eq!(quotient.verdict(&heaps), Some(verdict));
            game.set_heaps(heaps)?;
            let solution = game.solve(&Budget::steps(20))?;
            prop_assert_eq!((solution.verdict(), plain_moves(solution.winning_moves())), (verdict, moves));
        }
    }
}

#[test]
fn moves_past_the_period_are_those_that_leave_a_loss() {
    for digits in [vec![0, 7, 7], vec![0, 1, 5], vec![4, 5, 6], vec![0, 1, 2, 3]] {
        let plain = Plain::Octal(digits);
        let quotient = plain.rules().misere_quotient(&PATIENT);
        let mut game = HeapGame::new(&plain.rules(), [], Misere).unwrap();
        for heaps in (1000..1024).map(|size| [size, size % 7, 9]) {
            let mut moves = plain.moves(&heaps);
            moves.retain(|won| {
                quotient.verdict(&crate::plain::after(&heaps, won)) == Some(Verdict::Loss)
            });
            game.set_heaps(heaps).unwrap();
            assert_eq!(plain_moves(game.solve(&PATIENT).unwrap().winning_moves()), moves);
        }
    }
}

#[test]
fn a_search_in_slices_finds_the_same_quotient() {
    let mut search = QuotientSearch::new(&rules("0.15"));
    let slices = (1..).find(|_| search.run(&Budget::steps(3)).is_ok()).unwrap();
    assert!(slices > 100);
    assert_eq!(search.quotient(), &rules("0.15").misere_quotient(&PATIENT));
}

#[test]
fn a_quotient_that_ends_says_where() {
    let mut search = QuotientSearch::new(&Rules::officers());
    assert_eq!([search.run(&PATIENT), search.run(&PATIENT)], [Ok(Extent::AtLimit); 2]);
    let quotient = search.quotient();
    assert_eq!((quotient.up_to_heap(), quotient.period()), (Some(16), None));
    assert_eq!(
        (quotient.class(17), quotient.verdict(&[3, 17]), quotient.product(0, 304)),
        (None, None, None)
    );
    assert_eq!(QuotientSearch::new(&rules("1,4 up to 8")).run(&PATIENT), Ok(Extent::AsAsked));
    assert_eq!(rules("0.0").misere_quotient(&PATIENT).verdict(&[u64::MAX]), Some(Verdict::Win));
}

#[test]
fn the_search_takes_over_where_the_quotient_ends() {
    let plain = Plain::Octal(vec![0, 6]);
    let mut game = HeapGame::new(&plain.rules(), [2000], Misere).unwrap();
    assert_eq!(game.solve(&PATIENT).err(), Some(Stopped::OutOfBudget));
    assert!(matches!(game.check_reach(), Err(Error::TooManyCounters { counters: 2000, .. })));
    game.set_heaps([19, 4]).unwrap();
    let solution = game.solve(&PATIENT).unwrap();
    assert_eq!(
        (solution.verdict(), plain_moves(solution.winning_moves())),
        plain.solve(&[19, 4], Misere)
    );
}

#[test]
fn hundreds_of_levels_need_no_call_stack() {
    let work = || assert_eq!(rules("0.044").misere_quotient(&PATIENT).order(), 40);
    std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_quotient_reads_back_and_a_changed_one_is_refused() {
    for quotient in [
        rules("0.77").misere_quotient(&PATIENT),
        up_to(&rules("0.07"), 20),
        up_to(&rules("0.07"), 1),
    ] {
        assert_eq!(serde_json::from_value::<Quotient>(json!(quotient)).unwrap(), quotient);
    }
    let stored = json!({
        "rules": "0.33", "generators": [[1, 0, 3, 2, 5, 4], [2, 3, 4, 5, 2, 3]], "losing": [1, 4],
        "classes": [0, 1, 2, 0, 1, 2], "period": {"preperiod": 1, "period": 3},
    });
    assert_eq!(json!(rules("0.33").misere_quotient(&PATIENT)), stored);
    for (key, value, cause) in [
        ("rules", json!("0.77"), "heap 3 does not fit"),
        ("generators", json!([[1, 0, 3, 2, 5, 4]]), "not generated"),
        ("generators", json!([[1, 0, 3, 2, 5, 4], [2, 3]]), "must have 6 products"),
        ("generators", json!([[1, 0, 3, 2, 5, 4], [2, 3, 4, 5, 2, 2]]), "not commutative"),
        ("losing", json!([1, 6]), "no element 6"),
        ("losing", json!([]), "the same outcome"),
        ("classes", json!([]), "must begin with 0"),
        ("classes", json!([0, 1, 2, 0]), "not the one that the classes prove"),
    ] {
        let mut changed = stored.clone();
        changed[key] = value;
        let message = serde_json::from_value::<Quotient>(changed).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
