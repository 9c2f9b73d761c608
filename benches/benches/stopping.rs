//! How long each search can go without asking whether it should stop.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bachet::queens::{self, Budget, Completion, Piece, Square};
use bachet::{combinatorial_games as games, magic, sudoku_subsets as sudoku};

const RUN: Duration = Duration::from_millis(400);

/// Prints the longest wait for a question, and the wait from the last question to the end.
fn measure<T>(name: &str, search: impl FnOnce(&Budget) -> T) {
    if std::env::args().skip(1).any(|filter| !filter.starts_with('-') && !name.contains(&filter)) {
        return;
    }
    let started = Instant::now();
    let gaps = Arc::new(Mutex::new((started, Duration::ZERO)));
    let watched = Arc::clone(&gaps);
    let _result = search(&Budget::unlimited().stop_when(move || {
        let (last, longest) = &mut *watched.lock().unwrap();
        *longest = last.elapsed().max(*longest);
        *last = Instant::now();
        *last - started > RUN
    }));
    let (last, longest) = *gaps.lock().unwrap();
    let [longest, ending] = [longest, last.elapsed()].map(|time| time.as_secs_f64() * 1e3);
    println!("{name:36} {longest:7.2} ms, and {ending:5.2} ms to end");
}

fn counting_queens() -> Result<(), queens::Error> {
    use queens::{Counter, Kind, Method};

    for size in [20, 24, 28] {
        let mut counter = Counter::new(size)?.threads(1);
        measure(&format!("queens count {size}"), |it| counter.run(it));
    }
    for method in [Method::Bitwise, Method::Backtracking] {
        let mut counter = Counter::new(24)?.method(method).threads(1);
        measure(&format!("queens count {method:?}"), |it| counter.run(it));
    }
    let mut counter = Counter::new(28)?.kind(Kind::HalfTurn).threads(1);
    measure("queens count half-turn", |it| counter.run(it));
    let mut counter = queens::torus::Counter::new(31)?.threads(1);
    measure("queens torus", |it| counter.run(it));
    Ok(())
}

fn finding_queens() -> Result<(), queens::Error> {
    use queens::{cube, domination, exact_cover, ladder, latin, mixed, pieces};

    let list = queens::solutions(32)?;
    measure("queens list", |it| list.within(it).count());
    for size in [128, 10_000_000] {
        let search = queens::MinConflicts::new(size)?;
        measure(&format!("queens min-conflicts {size}"), |it| search.run(it));
    }
    for size in [20, 1000, 100_000] {
        let puzzle = Completion::new(size)?.queens([Square::new(0, 1)])?;
        measure(&format!("queens complete {size}"), |it| puzzle.run(it));
        measure(&format!("queens completions {size}"), |it| puzzle.solutions(it).count());
        measure(&format!("queens completion ways {size}"), |it| puzzle.ways().run(it));
    }
    let mut ladder = ladder::Ladder::new(20)?;
    measure("queens ladder", |it| ladder.run(it));
    for size in [20, 32] {
        let problem = domination::Domination::new(size, Piece::Queen)?;
        measure(&format!("queens domination {size}"), |it| problem.run(it));
        let problem = domination::Domination::new(size, Piece::Knight)?;
        measure(&format!("queens domination, knights {size}"), |it| problem.run(it));
    }
    let problem = pieces::Packing::new(31, Piece::Knight)?.toroidal(true);
    measure("queens packing", |it| problem.run(it));
    let mut ways = pieces::Packing::new(16, Piece::Queen)?.ways(16)?;
    measure("queens packing ways", |it| ways.run(it));
    let (problem, cube) = (mixed::QueensAndKnights::new(32)?, cube::Cube::new(10, 3)?);
    measure("queens and knights", |it| problem.run(it));
    measure("queens cube", |it| cube.packing(it));
    let problem = mixed::Separation::queens(32, 40)?;
    measure("queens and pawns", |it| problem.run(it));
    let (cover, latin) = (exact_cover::ExactCover::queens(200)?, latin::LatinSquare::empty(40)?);
    measure("queens exact cover", |it| cover.ways().run(it));
    measure("queens latin", |it| latin.ways().run(it));
    Ok(())
}

fn magic_squares() -> Result<(), magic::Error> {
    for kind in [magic::Kind::Magic, magic::Kind::Panmagic, magic::Kind::Associative] {
        let mut counter = magic::Counter::new(5)?.kind(kind).threads(1);
        measure(&format!("magic count {kind}"), |it| counter.run(it));
    }
    for order in [6, 12] {
        let mut estimator = magic::Estimator::new(order)?.threads(1);
        measure(&format!("magic estimate {order}"), |it| estimator.run(it));
    }
    let completer = magic::Completer::new(&magic::Puzzle::blank(32)?)?;
    measure("magic complete", |it| completer.run(it));
    measure("magic completions", |it| completer.solutions(it).count());
    let search =
        magic::AlphamagicSearch::new(&magic::Language::English, magic::MAX_ALPHAMAGIC_ENTRY)?;
    measure("magic alphamagic", |it| search.solutions(it).count());
    Ok(())
}

fn heap_games() -> Result<(), Box<dyn std::error::Error>> {
    for code in ["0.6", "0.007", "grundy", "squares"] {
        let mut values = games::Values::new(&code.parse()?, 1 << 24)?;
        measure(&format!("games values {code}"), |it| values.run(it));
    }
    let mut search = games::PeriodSearch::new(&"0.354".parse()?)?;
    measure("games period", |it| search.run(it));
    let mut game = games::HeapGame::new(&"0.6".parse()?, [200], games::Convention::Misere)?;
    measure("games misere", |it| game.solve(it).is_ok());
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    counting_queens()?;
    finding_queens()?;
    magic_squares()?;
    heap_games()?;
    measure("sudoku count", |it| sudoku::Counter::new(&sudoku::Grid::EMPTY).run(it));
    let hard: sudoku::Grid =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
            .parse()?;
    measure("sudoku rate", |it| sudoku::Rater::new(&hard).run(it));
    measure("sudoku expert", |it| sudoku::Deducer::new(&hard, sudoku::Techniques::EXPERT).run(it));
    let mut generator = sudoku::Generator::new().needing(sudoku::Technique::Jellyfish);
    measure("sudoku generate", |it| while generator.run(it).is_ok() {});
    Ok(())
}
