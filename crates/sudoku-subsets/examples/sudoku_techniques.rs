//! Makes a puzzle for each of some techniques, and prints and draws the step that it needs. These are
//! the manual's pictures. Give it the folder to put them in.

use std::path::PathBuf;
use std::{env, fs};

use bachet_sudoku_subsets::{Budget, Generator, Techniques};

const TAUGHT: &str = "naked-triple, x-wing, skyscraper, xy-wing, unique-rectangle, simple-colouring, \
    finned-fish, sue-de-coq, aic, als-xz, forcing-chain";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = env::args_os().nth(1).map_or_else(env::temp_dir, PathBuf::from);
    for technique in TAUGHT.parse::<Techniques>()? {
        let mut grid = Generator::new().needing(technique).seed(2).run(&Budget::unlimited())?;
        println!("{grid}");
        let step = loop {
            let step = grid.hint(Techniques::EXPERT).step().ok_or("the puzzle has no such step")?;
            if step.technique() == technique {
                break step;
            }
            grid.apply(&step)?;
        };
        println!("{step}");
        step.notation().iter().for_each(|notation| println!("{notation}"));
        let path = folder.join(technique.name()).with_extension("svg");
        fs::write(path, format!("{}\n", grid.svg().step(&step)))?;
    }
    Ok(())
}
