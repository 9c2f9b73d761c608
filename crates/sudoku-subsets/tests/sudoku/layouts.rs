//! Other sizes and shapes.

use std::collections::BTreeSet;

use bachet_sudoku_subsets::layout::{
    Cell, Error, Generator, Grid, House, Layout, Solution, Solver, Status, Step,
};
use bachet_sudoku_subsets::{self as classic, Budget, Phrases, Stage, Technique, Techniques};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::samples::{EASY, parse};

const JIGSAW: &str = "AAABBB\nAACCBB\nADCCCB\nDDDCEE\nDFFFEE\nDFFFEE";

fn made(layout: &Layout, seed: u64) -> Grid {
    Generator::new(layout).seed(seed).run(&Budget::steps(100_000)).unwrap().unwrap()
}

fn solution(grid: &Grid) -> Solution {
    Solver::new(grid).run(&Budget::unlimited()).unwrap()
}

fn cells(layout: &Layout) -> Vec<Cell> {
    (0..layout.size()).flat_map(|row| layout.cells(House::Row(row))).collect()
}

/// Backtracking that knows only the rule, as far as `limit` solutions.
fn plain_count(layout: &Layout, digits: &mut [u8], limit: usize) -> usize {
    let Some(at) = digits.iter().position(|&it| it == 0) else { return 1 };
    let mut count = 0;
    for digit in 1..=layout.size() as u8 {
        digits[at] = digit;
        if count < limit && Grid::new(layout, digits).is_ok() {
            count += plain_count(layout, digits, limit - count);
        }
    }
    digits[at] = 0;
    count
}

#[test]
fn the_houses_of_4x4_allow_the_published_numbers_of_grids() {
    let count = |name| plain_count(&parse(name), &mut [0; 16], usize::MAX);
    assert_eq!([count("4x4"), count("4x4-diagonal")], [288, 48]);
    let first_box = Vec::from_iter(parse::<Layout>("6x6").cells(House::Box(0)));
    assert_eq!(first_box.last(), Some(&Cell { row: 1, column: 2 }));
}

