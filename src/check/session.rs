//! A program during one check: counts its runs, turns them into replies, and reports progress.

use std::time::Duration;

use itertools::Itertools;

use super::reading::Reading;
use super::timing::Timing;
use crate::diagnosis::ReplySource;
use crate::engine::solve;
use crate::game::Game;
use crate::machine::{Error, Execution, InputForm, Limits, Machine, Program, Task};
use crate::mistakes::{Observation, Reply};

/// Enough that waiting for the last game of a batch costs little, and few enough to show progress.
const GAMES_PER_JOB: usize = 16;
/// The samples are played apart, so that what they show is told before any long game.
const FIRST_GAMES: usize = 3;
/// Bytes, in one of those.
const MUCH_OUTPUT: u64 = 1000;
/// Passing games that are kept for the diagnosis. Later ones are only counted, to bound memory.
pub const PASSES_KEPT: usize = 300;
/// After a run this long, the time that is left is looked at again.
const SLOW_RUN: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The number of games is not known when only the clock ends them.
    Playing {
        games: Option<u64>,
    },
    /// That many games are passed. What the sanitizers find may still lead to one that is not.
    Sanitizing {
        passed: usize,
    },
    Diagnosing,
    /// It has printed many lines before an answer, so a long game may take a while.
    PrintsMuch,
    /// The runs so far.
    Ran(usize),
}

/// Games played in order, up to the first failure.
#[derive(Default)]
pub struct Played {
    pub count: usize,
    pub passes: Vec<Observation>,
    pub failure: Option<Observation>,
}

/// How far runs in a warm worker are trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Warmth {
    Unused,
    Used,
    /// A fresh process has replied otherwise, so everything so far is in doubt.
    Contradicted,
    Forbidden,
}

pub struct Session<'a, M: Machine> {
    pub program: &'a mut Program<M>,
    on_event: &'a mut dyn FnMut(Event),
    pub runs: usize,
    pub has_extra_output: bool,
    /// None while the output is read as a judge reads it.
    reading: Option<Reading>,
    timing: Timing,
    warmth: Warmth,
    /// The failures that had the full limits, for showing how they ended.
    failed: Vec<(Game, Execution)>,
}

impl<'a, M: Machine> Session<'a, M> {
    pub fn new(program: &'a mut Program<M>, on_event: &'a mut dyn FnMut(Event)) -> Self {
        Self {
            program,
            on_event,
            runs: 0,
            has_extra_output: false,
            reading: None,
            timing: Timing::default(),
            warmth: Warmth::Unused,
            failed: Vec::new(),
        }
    }

    pub fn tell(&mut self, event: Event) {
        (self.on_event)(event);
    }

    /// If a warm run has been contradicted, forgets everything and goes on with fresh ones alone.
    pub fn starts_over(&mut self) -> bool {
        let is_in_doubt = self.warmth == Warmth::Contradicted;
        if is_in_doubt {
            self.runs = 0;
            self.has_extra_output = false;
            self.reading = None;
            self.program.input_form = InputForm::Clean;
            self.timing = Timing::default();
            self.warmth = Warmth::Forbidden;
            self.failed.clear();
        }
        is_in_doubt
    }

    /// Plays the first of these passes, and the largest by each measure, in fresh processes.
    pub async fn confirm_passes(&mut self, passes: &[Observation]) -> Result<(), Error> {
        let measures: [fn(&Observation) -> u64; 4] = [
            |seen| seen.right.answer,
            |seen| seen.right.length,
            |seen| seen.game.last_turn(),
            |seen| seen.game.turns().len() as u64,
        ];
        let largest = measures
            .into_iter()
            .filter_map(|measure| passes.iter().max_by_key(|seen| measure(seen)));
        if self.warmth == Warmth::Used {
            self.confirm(
                passes.first().into_iter().chain(largest).unique_by(|seen| &seen.game).collect(),
            )
            .await?;
        }
        Ok(())
    }

    /// Plays them again in fresh processes. These runs are not counted.
    async fn confirm(&mut self, warm: Vec<&Observation>) -> Result<Vec<Execution>, Error> {
        let limits = self.program.limits;
        let tasks = warm
            .iter()
            .map(|seen| Task { game: seen.game.clone(), limits, must_be_fresh: true })
            .collect_vec();
        let executions = self.program.execute(&tasks, |_, _| false).await?;
        if !warm
            .iter()
            .zip(&executions)
            .all(|(seen, fresh)| reply(self.reading, fresh) == seen.reply)
        {
            self.warmth = Warmth::Contradicted;
        }
        Ok(executions)
    }

    fn task(&self, game: Game, time: Duration) -> Task {
        let must_be_fresh = matches!(self.warmth, Warmth::Contradicted | Warmth::Forbidden)
            || self.timing.needs_fresh_run();
        Task { game, limits: Limits { time, ..self.program.limits }, must_be_fresh }
    }

