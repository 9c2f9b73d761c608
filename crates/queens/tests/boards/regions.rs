//! Region puzzles, against plain backtracking.

use std::collections::BTreeSet;

use bachet_core::internal::Rng;
use bachet_queens::regions::*;
use bachet_queens::{Budget, Error, Square};

use crate::plain::{FOREVER, square, squares};

const SMALL: &str = "AABB\nACBB\nCCBB\nCCDB";

fn are_rivals(puzzle: &Puzzle, a: Square, b: Square) -> bool {
    let (files, ranks) = (a.file.abs_diff(b.file), a.rank.abs_diff(b.rank));
    files * ranks <= 1 || puzzle.region(a) == puzzle.region(b)
}

/// Every solution, file by file.
fn plain_solutions(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    (0..puzzle.size()).fold(vec![vec![]], |partial, file| {
        let extend = |queens: &Vec<Square>| {
            let squares = (0..puzzle.size()).map(|rank| Square::new(file, rank));
            let free = squares.filter(|&it| !queens.iter().any(|&q| are_rivals(puzzle, q, it)));
            free.map(|it| [&queens[..], &[it]].concat()).collect::<Vec<_>>()
        };
        partial.iter().flat_map(extend).collect()
    })
}

/// Regions in any number of pieces, the later ones small.
fn scattered(size: usize, rng: &mut Rng) -> Puzzle {
    let mut region = |at: usize| if at < size { at } else { rng.index(size).min(rng.index(size)) };
    let mut cells: Vec<u8> = (0..size * size).map(|at| region(at) as u8).collect();
    rng.shuffle(&mut cells);
    Puzzle::new(cells.chunks(size).map(<[u8]>::to_vec)).unwrap()
}

fn made(size: usize, difficulty: Difficulty, seed: u64) -> Puzzle {
    Generator::new(size, difficulty).unwrap().seed(seed).run(FOREVER).unwrap()
}

fn holds(puzzle: &Puzzle, unit: Unit, square: Square) -> bool {
    match unit {
        Unit::Region(region) => puzzle.region(square) == Some(region),
        Unit::Rank(rank) => square.rank == rank,
        Unit::File(file) => square.file == file,
    }
}

/// Checks one supposition and all that follows from it, and consumes those lines.
fn assert_refutes(
    puzzle: &Puzzle,
    open: &[Square],
    proof: &mut std::slice::Iter<Inference>,
) -> Square {
    let Some(&Inference::Suppose(supposed)) = proof.next() else { panic!("nothing is supposed") };
    let (mut open, mut queens) = (open.to_vec(), vec![supposed]);
    loop {
        open.retain(|&it| !queens.iter().any(|&queen| are_rivals(puzzle, queen, it)));
        let left = |unit| {
            assert!(!queens.iter().any(|&queen| holds(puzzle, unit, queen)));
            open.iter().copied().filter(|&it| holds(puzzle, unit, it)).collect::<BTreeSet<_>>()
        };
        match *proof.next().unwrap() {
            Inference::Forced(unit, square) => {
                assert_eq!(left(unit), [square].into());
                queens.push(square);
                continue;
            }
            Inference::Cases(unit, count) => {
                assert_eq!(
                    left(unit),
                    (0..count).map(|_| assert_refutes(puzzle, &open, proof)).collect()
                );
            }
            Inference::NoRoom(unit) => assert!(left(unit).is_empty()),
            line => panic!("{line:?} is out of place"),
        }
        return supposed;
    }
}

