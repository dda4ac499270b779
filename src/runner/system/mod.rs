//! What differs between systems: starting, watching, measuring and ending a process tree.
//!
//! Each system's `Tree` has `spawn`, `wait`, `usage` and `end`, and ends the tree when dropped.

#[cfg(unix)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod os;
#[cfg(unix)]
mod signals;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod tree;

use std::time::Duration;

#[cfg(unix)]
pub use signals::{on_interrupt, report_file_size_limit};
pub use tree::{Tree, end_strays, prepare};
#[cfg(windows)]
pub use tree::{on_interrupt, report_file_size_limit};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Time spent ready to run but waiting for a processor, where the system tells.
    pub queued: Duration,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
            queued: self.queued.max(other.queued),
        }
    }
}
