//! How fast a program has been, so that a hang is cut short and a slow game is not.

use std::time::Duration;

use crate::cases::LAST_SECOND;
use crate::engine::solve;
use crate::game::Game;
use crate::machine::{Ending, Execution, Process, Task};

/// After a hang, a game gets this many times what earlier games suggest that it needs.
const MARGIN: u32 = 3;
/// Less than this would be mostly noise.
const SHORTEST_LIMIT: Duration = Duration::from_millis(40);
/// Seconds of a game. A shorter one shows mostly how long the program takes to start.
const LONG_GAME: u64 = 100;

#[derive(Default)]
pub struct Timing {
    /// What the runs so far would take on two cores. Unlike the clock, it does not depend on the
    /// number of jobs, and hardly on how busy the machine is.
    pub spent: Duration,
    pub has_timed_out: bool,
    /// These three are of the fresh runs that ended by themselves.
    fastest: Option<Duration>,
    slowest_short_game: Option<Duration>,
    slowest_second: Duration,
}

impl Timing {
    pub fn record(&mut self, tasks: &[Task], executions: &[Execution]) {
        let times = executions.iter().map(|execution| execution.elapsed);
        self.spent += times.clone().fold(times.sum::<Duration>() / 2, Duration::max);
        for (task, &Execution { ending, elapsed, process, .. }) in tasks.iter().zip(executions) {
            self.has_timed_out |= ending == Ending::TimeLimit;
            if process != Process::Own || !matches!(ending, Ending::Exited(_)) {
                continue;
            }
            let fastest = self.fastest.map_or(elapsed, |fastest| fastest.min(elapsed));
            self.fastest = Some(fastest);
            let seconds = solve(&task.game).answer;
            if seconds < LONG_GAME {
                self.slowest_short_game = self.slowest_short_game.max(Some(elapsed));
            } else {
                self.slowest_second = self.slowest_second.max((elapsed - fastest) / seconds as u32);
            }
        }
    }

    /// Whether a shorter limit is wanted, and no fresh run has shown yet how short it may be.
    pub fn needs_fresh_run(&self) -> bool {
        self.has_timed_out && self.slowest_short_game.is_none()
    }

    /// A program that has hung once will hang again, and waiting in full each time takes minutes.
    pub fn time_limit(&self, game: &Game, full: Duration) -> Duration {
        if !self.has_timed_out {
            return full;
        }
        let tenth = full / 10;
        let to_start = self.slowest_short_game.map_or(tenth, |slowest| slowest * MARGIN);
        let for_a_second = (self.slowest_second * MARGIN).max(tenth / LAST_SECOND as u32);
        full.min(to_start.max(SHORTEST_LIMIT) + for_a_second * solve(game).answer as u32)
    }
}
