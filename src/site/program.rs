//! A program that the browser has built. This is the `Program` that a check is given.

use std::time::Duration;

use super::doubt::Doubt;
use super::host::{Built, Ended, Host, Order, Ran, Style};
use crate::cases::suite;
use crate::check::{
    CompileError, Ending, Execution, Exit, Limits, Objection, Output, Program, Task, Warning,
    WrittenFile,
};
use crate::engine::solve;
use crate::game::Game;
use crate::source::Source;
use crate::source::Syntax;

/// In a game within both of these, only a recursion that never ends fills the browser's stack.
const SHORT_GAME: u64 = 100;
const SMALL_BOARD: i32 = 12;

/// Why a check ends with no report.
pub enum Stop {
    Doubt(Doubt),
    Fault(String),
}

impl From<String> for Stop {
    fn from(fault: String) -> Self {
        Self::Fault(fault)
    }
}

pub struct BrowserProgram<'a, H> {
    pub host: &'a H,
    pub syntax: Syntax,
    pub runnable: Runnable,
    source: Source,
    /// Built when it is first needed, since that takes seconds.
    sanitized: Option<Built>,
    warnings: Vec<Warning>,
    recurses_endlessly: bool,
}

#[derive(Clone, Copy)]
pub struct Runnable {
    pub program: u32,
    pub argument: Option<usize>,
    pub supplies_files: bool,
}

impl Runnable {
    pub async fn run(self, host: &impl Host, game: &Game, limits: Limits) -> Result<Ran, String> {
        let order = Order::Run {
            program: self.program,
            argument: self.argument,
            input: &game.to_string(),
            supplies_files: self.supplies_files,
            milliseconds: limits.time.as_millis() as u64,
            memory: limits.memory,
            output: limits.output,
        };
        order.give(host).await
    }
}

impl Ran {
    pub fn execution(&self, limits: Limits) -> Execution {
        let output = |text: &str| {
            let mut output = Output::keeping(limits.kept_output);
            output.push(text.as_bytes());
            output
        };
        let written = self.written.clone().filter(|_| self.stdout.trim().is_empty());
        Execution {
            ending: match self.ending {
                Ended::Code(code) => Ending::Exited(Exit::Code(code)),
                Ended::Signal(signal) => Ending::Exited(Exit::Signal(signal)),
                Ended::OutOfStack | Ended::Lacking(_) => Ending::Exited(Exit::Code(1)),
                Ended::TimeLimit => Ending::TimeLimit,
                Ended::MemoryLimit => Ending::MemoryLimit,
                Ended::OutputLimit => Ending::OutputLimit,
            },
            elapsed: Duration::try_from_secs_f64(self.milliseconds / 1000.0).unwrap_or_default(),
            stdout: output(&self.stdout),
            stderr: output(&self.stderr),
            written: written.map(|(name, text)| WrittenFile { name, text }),
            is_warm: false,
        }
    }
}

impl<'a, H: Host> BrowserProgram<'a, H> {
    pub async fn build(
        host: &'a H,
        syntax: Syntax,
        source: Source,
    ) -> Result<Result<Self, CompileError>, String> {
        let (code, source) = (source.code(), source.portable());
        let order = Order::Build { language: syntax, source: &source.text, style: Style::Judge };
        let program = match order.give(host).await? {
            Built::Program(program) => program,
            Built::Refused(message) => return Ok(Err(CompileError::new(message, code))),
        };
        let mut built = Self {
            host,
            syntax,
            runnable: Runnable { program, argument: None, supplies_files: false },
            source,
            sanitized: None,
            warnings: Warning::of(code),
            recurses_endlessly: false,
        };
        built.supply_files_if_needed().await?;
        Ok(Ok(built))
    }

    /// Runs one game without files, and again with them if the program looked for one.
    async fn supply_files_if_needed(&mut self) -> Result<(), String> {
        let game = &suite()[0].game;
        // Without its input a program may well loop for ever.
        let limits = Limits { time: self.limits().time / 10, ..self.limits() };
        let without = self.runnable.run(self.host, game, limits).await?;
        let Some(name) = without.opened.clone() else { return Ok(()) };
        let supplied = Runnable { supplies_files: true, ..self.runnable };
        let with = supplied.run(self.host, game, limits).await?;
        let result = |ran: Ran| (ran.execution(limits).reply(), ran.written, ran.stderr);
        if result(with) != result(without) {
            self.runnable = supplied;
            self.warnings.push(Warning::ReadsLocalFile(name));
        }
        Ok(())
    }

    async fn execute_one(&mut self, Task { game, limits, .. }: &Task) -> Result<Execution, Stop> {
        let ran = self.runnable.run(self.host, game, *limits).await?;
        if let Ended::Lacking(name) = ran.ending {
            return Err(Stop::Doubt(Doubt::Lacking(name)));
        }
        if let Ended::OutOfStack = ran.ending {
            self.recurses_endlessly |=
                solve(game).answer <= SHORT_GAME && game.size() <= SMALL_BOARD;
            if !self.recurses_endlessly {
                return Err(Stop::Doubt(Doubt::DeepRecursion));
            }
        }
        Ok(ran.execution(*limits))
    }
}

impl<H: Host> Program for BrowserProgram<'_, H> {
    type Error = Stop;

    fn limits(&self) -> Limits {
        Limits::in_language(self.syntax)
    }

    fn syntax(&self) -> Option<Syntax> {
        Some(self.syntax)
    }

    fn jobs(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        self.host.now()
    }

    fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }

    fn in_own_terms(&self, message: &str) -> String {
        message.to_owned()
    }

    async fn execute(
        &mut self,
        tasks: &[Task],
        is_last: impl Fn(&Task, &Execution) -> bool + Sync,
    ) -> Result<Vec<Execution>, Stop> {
        let mut executions = Vec::new();
        for task in tasks {
            let execution = self.execute_one(task).await?;
            let is_last = is_last(task, &execution);
            executions.push(execution);
            if is_last {
                break;
            }
        }
        Ok(executions)
    }

    async fn sanitize(&mut self, games: &[Game]) -> Result<Option<Objection>, Stop> {
        let (host, language) = (self.host, self.syntax);
        if self.sanitized.is_none() && matches!(language, Syntax::C | Syntax::Cpp) {
            let order =
                Order::Build { language, source: &self.source.text, style: Style::Sanitized };
            self.sanitized = Some(order.give(host).await?);
        }
        let Some(Built::Program(program)) = self.sanitized else { return Ok(None) };
        let limits = self.limits();
        for game in games {
            let ran = Runnable { program, ..self.runnable }.run(host, game, limits).await?;
            let execution = ran.execution(limits);
            let objection = Objection::of(&execution, "solution");
            if objection.is_some() || !matches!(execution.ending, Ending::Exited(_)) {
                return Ok(objection);
            }
        }
        Ok(None)
    }
}
