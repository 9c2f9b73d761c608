//! Plays backtracking and then min-conflicts on a 6×6 board, a frame for each event.
//!
//! `cargo run --release --example queens_animation`

use bachet_queens::ladder::Ladder;
use bachet_queens::{Error, Event, MinConflicts, Placement};

const SIZE: usize = 6;

fn main() -> Result<(), Error> {
    play("Backtracking", Ladder::new(SIZE)?.events())?;
    play("Min-conflicts", MinConflicts::new(SIZE)?.seed(1).events())
}

/// Shows the board each time that it changes, up to the first solution.
fn play(name: &str, events: impl Iterator<Item = Event>) -> Result<(), Error> {
    let mut board = Placement::new(SIZE)?;
    for (step, event) in events.enumerate() {
        board.apply(event)?;
        match event {
            Event::Try(_) => {}
            Event::Solved => {
                println!("{name} took {step} steps.\n");
                break;
            }
            _ => println!("{event}; conflicts: {}\n{}\n", board.conflicts().len(), board.diagram()),
        }
    }
    Ok(())
}
