//! The time that a run has had, without any for which this process was suspended.

use std::time::{Duration, Instant};

/// It is read many times a second, so a longer gap was Ctrl-Z or a sleeping laptop.
const LONGEST_GAP: Duration = Duration::from_millis(250);

pub struct Stopwatch {
    read: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { read: Instant::now(), elapsed: Duration::ZERO }
    }

    pub fn elapsed(&mut self) -> Duration {
        let before = std::mem::replace(&mut self.read, Instant::now());
        self.elapsed += (self.read - before).min(LONGEST_GAP);
        self.elapsed
    }
}