/// Checks that the step's reason holds on the board as it is, and gives what the step says.
fn assert_follows(game: &Game, step: &Step) {
    let (puzzle, all) = (game.puzzle(), squares(game.puzzle().size()));
    let queens: Vec<_> = all.clone().filter(|&it| game.mark(it) == Mark::Queen).collect();
    let is_open = |&it: &Square| {
        game.mark(it) == Mark::Empty && !queens.iter().any(|&q| are_rivals(puzzle, q, it))
    };
    let open: Vec<_> = all.filter(is_open).collect();
    let is_in = |units: &[Unit], it| units.iter().any(|&unit| holds(puzzle, unit, it));
    let left =
        |units: &[Unit]| open.iter().copied().filter(|&it| is_in(units, it)).collect::<Vec<_>>();
    assert!(step.crosses.iter().all(is_open));
    assert_eq!(step.queen.is_some(), step.crosses.is_empty());
    match &step.reason {
        Reason::LastSquare(unit) => assert_eq!(left(&[*unit]), step.queen.as_slice()),
        Reason::Confinement { confined, within, .. } => {
            assert_eq!(confined.len(), within.len());
            assert!(!queens.iter().any(|&queen| is_in(confined, queen)));
            assert!(left(confined).iter().all(|&it| is_in(within, it)));
            assert!(step.crosses.iter().all(|&it| is_in(within, it) && !is_in(confined, it)));
        }
        Reason::Smothering(unit) => {
            let smothers = |it| left(&[*unit]).iter().all(|&own| are_rivals(puzzle, it, own));
            assert!(step.crosses.iter().all(|&it| smothers(it) && !holds(puzzle, *unit, it)));
        }
        Reason::Contradiction(proof) => {
            assert_eq!(step.crosses, [assert_refutes(puzzle, &open, &mut proof.iter())]);
        }
        reason => panic!("{reason:?} without a mistake"),
    }
}

/// Follows the hints to the end, checks each, and returns them.
fn explained(puzzle: &Puzzle, solution: &[Square]) -> Vec<Step> {
    let (mut game, mut steps) = (Game::new(puzzle.clone(), FOREVER).unwrap(), Vec::new());
    while let Some(step) = game.hint(FOREVER).unwrap() {
        assert_follows(&game, &step);
        assert!(step.queen.is_none_or(|queen| solution.contains(&queen)), "{puzzle}\n{step}");
        assert!(!step.crosses.iter().any(|cross| solution.contains(cross)), "{puzzle}\n{step}");
        game.apply(&step);
        steps.push(step);
    }
    assert!(game.check().is_solved);
    assert_eq!(steps.iter().map(Step::difficulty).max(), Some(game.difficulty()), "{puzzle}");
    steps
}

