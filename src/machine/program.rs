//! A program that is ready to be judged.

use std::rc::Rc;
use std::time::Duration;

use itertools::{Itertools, chain};

use super::retry::{Attempt, run_with_retries};
use super::sanitizing::{Gap, Sanitized};
use super::{
    CompileError, Ending, Error, Execution, InputForm, Limits, Machine, NotBuilt, Order, Ran, Run,
    Style, Warning,
};
use crate::game::Game;
use crate::source::{Source, Syntax};

/// A run in a worker may take one part in this many of the time limit.
const TIME_SHARE: u32 = 8;
/// After this many runs on which the worker was lost or wrong, it is no longer used.
const MOST_DOUBTS: usize = 2;

pub struct Program<M: Machine> {
    pub(super) binary: M::Binary,
    pub(super) sanitized: Sanitized<M::Binary>,
    /// None for a user's own command.
    pub source: Option<Source>,
    pub limits: Limits,
    /// What was noticed while it was built.
    pub warnings: Vec<Warning>,
    pub gap: Option<Gap>,
    /// Only a diagnosis changes it, and puts it back.
    pub input_form: InputForm,
    pub(super) files: Vec<String>,
    pub(super) supplies_files: bool,
    doubts: usize,
    /// Last, so that it outlives what it has built.
    pub machine: Rc<M>,
}

/// The compiler refused the source.
pub struct Rejected {
    pub error: CompileError,
    pub warnings: Vec<Warning>,
}

pub struct Task {
    pub game: Game,
    pub limits: Limits,
    /// It must have a process of its own, as on a judge.
    pub must_be_fresh: bool,
}

impl<M: Machine> Program<M> {
    pub fn of_binary(machine: &Rc<M>, binary: M::Binary, limits: Limits) -> Self {
        Self {
            binary,
            sanitized: Sanitized::default(),
            source: None,
            limits,
            warnings: Vec::new(),
            gap: None,
            input_form: InputForm::Clean,
            files: Vec::new(),
            supplies_files: false,
            doubts: 0,
            machine: machine.clone(),
        }
    }

    /// As a judge would build it.
    pub async fn build(
        machine: &Rc<M>,
        source: &Source,
        limits: Limits,
    ) -> Result<Result<Self, Rejected>, Error> {
        let mut sanitized = Sanitized::of(source);
        // A second job would be idle meanwhile.
        let beside = sanitized.next_style().filter(|_| machine.jobs() > 1);
        let portable = &source.portable();
        let orders = chain!([Style::Judge], beside).map(|style| Order { source: portable, style });
        let mut builds = machine.build(&orders.collect_vec()).await?;
        let built = builds.remove(0);
        builds.into_iter().for_each(|built| sanitized.take(built));

        let warnings =
            chain!(Warning::of_names(source), built.warnings, Warning::of(source)).collect();
        let binary = match built.binary {
            Ok(binary) => binary,
            Err(NotBuilt::Unable(unable)) => return Err(unable.into()),
            Err(NotBuilt::Refused(message)) => {
                let error = CompileError::new(message, source);
                return Ok(Err(Rejected { error, warnings }));
            }
        };
        let source = Some(source.clone());
        let mut program =
            Self { sanitized, source, warnings, ..Self::of_binary(machine, binary, limits) };
        program.find_needed_files().await?;
        Ok(Ok(program))
    }

    /// Its language, if there is advice for that.
    pub fn syntax(&self) -> Option<Syntax> {
        self.source.as_ref()?.syntax
    }

    /// Its children, and the state of its own modules, would outlive their game in a worker.
    pub(super) fn suits_a_worker(&self) -> bool {
        let is_plain = |source: &Source| {
            let code = source.code();
            source.siblings.is_empty() && code.excess.is_none() && code.risk().is_none()
        };
        self.machine.has_worker() && self.source.as_ref().is_some_and(is_plain)
    }

    /// In a process of its own. The binary is this program's, or that of an edited copy.
    pub(super) fn run<'a>(
        &'a self,
        binary: &'a M::Binary,
        game: &'a Game,
        time: Duration,
    ) -> Run<'a, M::Binary> {
        Run {
            binary,
            argument: None,
            game,
            form: self.input_form,
            limits: Limits { time, ..self.limits },
            files: &self.files,
            supplies_files: self.supplies_files,
            is_in_worker: false,
        }
    }

    /// One game, in a process of its own.
    pub async fn play(&self, game: &Game, limits: Limits) -> Result<Execution, Error> {
        let run = Run { limits, ..self.run(&self.binary, game, limits.time) };
        Ok(self.machine.run(&[run], |_, _| true).await?.remove(0)?)
    }

    /// Each game in a process of its own, up to the first that hangs. None if the copy cannot be built.
    pub async fn play_copy(
        &self,
        (copy, style): (&Source, Style),
        games: &[Game],
        limits: Limits,
    ) -> Result<Option<Vec<Ran>>, Error> {
        let built = self.machine.build(&[Order { source: copy, style }]).await?.remove(0);
        let Ok(binary) = built.binary else { return Ok(None) };
        let runs = games.iter().map(|game| Run { limits, ..self.run(&binary, game, limits.time) });
        let hangs = |_, ran: &Ran| ran.as_ref().is_ok_and(|ran| ran.ending == Ending::TimeLimit);
        self.machine.run(&runs.collect_vec(), hangs).await.map(Some)
    }

    /// Runs every task in order, up to and including the first for which `is_last` is true.
    ///
    /// Only a run that ends normally and well within its limits is taken from a worker.
    pub async fn execute(
        &mut self,
        tasks: &[Task],
        is_last: impl Fn(&Task, &Execution) -> bool + Sync,
    ) -> Result<Vec<Execution>, Error> {
        // An empty output may be one that went to a file, or was never flushed.
        let is_trusted = |warm: &Execution| warm.succeeded() && !warm.stdout.last_line().is_empty();
        let suits_a_worker = self.suits_a_worker();
        let mut executions = Vec::new();
        while let rest @ [_, ..] = &tasks[executions.len()..] {
            let is_warm = suits_a_worker && self.doubts < MOST_DOUBTS;
            let attempts = rest.iter().map(|Task { game, limits, must_be_fresh }| Attempt {
                run: Run { limits: *limits, ..self.run(&self.binary, game, limits.time) },
                time_in_worker: (is_warm && !must_be_fresh).then(|| limits.time / TIME_SHARE),
            });
            let ends = |index: usize, execution: &Execution| is_last(&rest[index], execution);
            let round =
                run_with_retries(&*self.machine, &attempts.collect_vec(), is_trusted, ends).await?;
            self.doubts += round.doubts;
            executions.extend(round.runs.into_iter().collect::<Result<Vec<_>, _>>()?);
            if round.is_over {
                break;
            }
        }
        Ok(executions)
    }
}
