//! Work that is written as plain loops, and can still be stopped after any step.
//!
//! A search that is to go on after a stop must keep its variables somewhere. The compiler does just that for
//! an `async fn`. So such work is written as one, with `end_step().await` after each step, and a [`Resumable`]
//! takes the steps. Nothing here waits for anything, and no runtime is involved.

use alloc::boxed::Box;
use core::fmt;
use core::future::poll_fn;
use core::mem::replace;
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

use super::{Meter, Stopped};

/// Work that has been set up, with all that it has done so far.
pub struct Resumable<T>(Pin<Box<dyn Future<Output = T> + Send + Sync>>);

impl<T> Resumable<T> {
    /// Sets up `work`, and does none of it.
    pub fn new(work: impl Future<Output = T> + Send + Sync + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Takes steps until the work has its answer. It must not be called again after that.
    ///
    /// A step is charged when it has ended, so that every call gets further, whatever its budget.
    ///
    /// # Errors
    ///
    /// If the meter says to stop. The next call goes on.
    pub fn run(&mut self, meter: &mut Meter) -> Result<T, Stopped> {
        loop {
            match take_step(self.0.as_mut()) {
                Poll::Ready(answer) => return Ok(answer),
                Poll::Pending => meter.tick()?,
            }
        }
    }
}

impl<T> fmt::Debug for Resumable<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resumable").finish_non_exhaustive()
    }
}

/// Ends a step of some work, which may be stopped here.
pub async fn end_step() {
    let mut has_paused = false;
    poll_fn(|_| if replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Takes all the steps of some `work` that is known to be short.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(answer) = take_step(work.as_mut()) {
            return answer;
        }
    }
}

fn take_step<Work: Future + ?Sized>(work: Pin<&mut Work>) -> Poll<Work::Output> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    async fn sum_up_to(last: u32) -> u32 {
        let mut sum = 0;
        for term in 1..=last {
            sum += term;
            end_step().await;
        }
        sum
    }

    #[test]
    fn stopped_work_goes_on_from_where_it_was() {
        let mut work = Resumable::new(sum_up_to(100));
        let mut slice = || work.run(&mut Meter::new(&Budget::steps(9)));
        for _ in 0..10 {
            assert_eq!(slice(), Err(Stopped::OutOfBudget));
        }
        assert_eq!(slice(), Ok(5050));
        assert_eq!(at_once(sum_up_to(100)), 5050);
    }
}
