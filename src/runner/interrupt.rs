//! Ctrl-C. A signal belongs to the whole process, so this flag is static.

use std::io;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::system;
use crate::machine::Error;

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

/// When work must end, if Ctrl-C does not end it sooner.
#[derive(Clone, Copy, Default)]
pub struct Deadline(pub Option<Instant>);

impl Deadline {
    pub fn check(self) -> Result<(), Error> {
        check()?;
        if self.0.is_some_and(|end| Instant::now() >= end) { Err(Error::OutOfTime) } else { Ok(()) }
    }
}