    /// What looked like text before the answer may now be the answer itself.
    pub fn read_by(&mut self, reading: Option<Reading>) {
        self.reading = reading;
        self.has_extra_output &= reading.is_none();
    }

    pub fn failed_execution(&self, game: &Game) -> Option<&Execution> {
        self.failed.iter().rev().find(|(failed, _)| failed == game).map(|(_, execution)| execution)
    }

    /// Plays with the full limits until a game fails, the games run out, or `is_over` says so of
    /// the number played and the time taken.
    pub async fn play_on(
        &mut self,
        played: &mut Played,
        mut games: impl Iterator<Item = Game>,
        is_over: impl Fn(usize, Duration) -> bool,
    ) -> Result<(), Error> {
        let started = self.program.machine.now();
        while played.failure.is_none()
            && !is_over(played.count, self.program.machine.now() - started)
        {
            let size = if played.count == 0 {
                FIRST_GAMES
            } else {
                GAMES_PER_JOB * self.program.machine.jobs()
            };
            let batch: Vec<Game> = games.by_ref().take(size).collect();
            if batch.is_empty() {
                break;
            }
            for seen in self.play_until_failure(batch).await? {
                played.count += 1;
                if seen.is_failure() {
                    played.failure = Some(seen);
                } else if played.passes.len() < PASSES_KEPT {
                    played.passes.push(seen);
                }
            }
        }
        Ok(())
    }

    async fn play_until_failure(&mut self, games: Vec<Game>) -> Result<Vec<Observation>, Error> {
        let time = self.program.limits.time;
        let tasks = games.into_iter().map(|game| self.task(game, time)).collect_vec();
        let reading = self.reading;
        let fails = |task: &Task, execution: &Execution| {
            !reply(reading, execution).is(solve(&task.game).answer)
        };
        let executions = self.execute(&tasks, fails).await?;
        let mut observations = Vec::new();
        for (task, mut execution) in tasks.into_iter().zip(executions) {
            let seen = Observation::new(task.game, reply(reading, &execution));
            if seen.is_failure() {
                if execution.is_warm() {
                    execution = self.confirm(vec![&seen]).await?.swap_remove(0);
                }
                self.failed.push((seen.game.clone(), execution));
            }
            observations.push(seen);
        }
        Ok(observations)
    }

    /// The first few of these games, at least one: it stops after a slow run.
    pub async fn executions(&mut self, games: &[Game]) -> Result<Vec<Execution>, Error> {
        let full = self.program.limits;
        let task = |game: &Game| self.task(game.clone(), self.timing.time_limit(game, full.time));
        let tasks: Vec<Task> = games.iter().map(task).collect();
        // A first hang ends the batch too, so that the rest is played with a shorter limit.
        let has_timed_out = self.timing.has_timed_out;
        let is_last = |_: &Task, execution: &Execution| {
            execution.elapsed > SLOW_RUN
                || (!has_timed_out && execution.reply() == Reply::TimeLimit)
        };
        self.execute(&tasks, is_last).await
    }

    async fn execute(
        &mut self,
        tasks: &[Task],
        is_last: impl Fn(&Task, &Execution) -> bool + Sync,
    ) -> Result<Vec<Execution>, Error> {
        let executions = self.program.execute(tasks, is_last).await?;
        self.runs += executions.len();
        if self.warmth == Warmth::Unused && executions.iter().any(|execution| execution.is_warm()) {
            self.warmth = Warmth::Used;
        }
        self.timing.record(tasks, &executions);
        let prints_much =
            |execution: &Execution| execution.succeeded() && execution.stdout.total > MUCH_OUTPUT;
        if self.runs == executions.len() && executions.iter().any(prints_much) {
            self.tell(Event::PrintsMuch);
        }
        self.has_extra_output |= self.reading.is_none()
            && executions.iter().any(|execution| {
                execution.stdout.has_earlier_text()
                    && matches!(execution.reply(), Reply::Number(_) | Reply::OutputLimit)
            });
        self.tell(Event::Ran(self.runs));
        Ok(executions)
    }
}

fn reply(reading: Option<Reading>, execution: &Execution) -> Reply {
    reading.map_or_else(|| execution.reply(), |reading| reading.reply(execution))
}

impl<M: Machine> ReplySource for Session<'_, M> {
    type Error = Error;

    fn time_spent(&self) -> Duration {
        self.timing.spent
    }

    async fn replies(&mut self, games: &[Game]) -> Result<Vec<Reply>, Error> {
        let batch = &games[..games.len().min(2 * GAMES_PER_JOB)];
        let executions = self.executions(batch).await?;
        Ok(executions.iter().map(|execution| reply(self.reading, execution)).collect())
    }

    async fn reply_with_full_limits(&mut self, game: &Game) -> Result<Reply, Error> {
        Ok(self.play_until_failure(vec![game.clone()]).await?.swap_remove(0).reply)
    }
}
