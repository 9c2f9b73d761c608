//! Ctrl-C and SIGTERM, as a request to stop and hand over what there is.

use std::io;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use bachet::queens::CancelToken;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// Schedulers and `timeout` repeat a signal at once. A Ctrl-C after this long is a person insisting.
const GRACE: Duration = Duration::from_secs(1);

static IS_INTERRUPTIBLE: AtomicBool = AtomicBool::new(false);

static STOP: LazyLock<CancelToken> = LazyLock::new(|| {
    // Without this thread the signals end the program, as they do any other.
    let _ = thread::Builder::new().stack_size(1 << 16).spawn(listen);
    CancelToken::new()
});

fn listen() -> io::Result<()> {
    let mut first = None;
    for signal in &mut Signals::new([SIGINT, SIGTERM])? {
        let is_fatal = match first {
            None => !IS_INTERRUPTIBLE.load(Ordering::Relaxed),
            Some(first) => signal == SIGINT && Instant::now() > first + GRACE,
        };
        if is_fatal {
            emulate_default_handler(signal)?;
        }
        first.get_or_insert_with(Instant::now);
        STOP.cancel();
    }
    Ok(())
}

/// While this lives, the signals cancel a token instead of ending the program.
#[derive(Debug)]
pub(crate) struct Interruptible(CancelToken);

impl Interruptible {
    pub(crate) fn begin() -> Self {
        IS_INTERRUPTIBLE.store(true, Ordering::Relaxed);
        Self(STOP.clone())
    }

    pub(crate) fn token(&self) -> &CancelToken {
        &self.0
    }
}

impl Drop for Interruptible {
    fn drop(&mut self) {
        IS_INTERRUPTIBLE.store(false, Ordering::Relaxed);
    }
}