#[test]
fn puzzles_are_proper_explained_and_read_back() {
    let names = ["4x4", "6x6", "6x6-diagonal", "8x8", "diagonal", "12x12", "16x16"];
    for layout in names.map(parse::<Layout>).into_iter().chain(Layout::from_map(JIGSAW)) {
        let puzzle = made(&layout, 1);
        let Solution::Unique(solved) = solution(&puzzle) else { panic!("{puzzle}") };
        for house in layout.houses() {
            let digits = BTreeSet::from_iter(layout.cells(house).filter_map(|it| solved.digit(it)));
            assert_eq!(digits.len(), layout.size());
        }
        let deduction = puzzle.deduce(Techniques::BASIC);
        assert_eq!((deduction.status, &deduction.grid), (Status::Solved, &solved));
        for text in [format!("{puzzle}"), format!("Puzzle 1\n{puzzle:#}\n")] {
            assert_eq!(layout.read(&text).unwrap(), puzzle);
        }
        let picture = puzzle.svg().step(&deduction.steps[0]).to_string();
        assert!(picture.contains(r#"class="placement""#));
    }
}

#[test]
fn the_solver_agrees_with_backtracking_and_no_given_is_spare() {
    let mut outcomes = [0; 3];
    for layout in [parse("6x6-diagonal"), Layout::from_map(JIGSAW).unwrap()] {
        let puzzle = made(&layout, 2);
        for (at, digit) in (0..36).flat_map(|at| [(at, 0), (at, at as u8 % 6 + 1)]) {
            let mut digits = puzzle.digits().to_vec();
            digits[at] = digit;
            let Ok(changed) = Grid::new(&layout, &digits) else { continue };
            if changed == puzzle {
                continue;
            }
            let count = match solution(&changed) {
                Solution::None => 0,
                Solution::Unique(_) => 1,
                Solution::Multiple => 2,
            };
            assert_eq!(count, plain_count(&layout, &mut digits, 2), "{changed}");
            assert!(digit != 0 || changed.deduce(Techniques::BASIC).status == Status::Stuck);
            outcomes[count] += 1;
        }
    }
    assert!(outcomes.iter().all(|&it| it > 3), "{outcomes:?}");
}

#[test]
fn a_seed_gives_one_puzzle_however_the_work_is_sliced() {
    let mut sliced = Generator::new(&parse("6x6")).seed(1612);
    let puzzle = std::iter::repeat_with(|| sliced.run(&Budget::steps(3))).find_map(Result::ok);
    assert_eq!(puzzle.flatten(), Some(made(&parse("6x6"), 1612)));
    assert_eq!(made(&parse("6x6"), 1612).to_string(), ".2.3.6..4..2......6...1....4.1.3.6..");
}

#[test]
fn a_layout_that_cannot_be_filled_is_proved_so() {
    // Row 1 and region 1 share three cells, so their fourth cells are equal; but those share a column.
    let layout = Layout::from_map("AAAB\nBBBA\nCCCC\nDDDD").unwrap();
    assert_eq!(Generator::new(&layout).run(&Budget::steps(10_000)), Ok(None));
}

#[test]
fn a_subset_may_have_more_than_four_cells() {
    let is_large = |step: &Step| step.cells.len() > 4 && step.cover.is_none();
    let paths =
        (0..40).map(|seed| made(&parse("16x16"), seed)).map(|it| it.deduce(Techniques::BASIC));
    let step = paths.flat_map(|path| path.steps).find(is_large).unwrap();
    assert_eq!(step.cells.len(), step.digits.len());
    assert!(step.to_string().contains(" subset: ") && !step.eliminations.is_empty(), "{step}");
    let swedish = Phrases::new(parse("sv"));
    assert!(step.reveal(Stage::Technique, &swedish).to_string().contains(" delmängd i "));
}

#[test]
fn bad_layouts_and_grids_name_the_cause() {
    assert!(matches!(Layout::boxes(usize::MAX, 2), Err(Error::Size { .. })));
    assert!(matches!(Layout::boxes(0, 9), Err(Error::Size { .. })));
    assert!(["7x7", "36x36", "4x6", ""].iter().all(|name| name.parse::<Layout>().is_err()));
    let rows = |extra| {
        let mut rows = Vec::from_iter(cells(&parse("4x4")).chunks(4).map(<[_]>::to_vec));
        rows[1].splice(3.., extra);
        Layout::jigsaw(&rows).unwrap_err().to_string()
    };
    assert_eq!(rows(vec![]), "region 2 has 3 cells, but each of 4 regions needs 4");
    assert_eq!(rows(vec![Cell { row: 3, column: 3 }]), "r4c4 is in both region 2 and region 4");
    assert_eq!(rows(vec![Cell { row: 4, column: 0 }]), "r5c1 is outside a grid of 4 rows");

    let refusal = |name, text: &str| parse::<Layout>(name).read(text).unwrap_err().to_string();
    assert!(
        refusal("4x4", "1..1............")
            .ends_with("column 4: the digit in r1c4 stands twice in row 1")
    );
    assert!(refusal("4x4", "1..5............").ends_with("the digits of this layout are 1 to 4"));
    assert!(refusal("6x6", EASY).ends_with("found 81, but the layout has 36"));
    assert!(refusal("16x16", &format!("0F{}", ".".repeat(254))).contains("symbols from 1 up"));
}

#[test]
fn tables_are_read_in_any_spelling() {
    let layout = parse::<Layout>("4x4");
    for text in [
        "1...\n..2.\n.3..\n...4",
        "1. ..\n.. 2.\n\n.3 ..\n.. .4",
        "1000 0020 0300 0004",
        "1,,,\r\n,,2,\r\n,3,,\r\n,,,4\r\n",
        "[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]",
        "1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4",
        r#"{"solution": "1243342143122134", "puzzle": "1.....2..3.....4"}"#,
    ] {
        assert_eq!(layout.read(text).unwrap().to_string(), "1.....2..3.....4", "{text}");
    }
    let large = made(&parse("12x12"), 3);
    let rows = large.digits().chunks(12).map(|row| format!("{row:?}\n").replace(['[', ']'], ""));
    assert_eq!(large.layout().read(&String::from_iter(rows)).unwrap(), large);
    let lines = layout.read_all("1.....2..3.....4\n\n2...............\n3...............\n");
    assert_eq!(Vec::from_iter(lines.map(|it| it.unwrap().line)), [1, 3, 4]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(1612),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// A changed cell gives puzzles with no solution, and with several.
    #[test]
    fn the_classic_layout_agrees_with_the_9x9_engine(seed: u64, at in 0..162usize, digit in 0..=9u8) {
        let original = classic::Generator::new().seed(seed).run(&Budget::unlimited()).unwrap();
        let mut digits = original.digits();
        digits.iter_mut().skip(at).filter(|it| (**it == 0) == (digit > 4)).take(1).for_each(|it| {
            *it = if digit > 4 { digit } else { 0 };
        });
        let (layout, Ok(fast)) = (parse::<Layout>("9x9"), classic::Grid::new(digits)) else {
            prop_assert!(Grid::new(&parse("9x9"), &digits).is_err());
            return Ok(());
        };
        let general = Grid::new(&layout, &digits).unwrap();
        match (solution(&general), fast.solve()) {
            (Solution::None, classic::Solution::None) => return Ok(()),
            (Solution::Multiple, classic::Solution::Multiple) => {}
            (Solution::Unique(it), classic::Solution::Unique(other)) => {
                prop_assert_eq!(it.digits(), other.digits());
            }
            both => panic!("{both:?}"),
        }
        let locked = Techniques::SINGLES | Techniques::LOCKED;
        for techniques in [Technique::HiddenSingle.into(), locked, locked | Techniques::SUBSETS] {
            let (general, fast) = (general.deduce(techniques).grid, fast.deduce(techniques).grid);
            prop_assert_eq!(general.digits(), fast.digits());
            for (cell, other) in cells(&layout).into_iter().zip(classic::Cell::all()) {
                prop_assert!(general.candidates(cell).eq(fast.candidates(other).iter().map(|it| it.get())));
            }
        }
    }
}
