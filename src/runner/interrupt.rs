//! Ctrl-C. A signal belongs to the whole process, so this flag is static.

use std::io;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use super::system;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C only sets a flag, so that every run is ended and every folder removed.
pub fn catch() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| system::on_interrupt(|| INTERRUPTED.store(true, Ordering::Relaxed)));
}

pub fn check() -> io::Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}
