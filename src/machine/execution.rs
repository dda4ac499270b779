//! The limits of a run, and what came of it.

use std::time::Duration;

use super::Output;
use crate::mistakes::Reply;
use crate::source::{Source, Syntax};

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time. The clock stops a sleeping program at three times this.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    pub output: u64,
    /// The bytes that are kept from each end of a longer output.
    pub kept_output: usize,
}

impl Limits {
    /// Those of the original judge.
    pub const fn in_language(syntax: Syntax) -> Self {
        match syntax {
            Syntax::Python => Self::of(5, 288),
            Syntax::C | Syntax::Cpp => Self::of(1, 128),
            Syntax::Java => Self::of(3, 272),
            Syntax::JavaScript => Self::of(5, 256),
        }
    }

    pub const fn of(seconds: u64, megabytes: u64) -> Self {
        Self {
            time: Duration::from_secs(seconds),
            memory: megabytes * MEGABYTE,
            output: 64 * MEGABYTE,
            kept_output: 16 << 10,
        }
    }
}

/// What came of running a program once.
#[derive(Clone)]
pub struct Execution {
    pub ending: Ending,
    /// By the clock, less any wait for a processor.
    pub elapsed: Duration,
    pub stdout: Output,
    /// It speaks of the user's own file, and not of the copy that ran.
    pub stderr: String,
    /// A file that it wrote while printing nothing.
    pub written: Option<WrittenFile>,
    pub process: Process,
}

/// Where a game was run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Process {
    Own,
    /// It has run other games, so this one decides nothing until it is confirmed.
    Worker,
    /// The worker had to be ended with the program.
    EndedWorker,
}

#[derive(Clone)]
pub struct WrittenFile {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(Exit),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    Signal(i32),
}

/// How Windows ends a program that has crashed.
impl Exit {
    pub const BAD_ACCESS: Self = Self::Code(0xC000_0005_u32 as i32);
    pub const DIVISION_BY_ZERO: Self = Self::Code(0xC000_0094_u32 as i32);
    pub const STACK_OVERFLOW: Self = Self::Code(0xC000_00FD_u32 as i32);
    pub const FAST_FAIL: Self = Self::Code(0xC000_0409_u32 as i32);
}

impl Execution {
    pub fn new(ending: Ending, elapsed: Duration, stdout: Output, stderr: String) -> Self {
        Self { ending, elapsed, stdout, stderr, written: None, process: Process::Own }
    }

    pub fn is_warm(&self) -> bool {
        self.process != Process::Own
    }

    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(Exit::Code(0))
    }

    /// In the words of Python, the JVM and Node.
    fn is_out_of_stack(&self) -> bool {
        ["RecursionError", "StackOverflowError", "Maximum call stack"]
            .iter()
            .any(|words| self.stderr.contains(words))
    }

    /// The lines of that file in its errors, as `name:12` or `"name", line 12`.
    pub fn lines_named(&self, name: &str) -> Vec<usize> {
        let line = |after: &str| {
            let after = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
            after.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
        };
        // Not those of a sibling whose name only ends the same.
        let is_whole = |at: usize| {
            !self.stderr[..at].ends_with(|last: char| last.is_alphanumeric() || last == '_')
        };
        let places = self.stderr.match_indices(name).filter(|&(at, _)| is_whole(at));
        places.filter_map(|(at, _)| line(&self.stderr[at + name.len()..])).collect()
    }

    /// The innermost line of that source in its traceback. Python lists that last.
    pub fn crash_line(&self, source: &Source) -> Option<usize> {
        let lines = self.lines_named(&source.name);
        let innermost =
            if source.syntax == Some(Syntax::Python) { lines.last() } else { lines.first() };
        innermost.copied().filter(|_| !self.succeeded())
    }

    pub fn reply(&self) -> Reply {
        match self.ending {
            Ending::Exited(Exit::Code(0)) => Reply::printed(&self.stdout.last_line()),
            Ending::Exited(Exit::STACK_OVERFLOW) => Reply::OutOfStack,
            Ending::Exited(_) if self.is_out_of_stack() => Reply::OutOfStack,
            Ending::Exited(_) => Reply::Crash,
            Ending::TimeLimit => Reply::TimeLimit,
            Ending::MemoryLimit => Reply::MemoryLimit,
            Ending::OutputLimit => Reply::OutputLimit,
        }
    }
}
