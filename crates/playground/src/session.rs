//! Running an activity, and its job a slice at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bachet::queens::{Budget, Stopped};

use crate::activity::{Activity, Fallible, Job};
use crate::browser::now;
use crate::view::View;

/// Half a frame, which leaves the browser the rest to draw and to take input.
const SLICE_MILLISECONDS: f64 = 8.0;

/// A [`Session`] of any activity.
pub(crate) trait AnySession {
    fn send(&mut self, event: &str);
    fn work(&mut self);
    fn stop(&mut self);
    fn view(&self) -> View;
}

pub(crate) struct Session<A> {
    activity: A,
    job: Option<Job<A>>,
    /// How many the job has taken, in all its slices.
    steps: Arc<AtomicU64>,
    error: Option<String>,
}

impl<A: Activity> Session<A> {
    pub(crate) fn new(activity: A) -> Self {
        Self { activity, job: None, steps: Arc::default(), error: None }
    }

    fn handle(&mut self, event: &str) -> Fallible<()> {
        let event = serde_json::from_str(event)?;
        if A::interrupts(&event) {
            self.stop();
        }
        if let Some(job) = self.activity.handle(event)? {
            (self.job, self.steps) = (Some(job), Arc::default());
        }
        Ok(())
    }

    fn next_slice(&self) -> Budget {
        let end = now() + SLICE_MILLISECONDS;
        let (steps, earlier) = (self.steps.clone(), self.steps.load(Relaxed));
        Budget::unlimited()
            .stop_when(move || now() > end)
            .on_progress(move |progress| steps.store(earlier + progress.done, Relaxed))
    }
}

impl<A: Activity> AnySession for Session<A> {
    fn send(&mut self, event: &str) {
        self.error = self.handle(event).err().map(|error| error.to_string());
    }

    fn work(&mut self) {
        let Some(mut job) = self.job.take() else { return };
        let budget = self.next_slice();
        match (job.slice)(&mut self.activity, &budget) {
            Err(error) if error.is::<Stopped>() => self.job = Some(job),
            Err(error) => self.error = Some(error.to_string()),
            Ok(()) => {}
        }
    }

    fn stop(&mut self) {
        self.job = None;
    }

    fn view(&self) -> View {
        let progress = self.job.as_ref().map(|Job { label, .. }| match self.steps.load(Relaxed) {
            0 => format!("{label}…"),
            steps => format!("{label}… {steps} steps"),
        });
        View { progress, error: self.error.clone(), ..self.activity.view() }
    }
}