#[test]
fn random_puzzles_are_solved_and_explained_as_plain_backtracking_says() {
    let (mut rng, mut verdicts, mut steps) = (Rng::new(1612), [0; 3], Vec::new());
    for case in 0..3_000 {
        let puzzle = scattered(1 + case % 7, &mut rng);
        let expected = plain_solutions(&puzzle);
        verdicts[expected.len().min(2)] += 1;
        match puzzle.solve(FOREVER).unwrap() {
            Solutions::None => assert!(expected.is_empty()),
            Solutions::Unique(queens) => {
                steps.extend(explained(&puzzle, &queens));
                assert_eq!(expected, [queens]);
            }
            Solutions::Multiple([a, b]) => {
                assert!(a != b && expected.contains(&a) && expected.contains(&b));
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
    assert_eq!(steps.iter().map(Step::difficulty).collect::<BTreeSet<_>>().len(), 4);
}

/// Squares change regions at random while one solution remains, until no chain of forced queens is enough.
#[test]
fn a_proof_by_cases_holds_too() {
    let (mut rng, start) = (Rng::new(1), made(8, Difficulty::Expert, 1));
    let mut rows: Vec<Vec<Region>> = start.rows().map(Iterator::collect).collect();
    let has_cases = (0..2_000).any(|_| {
        let mut changed = rows.clone();
        changed[rng.index(8)][rng.index(8)] = start.regions()[rng.index(8)];
        let Ok(puzzle) = Puzzle::new(changed.clone()) else { return false };
        let Ok(Solutions::Unique(queens)) = puzzle.solve(FOREVER) else { return false };
        rows = changed;
        explained(&puzzle, &queens).iter().any(|step| step.to_string().contains("each fails"))
    });
    assert!(has_cases);
}

/// The size of each region, which must be in one piece.
fn areas(puzzle: &Puzzle) -> Vec<usize> {
    let area =
        |&region: &Region| {
            let mut rest: Vec<_> =
                squares(puzzle.size()).filter(|&it| puzzle.region(it) == Some(region)).collect();
            let (area, mut reached) = (rest.len(), vec![rest.pop().unwrap()]);
            while let Some(at) = reached.pop() {
                reached.extend(rest.extract_if(.., |it| {
                    it.file.abs_diff(at.file) + it.rank.abs_diff(at.rank) == 1
                }));
            }
            assert!(rest.is_empty(), "{region} is in pieces:\n{puzzle}");
            area
        };
    puzzle.regions().iter().map(area).collect()
}

#[test]
fn made_puzzles_are_connected_unique_and_as_hard_as_asked() {
    for (size, &difficulty) in
        GENERATED_SIZES.flat_map(|size| Difficulty::ALL.iter().map(move |it| (size, it)))
    {
        for seed in (0..if size < 9 { 4 } else { 1 })
            .filter(|_| (size, difficulty) != (4, Difficulty::Expert))
        {
            let puzzle = made(size, difficulty, seed);
            let Ok(Solutions::Unique(queens)) = puzzle.solve(FOREVER) else { panic!("{puzzle}") };
            assert!(size > 9 || plain_solutions(&puzzle) == [queens.clone()]);
            assert_eq!(
                explained(&puzzle, &queens).iter().map(Step::difficulty).max(),
                Some(difficulty)
            );
            let singles = areas(&puzzle).into_iter().filter(|&area| area == 1).count();
            assert_eq!(singles, usize::from(difficulty == Difficulty::Easy));
        }
    }
}

#[test]
fn a_seeded_puzzle_is_pinned_and_may_be_made_in_slices() {
    let pinned =
        Difficulty::ALL.iter().map(|&level| made(6, level, 7).to_string().replace('\n', " "));
    assert_eq!(
        pinned.collect::<Vec<_>>(),
        [
            "AABBBB CAABBB DAABBB DDDBEB DDFEEB DFFFFB",
            "AABBBB CCCBBB CDDDEB CEEEEF EEEEEF EEEEEE",
            "ABBBCC ADDBCE AADDCE AAAAEE AAAAFF AFFFFF",
            "AABBBC ABBBBC ADECCC ADEDDC ADDDFF AADDFF"
        ]
    );
    let mut generator = Generator::new(9, Difficulty::Hard).unwrap().seed(7);
    assert!(generator.run(&Budget::steps(10)).is_err());
    let sliced = std::iter::repeat_with(|| generator.run(&Budget::steps(10))).find_map(Result::ok);
    assert_eq!(sliced, Some(made(9, Difficulty::Hard, 7)));
}

#[test]
fn mistakes_are_found_and_put_right_first() {
    let mut game = Game::new(SMALL.parse().unwrap(), FOREVER).unwrap();
    assert_eq!(game.solution(), ["a2", "b4", "c1", "d3"].map(square));
    for (name, mark) in
        [("a4", Mark::Queen), ("b3", Mark::Queen), ("c1", Mark::Cross), ("d4", Mark::Cross)]
    {
        game.set_mark(square(name), mark).unwrap();
    }
    let check = game.check();
    assert_eq!(check.conflicts, [[square("a4"), square("b3")]]);
    assert_eq!(
        (check.wrong_queens, check.wrong_crosses),
        (vec![square("a4"), square("b3")], vec![square("c1")])
    );
    let mistakes = [
        "The cross on c1 is a mistake: a queen goes there.",
        "The queen on b3 is a mistake.",
        "The queen on a4 is a mistake.",
    ];
    for sentence in mistakes {
        let step = game.hint(FOREVER).unwrap().unwrap();
        assert_eq!(step.to_string(), sentence);
        game.apply(&step);
    }
    assert!(game.check().wrong_queens.is_empty());
    assert!(matches!(game.set_mark(square("e1"), Mark::Queen), Err(Error::OffBoard { .. })));
}

#[test]
fn every_spelling_reads_alike() {
    let lettered: Puzzle = SMALL.parse().unwrap();
    for text in [
        "aabb\r\nacbb\r\nccbb\r\nccdb\r\n",
        "\u{feff}A,A,B,B\nA,C,B,B\nC,C,B,B\nC,C,D,B",
        "Monday\nA A B B\nA C B B\nC C B B\nC C D B",
        r#"{"regions": ["AABB", "ACBB", "CCBB", "CCDB"]}"#,
        r#"[["A","A","B","B"],["A","C","B","B"],["C","C","B","B"],["C","C","D","B"]]"#,
        "AABB / ACBB / CCBB / CCDB",
        "AABBACBBCCBBCCDB",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&lettered), "{text}");
    }
    let numbered = Puzzle::new([[0, 0, 1, 1], [0, 2, 1, 1], [2, 2, 1, 1], [2, 2, 3, 1]]).unwrap();
    for text in [
        "0011\n0211\n2211\n2231",
        "[[0,0,1,1],[0,2,1,1],[2,2,1,1],[2,2,3,1]]",
        "[0,0,1,1,0,2,1,1,2,2,1,1,2,2,3,1]",
        r#"["0011","0211","2211","2231"]"#,
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&numbered), "{text}");
    }
    let mut rng = Rng::new(1);
    let puzzles = Vec::from_iter((1..=MAX_SIZE).map(|size| scattered(size, &mut rng)));
    assert!(puzzles.iter().all(|puzzle| puzzle.to_string().parse().as_ref() == Ok(puzzle)));
    let page = Vec::from_iter(puzzles[1..].iter().map(Puzzle::to_string)).join("\n\n");
    assert_eq!(
        Vec::from_iter(Puzzle::read_all(&page).map(|read| read.unwrap().value)),
        puzzles[1..]
    );
}

