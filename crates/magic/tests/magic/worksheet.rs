//! Worksheets: each has one completion, and each hint follows from what is on the sheet.

use std::collections::{BTreeSet, HashSet};

use bachet_core::internal::Rng;
use bachet_magic::worksheet::*;
use bachet_magic::{Budget, Cell, Completer, Error, Line, Property, Puzzle};

use crate::plain::assert_is;
use crate::rules::{clues_from, fits, of_order_four};

const FOREVER: &Budget = &Budget::unlimited();

/// Every choice of `count` of the numbers, in their order.
fn choices(numbers: &[i64], count: usize) -> BTreeSet<Vec<i64>> {
    let with = |at: usize| {
        choices(&numbers[at + 1..], count - 1)
            .into_iter()
            .map(move |rest| [&numbers[at..=at], &rest].concat())
    };
    if count == 0 { [vec![]].into() } else { (0..numbers.len()).flat_map(with).collect() }
}

fn assert_follows(sheet: &Worksheet, step: &Step) {
    let (order, sum) = (sheet.puzzle().order(), sheet.solution().magic_sum().unwrap() as i64);
    let at = |cell: Cell| sheet.entries().get(cell.row, cell.column);
    let blanks = |line: Line| Vec::from_iter(line.cells(order).filter(|&cell| at(cell).is_none()));
    let owed = |line: Line| sum - line.cells(order).filter_map(at).sum::<i64>();
    let all_blanks = || (0..order).flat_map(|row| blanks(Line::Row(row)));
    let suited = |need: &Need| {
        let mut ways = choices(&sheet.unused().unwrap(), blanks(need.line).len());
        ways.retain(|way| way.iter().sum::<i64>() == owed(need.line));
        assert!(need.total == owed(need.line) && need.ways.iter().eq(&ways));
        BTreeSet::from_iter(ways.into_iter().flatten())
    };
    match &step.reason {
        Reason::LastBlank { line, .. } => {
            assert_eq!((blanks(*line), owed(*line)), (vec![step.cell], step.value));
        }
        Reason::Crossing([a, b]) => {
            assert!(
                a.line != b.line
                    && [a, b].iter().all(|need| blanks(need.line).contains(&step.cell))
            );
            assert_eq!(&suited(a) & &suited(b), [step.value].into());
        }
        Reason::OnlyPlace(needs) => {
            assert!(needs.iter().all(|need| !suited(need).contains(&step.value)));
            let is_open = |cell: &Cell| !needs.iter().any(|need| blanks(need.line).contains(cell));
            assert!(
                sheet.unused().unwrap().contains(&step.value)
                    && all_blanks().filter(is_open).eq([step.cell])
            );
        }
        Reason::Combination { lines, times, .. } => {
            let count = |cell| {
                lines.iter().filter(|it| blanks(it.0).contains(&cell)).map(|it| it.1).sum::<i64>()
            };
            assert!(
                all_blanks().all(|cell| count(cell) == if cell == step.cell { *times } else { 0 })
            );
            assert_eq!(
                lines.iter().map(|&(line, count)| count * owed(line)).sum::<i64>(),
                times * step.value
            );
        }
        reason => assert_eq!(*reason, Reason::Trial),
    }
}

/// Follows the hints to the end, checks each, and returns them.
fn worked(mut sheet: Worksheet) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(step) = sheet.hint() {
        assert_follows(&sheet, &step);
        assert_eq!(step.value, sheet.solution()[step.cell]);
        sheet.set(step.cell, Some(step.value)).unwrap();
        steps.push(step);
    }
    assert!(sheet.is_solved());
    assert_eq!(
        steps.iter().map(Step::difficulty).max().unwrap_or(Difficulty::Easy),
        sheet.difficulty()
    );
    steps
}

fn kind(step: &Step) -> std::mem::Discriminant<Reason> {
    std::mem::discriminant(&step.reason)
}

