//! The last step: one game goes in, and what the program did comes out.

use std::io;

use crate::check::{Execution, Limits};

/// A way of running a program. Each job has an executor of its own.
pub trait Executor: Send {
    fn execute(&mut self, input: &str, limits: Limits) -> io::Result<Execution>;
}