#[test]
fn bad_input_is_named() {
    let refusal = |text: &str| text.parse::<Puzzle>().unwrap_err().to_string();
    let large = vec!["A".repeat(27); 27].join("\n");
    for (text, cause) in [
        ("AAB\nABB\nBBB", "a 3x3 puzzle needs 3 regions, and this has 2"),
        ("AB\nCD", "needs 2 regions, and this has 4"),
        ("", "there is no puzzle"),
        ("1 2\n2 256", "a number up to 255"),
        ("ABC\nAB\nABC", "line 2"),
        (&large, "26"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
    assert!(Generator::new(17, Difficulty::Easy).unwrap_err().to_string().contains("4 to 16"));
    assert_eq!(Generator::new(4, Difficulty::Expert).unwrap_err(), Error::TooSmallForExpert);
    let game = |text: &str| Game::new(text.parse().unwrap(), FOREVER);
    assert_eq!(game("AB\nAB"), Err(Unplayable::NoSolution));
    assert_eq!(game("AAAA\nBBBB\nCCCC\nDDDD"), Err(Unplayable::SeveralSolutions));
}

#[test]
fn a_picture_shows_regions_by_border_as_well_as_colour() {
    let mut game = Game::new(SMALL.parse().unwrap(), FOREVER).unwrap();
    game.set_mark(square("c1"), Mark::Queen).unwrap();
    let picture = game.svg().title("<b> & co").to_string();
    assert!(picture.contains("&lt;b&gt; &amp; co"));
    assert_eq!(picture.matches("class=\"piece\"").count(), 1, "{picture}");
    assert!(picture.contains("class=\"border\""));
}

#[cfg(feature = "serde")]
#[test]
fn the_stored_forms_are_pinned_and_validated() {
    use crate::serde_forms::{assert_form, assert_refused};

    let rows = r#"["AABB","ACBB","CCBB","CCDB"]"#;
    let stored = |marks: &str| format!(r#"{{"puzzle":{rows},{marks}}}"#);
    let mut game = Game::new(SMALL.parse().unwrap(), FOREVER).unwrap();
    game.set_mark(square("c1"), Mark::Queen).unwrap();
    game.set_mark(square("a1"), Mark::Cross).unwrap();
    assert_form(game.puzzle(), rows);
    assert_form(&game, &stored(r#""queens":["c1"],"crosses":["a1"]"#));
    assert_form(&(Difficulty::Expert, Mark::Cross), r#"["expert","cross"]"#);
    assert_refused::<Puzzle>(r#"["AA","AA"]"#, "needs 2 regions");
    assert_refused::<Game>(&stored(r#""queens":["c1"],"crosses":["c1"]"#), "twice");
    assert_refused::<Game>(&stored(r#""queens":["c9"],"crosses":[]"#), "off the 4x4 board");
}
