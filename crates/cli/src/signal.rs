//! Ctrl-C and SIGTERM, as a request to stop and hand over what there is.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bachet::queens::CancelToken;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::Failure;

/// From now on these signals cancel the token instead of ending the program.
pub(crate) fn token() -> Result<CancelToken, Failure> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGTERM, SIGINT] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop.into())
}
