//! A running solution as the diagnosis sees it: games in, replies out.

use std::io;
use std::time::Duration;

use indicatif::ProgressBar;

use crate::cases::LAST_SECOND;
use crate::diagnosis::ReplySource;
use crate::engine::solve;
use crate::game::Game;
use crate::mistakes::Observation;
use crate::mistakes::Reply;
use crate::runner::{Arena, Ending, Limits, Run};

pub struct Contestant<'a> {
    arena: &'a Arena<'a>,
    progress: &'a ProgressBar,
    /// Of the runs that ended by themselves.
    slowest: Option<Duration>,
    has_timed_out: bool,
    pub runs: usize,
    pub has_extra_output: bool,
    /// The failures that had the full limits, for showing how they ended.
    pub failed_runs: Vec<(Game, Run)>,
}

/// What is kept of a run. Passing runs may be many, so their output is not.
struct Played {
    observation: Observation,
    elapsed: Duration,
    has_extra_output: bool,
    failed_run: Option<Run>,
}

impl<'a> Contestant<'a> {
    pub fn new(arena: &'a Arena, progress: &'a ProgressBar) -> Self {
        Self {
            arena,
            progress,
            slowest: None,
            has_timed_out: false,
            runs: 0,
            has_extra_output: false,
            failed_runs: Vec::new(),
        }
    }

    /// Every game up to and including the first failure.
    pub fn play_until_failure(
        &mut self,
        games: impl Iterator<Item = Game> + Send,
    ) -> io::Result<Vec<Observation>> {
        let limits = self.arena.solution.limits;
        self.play_until(games.map(|game| (game, limits)), Observation::is_failure, true)
    }

    fn play_until(
        &mut self,
        games: impl Iterator<Item = (Game, Limits)> + Send,
        is_last: impl Fn(&Observation) -> bool + Sync,
        keep_failures: bool,
    ) -> io::Result<Vec<Observation>> {
        let all = self.arena.play_until(games, |game, run| {
            self.progress.inc(1);
            let (line, has_more) = run.out.last_line();
            let observation = Observation::new(game, reply(&run, &line));
            let has_extra_output = has_more && matches!(observation.reply, Reply::Number(_));
            let (is_last, is_kept) =
                (is_last(&observation), keep_failures && observation.is_failure());
            (
                Played {
                    observation,
                    elapsed: run.elapsed,
                    has_extra_output,
                    failed_run: is_kept.then_some(run),
                },
                is_last,
            )
        })?;
        Ok(all.into_iter().map(|played| self.note(played)).collect())
    }

    fn note(&mut self, played: Played) -> Observation {
        if !played.observation.reply.is_over_limit() {
            self.slowest = self.slowest.max(Some(played.elapsed));
        }
        self.runs += 1;
        self.has_timed_out |= played.observation.reply == Reply::TimeLimit;
        self.has_extra_output |= played.has_extra_output;
        self.failed_runs
            .extend(played.failed_run.map(|run| (played.observation.game.clone(), run)));
        played.observation
    }

    /// A program that has hung once gets a few times what it needs when it does not hang.
    fn leash(&self, game: &Game) -> Limits {
        let full = self.arena.solution.limits;
        let usual = self
            .slowest
            .map_or(full.time / 10, |slowest| (slowest * 3).max(Duration::from_millis(40)));
        let for_length = full.time.mul_f64(solve(game).answer as f64 / LAST_SECOND as f64 / 10.0);
        Limits {
            time: if self.has_timed_out { full.time.min(usual + for_length) } else { full.time },
            ..full
        }
    }
}

impl ReplySource for Contestant<'_> {
    type Error = io::Error;

    async fn replies(&mut self, games: &[Game]) -> io::Result<Vec<Reply>> {
        let mut replies = Vec::new();
        // The first hang interrupts the batch, so that the rest of it is played on the leash.
        while replies.len() < games.len() {
            let rest: Vec<_> = games[replies.len()..]
                .iter()
                .map(|game| (game.clone(), self.leash(game)))
                .collect();
            let is_leashed = self.has_timed_out;
            let played = self.play_until(
                rest.into_iter(),
                |seen| !is_leashed && seen.reply == Reply::TimeLimit,
                false,
            )?;
            replies.extend(played.into_iter().map(|seen| seen.reply));
        }
        Ok(replies)
    }

    async fn reply_with_full_limits(&mut self, game: &Game) -> io::Result<Reply> {
        Ok(self.play_until_failure([game.clone()].into_iter())?.swap_remove(0).reply)
    }
}

fn reply(run: &Run, last_line: &str) -> Reply {
    match run.ending {
        _ if run.succeeded() => Reply::printed(last_line),
        Ending::Exited(_) => Reply::Crash,
        Ending::TimeLimit => Reply::TimeLimit,
        Ending::MemoryLimit => Reply::MemoryLimit,
        Ending::OutputLimit => Reply::OutputLimit,
    }
}
