//! Runs the `bachet` program as its users do.

mod files;
mod games;
mod interrupted;
mod magic;
mod program;
mod queens;
mod queens_count;
mod sudoku;
