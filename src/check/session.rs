//! A program during one check: counts its runs, turns them into replies, and reports progress.

use std::time::Duration;

use super::program::{Execution, Limits, Program, Task};
use super::reading::Reading;
use super::timing::Timing;
use crate::diagnosis::ReplySource;
use crate::engine::solve;
use crate::game::Game;
use crate::mistakes::{Observation, Reply};

/// Enough that waiting for the last game of a batch costs little, and few enough to show progress.
const GAMES_PER_JOB: usize = 16;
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
    Diagnosing,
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

pub struct Session<'a, P> {
    pub program: &'a mut P,
    on_event: &'a mut dyn FnMut(Event),
    pub runs: usize,
    pub has_extra_output: bool,
    /// None while the output is read as a judge reads it.
    reading: Option<Reading>,
    timing: Timing,
    /// The failures that had the full limits, for showing how they ended.
    failed: Vec<(Game, Execution)>,
}

impl<'a, P: Program> Session<'a, P> {
    pub fn new(program: &'a mut P, on_event: &'a mut dyn FnMut(Event)) -> Self {
        Self {
            program,
            on_event,
            runs: 0,
            has_extra_output: false,
            reading: None,
            timing: Timing::default(),
            failed: Vec::new(),
        }
    }

    pub fn tell(&mut self, event: Event) {
        (self.on_event)(event);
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
    ) -> Result<(), P::Error> {
        let started = self.program.now();
        while played.failure.is_none() && !is_over(played.count, self.program.now() - started) {
            let batch: Vec<Game> =
                games.by_ref().take(GAMES_PER_JOB * self.program.jobs()).collect();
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

    async fn play_until_failure(&mut self, games: Vec<Game>) -> Result<Vec<Observation>, P::Error> {
        let limits = self.program.limits();
        let tasks: Vec<Task> = games.into_iter().map(|game| Task { game, limits }).collect();
        let reading = self.reading;
        let fails = |task: &Task, execution: &Execution| {
            !reply(reading, execution).is(solve(&task.game).answer)
        };
        let executions = self.execute(&tasks, fails).await?;
        let mut observations = Vec::new();
        for (task, execution) in tasks.into_iter().zip(executions) {
            let seen = Observation::new(task.game, reply(reading, &execution));
            if seen.is_failure() {
                self.failed.push((seen.game.clone(), execution));
            }
            observations.push(seen);
        }
        Ok(observations)
    }

    /// The first few of these games, at least one: it stops after a slow run.
    pub async fn executions(&mut self, games: &[Game]) -> Result<Vec<Execution>, P::Error> {
        let full = self.program.limits();
        let task = |game: &Game| Task {
            game: game.clone(),
            limits: Limits { time: self.timing.time_limit(game, full.time), ..full },
        };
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
    ) -> Result<Vec<Execution>, P::Error> {
        let executions = self.program.execute(tasks, is_last).await?;
        self.runs += executions.len();
        self.timing.record(tasks, &executions);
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

impl<P: Program> ReplySource for Session<'_, P> {
    type Error = P::Error;

    fn time_spent(&self) -> Duration {
        self.timing.spent
    }

    async fn replies(&mut self, games: &[Game]) -> Result<Vec<Reply>, P::Error> {
        let batch = &games[..games.len().min(2 * GAMES_PER_JOB)];
        let executions = self.executions(batch).await?;
        Ok(executions.iter().map(|execution| reply(self.reading, execution)).collect())
    }

    async fn reply_with_full_limits(&mut self, game: &Game) -> Result<Reply, P::Error> {
        Ok(self.play_until_failure(vec![game.clone()]).await?.swap_remove(0).reply)
    }
}
