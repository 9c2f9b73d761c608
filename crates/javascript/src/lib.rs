//! What the JavaScript package calls: the interface's jobs and games, a slice of time at once.
//!
//! It knows no request. Those go by name, as JSON, and `ts` gives them their types.

// Only the links of other sudoku programs need the standard library.
#![cfg_attr(all(target_family = "wasm", not(feature = "sudoku-full")), no_std)]
#![allow(clippy::missing_errors_doc, reason = "each call throws what the interface's own returns")]

extern crate alloc;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bachet_interface::play::AnyGame;
use bachet_interface::{Budget, Error, Subject};
use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic has nowhere to print here. With a handler that reads none, the messages are left out of the module.
#[cfg(all(target_family = "wasm", not(feature = "sudoku-full")))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

#[wasm_bindgen]
extern "C" {
    /// The time in milliseconds. The standard library has no clock here.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn until(end: f64) -> Budget {
    Budget::unlimited().stop_when(move || now() > end)
}

/// An answer, or none if only the slice has ended.
fn unless_paused<T>(result: Result<T, Error>) -> Result<Option<T>, JsError> {
    match result {
        Err(error) if error.is_pause() => Ok(None),
        result => Ok(Some(result?)),
    }
}

/// The work of one request.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Job {
    job: bachet_interface::Job<String>,
    steps: Arc<AtomicU64>,
}

#[wasm_bindgen]
impl Job {
    /// Checks a request.
    #[wasm_bindgen(constructor)]
    pub fn new(subject: &str, name: &str, request: &str) -> Result<Self, JsError> {
        Ok(Self { job: Subject::named(subject)?.start(name, request)?, steps: Arc::default() })
    }

    /// Works until there is a report, or until the time `end`.
    pub fn run(&mut self, end: f64) -> Result<Option<String>, JsError> {
        let steps = Arc::clone(&self.steps);
        let earlier = steps.load(Relaxed);
        let budget =
            until(end).on_progress(move |progress| steps.store(earlier + progress.done, Relaxed));
        unless_paused(self.job.run(&budget))
    }

    /// How many steps it has taken, in all its slices.
    pub fn steps(&self) -> f64 {
        self.steps.load(Relaxed) as f64
    }
}

/// The work of proving that a game has one solution.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Opener(bachet_interface::Job<Box<dyn AnyGame>>);

#[wasm_bindgen]
impl Opener {
    /// Reads a puzzle or a stored game.
    #[wasm_bindgen(constructor)]
    pub fn new(subject: &str, text: &str) -> Result<Self, JsError> {
        Ok(Self(Subject::named(subject)?.open(text)?))
    }

    /// Works until there is a game, or until the time `end`.
    pub fn run(&mut self, end: f64) -> Result<Option<Game>, JsError> {
        Ok(unless_paused(self.0.run(&until(end)))?.map(Game))
    }
}

/// A puzzle in play. Its calls are those of the interface's `AnyGame`.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "only JavaScript holds one")]
pub struct Game(Box<dyn AnyGame>);

#[wasm_bindgen]
impl Game {
    /// Makes a move.
    pub fn make(&mut self, json: &str) -> Result<(), JsError> {
        Ok(self.0.make(json)?)
    }

    /// Looks for a hint until the time `end`.
    pub fn hint(&mut self, language: &str, end: f64) -> Result<Option<String>, JsError> {
        unless_paused(self.0.hint(language, &until(end)))
    }

    /// All that an app shows.
    pub fn state(&self, language: &str) -> Result<String, JsError> {
        Ok(self.0.state(language)?)
    }

    /// The picture.
    pub fn draw(&self, json: &str) -> Result<String, JsError> {
        Ok(self.0.draw(json)?)
    }

    /// The puzzle as text.
    pub fn text(&self, with_entries: bool) -> String {
        self.0.text(with_entries)
    }

    /// The stored form.
    pub fn stored(&self) -> Result<String, JsError> {
        Ok(self.0.stored()?)
    }
}
