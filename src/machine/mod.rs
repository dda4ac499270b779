//! The one way to run a program.
//!
//! A front supplies a [`Machine`], which builds sources and runs them, and decides nothing. All that
//! is decided is written here, once for the command and the site:
//!
//! - [`Program`] finds out whether a source needs input files, repeats in a process of its own what a
//!   worker could not settle, and runs the sanitizers.
//! - [`Screening`] builds and runs many edited sources in the quickest way that works.
//!
//! What a machine could not do is an [`Unable`]. That is never a failed game or a tried edit.

mod batch;
mod compile_error;
mod execution;
#[cfg(test)]
pub mod fake;
mod files;
mod input_form;
mod newer;
mod objection;
mod output;
mod program;
mod remark;
mod retry;
mod sanitizing;
mod screening;
mod switch;
#[cfg(test)]
mod tests;
mod warning;

use std::io;
use std::time::Duration;

use serde::Serialize;

pub use batch::Runnable;
pub use compile_error::CompileError;
pub use execution::{Ending, Execution, Exit, Limits, MEGABYTE, Process, WrittenFile};
pub use input_form::InputForm;
pub use newer::Newer;
pub use objection::{OBJECTED, Objection};
pub use output::Output;
pub use program::{Program, Rejected, Task};
pub use remark::{Remark, Slip};
pub use sanitizing::Gap;
pub use screening::Screening;
pub use warning::Warning;

use crate::game::Game;
use crate::source::Source;

pub trait Machine {
    /// A source that has been built.
    type Binary: Clone;

    /// How many sources it builds, or games it plays, at once.
    fn jobs(&self) -> usize;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// An error if all work must end. Building and running ask this too.
    fn may_go_on(&self) -> Result<(), Error>;

    /// Whether it has a worker, which runs one game after another without starting anew.
    fn has_worker(&self) -> bool;

    /// Whether including `<bits/stdc++.h>` costs it less than including a few headers.
    fn has_precompiled_headers(&self) -> bool {
        false
    }

    async fn build(&self, orders: &[Order<'_>]) -> Result<Vec<Built<Self::Binary>>, Error>;

    /// In order, up to and including the first for which `is_last`, given its index, is true.
    async fn run(
        &self,
        runs: &[Run<'_, Self::Binary>],
        is_last: impl Fn(usize, &Ran) -> bool + Sync,
    ) -> Result<Vec<Ran>, Error>;
}

pub struct Order<'a> {
    pub source: &'a Source,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// As a judge builds it.
    Judge,
    /// With any shortcut. A script's syntax need not be checked.
    Quick,
    /// C or C++ that stops at undefined behaviour.
    Sanitized,
    /// The same with only the library's assertions, for a compiler that has no sanitizers.
    Asserting,
}

pub struct Built<B> {
    pub binary: Result<B, NotBuilt>,
    /// What the machine had to allow for, and a judge would not.
    pub warnings: Vec<Warning>,
    /// The warnings of a compiler that took the source. Only a sanitized build asks for any.
    pub said: String,
}

#[derive(Clone, Debug)]
pub enum NotBuilt {
    /// With the compiler's message.
    Refused(String),
    Unable(Unable),
}

pub struct Run<'a, B> {
    pub binary: &'a B,
    /// Which source of a batch to run.
    pub argument: Option<usize>,
    pub game: &'a Game,
    pub form: InputForm,
    pub limits: Limits,
    /// Those that the source names. It may write its answer to one.
    pub files: &'a [String],
    /// Whether each of them holds the game too.
    pub supplies_files: bool,
    pub is_in_worker: bool,
}

pub type Ran = Result<Execution, Unable>;

/// Why one build or run says nothing about the source. Each text is a tool's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unable {
    /// Even on an empty program.
    CompilerFails(String),
    CompilerOutOfMemory,
    CompilerTooSlow,
    /// The batch that it was in did not compile, and no message names it.
    BatchRefused,
    RuntimeFails(String),
    /// A file would be larger than this machine allows.
    FileTooLarge,
    /// It needs what only a process of its own has.
    NotInWorker,
    /// It asks for this module or function, which a judge may have.
    Lacking(String),
    /// This computer's version of the language lacks something that the source uses.
    TooOld {
        feature: &'static str,
        needs: String,
        has: String,
    },
    /// It fills a stack that is far smaller than a judge's.
    DeepRecursion,
}

/// Why all work on a program ends.
#[derive(Debug)]
pub enum Error {
    Interrupted,
    /// The time that the user has allowed is over.
    OutOfTime,
    Unable(Unable),
    System(io::Error),
}

impl From<Unable> for Error {
    fn from(unable: Unable) -> Self {
        Self::Unable(unable)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            io::ErrorKind::FileTooLarge => Self::Unable(Unable::FileTooLarge),
            _ => Self::System(error),
        }
    }
}
