//! The playground: the bachet libraries behind one static page.
//!
//! Each panel of the page is an `Activity`, which holds all the state. The page sends it events as JSON, and
//! shows the `View` that comes back. Work that may take long is a `Job`, which the page runs for a slice
//! of each frame.

mod activity;
mod browser;
mod games;
mod magic;
mod queens;
mod session;
mod sudoku;
mod view;

use wasm_bindgen::prelude::*;

use crate::activity::Activity;
use crate::session::{AnySession, Session};

/// One panel, as the page sees it.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "only JavaScript holds one")]
pub struct Panel(Box<dyn AnySession>);

#[wasm_bindgen]
impl Panel {
    /// The panel of this name, as it first appears.
    ///
    /// # Errors
    ///
    /// If there is none.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Result<Self, JsError> {
        match name {
            "sudoku" => Self::of::<sudoku::Sudoku>(),
            "board" => Self::of::<queens::Board>(),
            "regions" => Self::of::<queens::Regions>(),
            "square" => Self::of::<magic::Inspector>(),
            "worksheet" => Self::of::<magic::Sheet>(),
            "nim" => Self::of::<games::Table>(),
            "partizan" => Self::of::<games::Calculator>(),
            _ => Err(JsError::new("there is no such panel")),
        }
    }

    /// Handles an event, given as JSON.
    pub fn send(&mut self, event: &str) {
        self.0.send(event);
    }

    /// Gives the job, if there is one, a slice of time.
    pub fn work(&mut self) {
        self.0.work();
    }

    /// Drops the job.
    pub fn stop(&mut self) {
        self.0.stop();
    }

    /// What to show, as JSON.
    pub fn view(&self) -> String {
        serde_json::to_string(&self.0.view()).expect("a view has only text for keys")
    }

    fn of<A: Activity>() -> Result<Self, JsError> {
        let activity = A::new().map_err(|error| JsError::new(&error.to_string()))?;
        Ok(Self(Box::new(Session::new(activity))))
    }
}
