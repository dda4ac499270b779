//! A program during one check: counts its runs, turns them into replies, and reports progress.

use std::time::Duration;

use super::program::{Execution, Limits, Program, Task};
use crate::cases::LAST_SECOND;
use crate::diagnosis::ReplySource;
use crate::engine::solve;
use crate::game::Game;
use crate::mistakes::{Observation, Reply};

/// Enough that waiting for the last game of a batch costs little, and few enough to show progress.
const GAMES_PER_JOB: usize = 16;
/// After a hang, a game gets this many times what the slowest game that ended needed.
const SLOWEST_TIMES: u32 = 3;
/// Less than this would be mostly noise.
const SHORTEST_TIME_LIMIT: Duration = Duration::from_millis(40);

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

pub struct Session<'a, P> {
    pub program: &'a mut P,
    on_event: &'a mut dyn FnMut(Event),
    pub runs: usize,
    pub has_extra_output: bool,
    /// Of the runs that ended by themselves.
    slowest: Option<Duration>,
    has_timed_out: bool,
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
            slowest: None,
            has_timed_out: false,
            failed: Vec::new(),
        }
    }

    pub fn tell(&mut self, event: Event) {
        (self.on_event)(event);
    }

    pub fn batch_size(&self) -> usize {
        GAMES_PER_JOB * self.program.jobs()
    }

    pub fn failed_execution(&self, game: &Game) -> Option<&Execution> {
        self.failed.iter().rev().find(|(failed, _)| failed == game).map(|(_, execution)| execution)
    }

    /// Every game up to and including the first failure, with the full limits.
    pub async fn play_until_failure(
        &mut self,
        games: Vec<Game>,
    ) -> Result<Vec<Observation>, P::Error> {
        let limits = self.program.limits();
        let tasks: Vec<Task> = games.into_iter().map(|game| Task { game, limits }).collect();
        let fails =
            |task: &Task, execution: &Execution| !execution.reply().is(solve(&task.game).answer);
        let executions = self.program.execute(&tasks, fails).await?;
        let mut observations = Vec::new();
        for (task, execution) in tasks.into_iter().zip(executions) {
            let seen = Observation::new(task.game, self.record(&execution));
            if seen.is_failure() {
                self.failed.push((seen.game.clone(), execution));
            }
            observations.push(seen);
        }
        self.tell(Event::Ran(self.runs));
        Ok(observations)
    }

    fn record(&mut self, execution: &Execution) -> Reply {
        let reply = execution.reply();
        self.runs += 1;
        if !reply.is_over_limit() {
            self.slowest = self.slowest.max(Some(execution.elapsed));
        }
        self.has_timed_out |= reply == Reply::TimeLimit;
        self.has_extra_output |=
            matches!(reply, Reply::Number(_)) && execution.stdout.has_earlier_text();
        reply
    }

    /// A program that has hung once will hang again, and waiting in full each time takes minutes.
    fn limits_for(&self, game: &Game) -> Limits {
        let full = self.program.limits();
        if !self.has_timed_out {
            return full;
        }
        let tenth = full.time / 10;
        let usual = self.slowest.map_or(tenth, |slowest| slowest * SLOWEST_TIMES);
        let for_length = tenth.mul_f64(solve(game).answer as f64 / LAST_SECOND as f64);
        Limits { time: full.time.min(usual.max(SHORTEST_TIME_LIMIT) + for_length), ..full }
    }
}

impl<P: Program> ReplySource for Session<'_, P> {
    type Error = P::Error;

    async fn replies(&mut self, games: &[Game]) -> Result<Vec<Reply>, P::Error> {
        let mut replies = Vec::new();
        while replies.len() < games.len() {
            let task = |game: &Game| Task { game: game.clone(), limits: self.limits_for(game) };
            let tasks: Vec<Task> = games[replies.len()..].iter().map(task).collect();
            // The first hang ends the batch, so that the rest is played with the shorter limit.
            let has_timed_out = self.has_timed_out;
            let is_first_hang = |_: &Task, execution: &Execution| {
                !has_timed_out && execution.reply() == Reply::TimeLimit
            };
            for execution in self.program.execute(&tasks, is_first_hang).await? {
                replies.push(self.record(&execution));
            }
            self.tell(Event::Ran(self.runs));
        }
        Ok(replies)
    }

    async fn reply_with_full_limits(&mut self, game: &Game) -> Result<Reply, P::Error> {
        Ok(self.play_until_failure(vec![game.clone()]).await?.swap_remove(0).reply)
    }
}