#[test]
fn made_worksheets_are_as_hard_as_asked_and_need_no_trial() {
    let mut kinds = HashSet::new();
    for (order, &difficulty) in
        ORDERS.flat_map(|order| Difficulty::ALL.iter().map(move |it| (order, it)))
    {
        for (seed, (start, step)) in (0..).zip([(1, 1), (10, 5), (7, -3), (-20, 1)]) {
            let mut generator =
                Generator::new(order, difficulty).unwrap().series(start, step).unwrap().seed(seed);
            let sheet = generator
                .run(&Budget::steps(2_000))
                .unwrap_or_else(|_| panic!("{order} {difficulty}"));
            assert_is(sheet.solution(), &[Property::Magic, Property::Distinct]);
            let series = (0..(order * order) as i64).map(|at| start + at * step);
            let completer = Completer::with_numbers(sheet.puzzle(), series).unwrap();
            assert!(order > 6 || completer.solutions(FOREVER).eq([Ok(sheet.solution().clone())]));
            assert_eq!(Worksheet::new(&completer, FOREVER).as_ref(), Ok(&sheet));
            assert_eq!(sheet.difficulty(), difficulty);
            let steps = worked(sheet);
            assert!(steps.iter().all(|step| step.reason != Reason::Trial));
            kinds.extend(steps.iter().map(kind));
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn any_puzzle_with_one_completion_is_explained() {
    let (all, mut rng, mut verdicts, mut kinds) =
        (of_order_four(), Rng::new(1612), [0; 3], HashSet::new());
    for case in 0..600 {
        let puzzle = clues_from(&all[rng.index(all.len())], 4 + case % 5, case % 4 == 0, &mut rng);
        let expected = Vec::from_iter(all.iter().filter(|it| fits(&puzzle, it)));
        verdicts[expected.len().min(2)] += 1;
        let completer = if case % 2 == 0 {
            Completer::new(&puzzle)
        } else {
            Completer::with_any_sum(&puzzle, 1..=16)
        };
        match (Worksheet::new(&completer.unwrap(), FOREVER), &expected[..]) {
            (Ok(sheet), [only]) if sheet.solution() == *only => {
                kinds.extend(worked(sheet).iter().map(kind));
            }
            (Err(Unplayable::NoCompletion), [])
            | (Err(Unplayable::SeveralCompletions), [_, _, ..]) => {}
            (verdict, _) => panic!("{puzzle}\n{verdict:?}"),
        }
    }
    assert!(verdicts.iter().all(|&count| count > 50) && kinds.len() == 5, "{verdicts:?} {kinds:?}");
}

#[test]
fn an_unknown_sum_is_found_from_two_lines() {
    let puzzle: Puzzle = "_ 63 34 / 51 _ 29 / 46 17 _".parse().unwrap();
    let sheet =
        Worksheet::new(&Completer::with_any_sum(&puzzle, 1..=99).unwrap(), FOREVER).unwrap();
    assert_eq!(
        sheet.instructions().to_string(),
        "Every row, column and diagonal has the same sum."
    );
    assert_eq!(
        Vec::from_iter(worked(sheet).iter().map(Step::to_string)),
        [
            "Add up row 1 and the main diagonal, and take away row 2 and row 3. Every other blank cancels, \
             which leaves 2 × r1c1 = 46. So r1c1 is 23.",
            "Row 2 must sum to 120, and has 80 so far. So r2c2 is 40.",
            "Row 3 must sum to 120, and has 63 so far. So r3c3 is 57."
        ]
    );
}

#[test]
fn a_seeded_worksheet_is_pinned() {
    let made = |&difficulty| Generator::new(4, difficulty).unwrap().seed(7).run(FOREVER).unwrap();
    let puzzles =
        Difficulty::ALL.iter().map(made).map(|it| it.puzzle().csv().to_string().replace('\n', " "));
    assert_eq!(
        Vec::from_iter(puzzles),
        [
            "_,_,_,13 14,6,_,3 15,_,_,_ 1,12,5,_",
            "_,_,_,_ 14,6,_,_ 15,_,_,_ 1,_,5,_",
            "_,_,_,13 14,_,_,_ 15,_,_,_ 1,_,5,_"
        ]
    );
}

#[test]
fn bad_requests_are_refused() {
    let generator = |order| Generator::new(order, Difficulty::Easy);
    assert_eq!(generator(9).unwrap_err().to_string(), "order 9 is outside the limits of 3 to 8");
    assert_eq!(generator(3).unwrap().series(1, 0).unwrap_err(), Error::ZeroStep);
    assert!(generator(3).unwrap().series(i64::MAX, 1).is_err());
    assert!(generator(8).unwrap().series(1, 100_000_000_000).is_err());

    let mut sheet = Worksheet::new(
        &Completer::new(&"8 _ _ / _ _ 7 / _ _ _".parse().unwrap()).unwrap(),
        FOREVER,
    )
    .unwrap();
    assert!(matches!(sheet.set(Cell::new(0, 0), None), Err(Error::IsClue { .. })));
    assert!(matches!(sheet.set(Cell::new(3, 0), None), Err(Error::CellOutside { .. })));
    sheet.set(Cell::new(1, 1), Some(i64::MIN)).unwrap();
    assert_eq!(sheet.hint().unwrap().reason, Reason::Mistake(i64::MIN));
}

#[test]
fn a_picture_tells_the_pupils_numbers_from_the_clues() {
    let mut sheet = Generator::new(4, Difficulty::Easy).unwrap().seed(7).run(FOREVER).unwrap();
    let step = sheet.hint().unwrap();
    assert!(step.cells(4).count() == 4 && step.cells(4).any(|cell| cell == step.cell));
    sheet.set(step.cell, Some(step.value)).unwrap();
    let picture = sheet.svg().to_string();
    assert_eq!([r#""entry""#, r#""entry written""#].map(|it| picture.matches(it).count()), [8, 1]);
}
