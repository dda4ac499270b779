//! What a front supplies to a check: a program that is ready to run, and a clock.

use std::time::Duration;

use super::output::Output;
use crate::game::Game;
use crate::mistakes::Reply;
use crate::source::Code;
use crate::source::Syntax;

pub trait Program {
    /// Why the program cannot be run at all, such as a full disk or an interruption.
    type Error;

    fn limits(&self) -> Limits;

    /// Its language, if there is advice for that.
    fn syntax(&self) -> Option<Syntax>;

    /// How many games it plays at once.
    fn jobs(&self) -> usize;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// What was noticed while it was built.
    fn warnings(&self) -> Vec<Warning>;

    /// A message about the copy that runs, made to speak of the user's own file.
    fn in_own_terms(&self, message: &str) -> String;

    /// Runs every task in order, up to and including the first for which `is_last` is true.
    async fn execute(
        &mut self,
        tasks: &[Task],
        is_last: impl Fn(&Task, &Execution) -> bool + Sync,
    ) -> Result<Vec<Execution>, Self::Error>;

    /// The first objection that sanitizers raise to these games, if the language has any.
    async fn sanitize(&mut self, games: &[Game]) -> Result<Option<Objection>, Self::Error>;
}

pub struct Task {
    pub game: Game,
    pub limits: Limits,
    /// It must have a process of its own, as on a judge.
    pub must_be_fresh: bool,
}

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
    pub stderr: Output,
    /// A file that it wrote while printing nothing.
    pub written: Option<WrittenFile>,
    /// It ran in a worker that had run other games, so it decides nothing until it is confirmed.
    pub is_warm: bool,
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
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(Exit::Code(0))
    }

    /// In the words of Python, the JVM and Node.
    fn is_out_of_stack(&self) -> bool {
        let errors = self.stderr.text();
        ["RecursionError", "StackOverflowError", "Maximum call stack"]
            .iter()
            .any(|words| errors.contains(words))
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

/// Something that does not change the logic, but that a judge would or might reject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    ClassNotMain(String),
    PackageLine,
    ExtraOutput,
    ReadsLocalFile(String),
    LoadsSibling(String),
    SourceEncoding,
    EmptySource,
    UndefinedBehaviour(Objection),
    NeedsVisualStudio(String),
}

impl Warning {
    /// Those that the source alone shows.
    pub fn of(code: &Code) -> Vec<Self> {
        let empty = code.is_empty().then_some(Self::EmptySource);
        empty.into_iter().chain(code.visual_studio_feature().map(Self::NeedsVisualStudio)).collect()
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::ClassNotMain(_) => "class-not-main",
            Self::PackageLine => "package-line",
            Self::ExtraOutput => "extra-output",
            Self::ReadsLocalFile(_) | Self::LoadsSibling(_) => "reads-local-file",
            Self::SourceEncoding => "source-encoding",
            Self::EmptySource => "empty-source",
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
            Self::NeedsVisualStudio(_) => "needs-visual-studio",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    /// In the user's own file.
    pub line: Option<u32>,
    /// In the sanitizer's words.
    pub what: String,
}
