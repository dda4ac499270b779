//! What a failure with no name depends on.
//!
//! A clue says "it fails only when ...". Every failure must meet its condition, and most games that
//! meet it must fail, or else it would point nowhere. Then it is put to a test that could refute it:
//! failing games are changed slightly so that they no longer meet it, and all of those must pass.

use itertools::{Itertools, chain};

use super::run_log::{ReplySource, RunLog};
use crate::cases::{self, plain, shrink};
use crate::engine::timeline::Timeline;
use crate::engine::{End, solve};
use crate::game::{Cell, Game};
use crate::mistakes::Observation;

/// Fewer failures than this share many things by chance.
const FAILURES_NEEDED: usize = 4;
/// Of the games that meet the condition, this many in a hundred must fail.
const PERCENT_FAILING: usize = 75;
/// New games that do not meet the condition, all of which must pass.
const TESTS: usize = 10;
const TESTS_FROM_ONE_FAILURE: usize = 4;
const CLUES_TESTED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Every game failed.
    Always,
    /// The same game got another reply when played again.
    Varies,
    NoApples,
    AppleInLastRow,
    AppleInLastColumn,
    TurnsWhileEating,
    Eats,
    DiesOnBody,
    OutlivesItsTurns,
    AtLeast(Measure, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Seconds,
    Length,
    Size,
    Apples,
    Turns,
    LastTurn,
}

impl Measure {
    /// Each with the least amount that is worth a remark. Almost any bug needs a little of each.
    const NOTABLE: [(Self, u64); 6] = [
        (Self::Seconds, 12),
        (Self::Length, 5),
        (Self::Size, 6),
        (Self::Apples, 5),
        (Self::Turns, 6),
        (Self::LastTurn, 10),
    ];

    fn of(self, game: &Game) -> u64 {
        match self {
            Self::Seconds => solve(game).answer,
            Self::Length => solve(game).length,
            Self::Size => game.size() as u64,
            Self::Apples => game.apples().len() as u64,
            Self::Turns => game.turns().len() as u64,
            Self::LastTurn => game.last_turn(),
        }
    }
}

impl Clue {
    const CONDITIONS: [Self; 7] = [
        Self::NoApples,
        Self::AppleInLastRow,
        Self::AppleInLastColumn,
        Self::TurnsWhileEating,
        Self::Eats,
        Self::DiesOnBody,
        Self::OutlivesItsTurns,
    ];

    fn is_met_by(self, game: &Game) -> bool {
        match self {
            Self::Always | Self::Varies => true,
            Self::NoApples => game.apples().is_empty(),
            Self::AppleInLastRow => game.apples().iter().any(|apple| apple.row == game.size()),
            Self::AppleInLastColumn => {
                game.apples().iter().any(|apple| apple.column == game.size())
            }
            Self::TurnsWhileEating => {
                let timeline = Timeline::of(game);
                game.turns().iter().any(|turn| timeline.meals().contains(&turn.second))
            }
            Self::Eats => solve(game).length > 1,
            Self::DiesOnBody => solve(game).end == End::Body,
            Self::OutlivesItsTurns => solve(game).answer > game.last_turn(),
            Self::AtLeast(measure, least) => measure.of(game) >= least,
        }
    }
}

pub async fn find<S: ReplySource>(
    log: &mut RunLog<'_, S>,
    smallest: &Observation,
) -> Result<Option<Clue>, S::Error> {
    if log.seen().iter().all(Observation::is_failure) {
        return Ok(Some(Clue::Always));
    }
    if !smallest.reply.is_over_limit()
        && log.play_again(&smallest.game).await?.reply != smallest.reply
    {
        return Ok(Some(Clue::Varies));
    }
    for _ in 0..CLUES_TESTED {
        let Some(clue) = likeliest(log.seen()) else { break };
        let tests = tests(log, clue);
        if tests.len() < TESTS || !log.play(&tests).await? {
            break;
        }
        if likeliest(log.seen()) == Some(clue) {
            return Ok(Some(clue));
        }
    }
    Ok(None)
}

/// The condition that every failure meets, and the fewest passes.
fn likeliest(seen: &[Observation]) -> Option<Clue> {
    let (failed, passed): (Vec<_>, Vec<_>) = seen.iter().partition(|seen| seen.is_failure());
    let thresholds = Measure::NOTABLE.into_iter().filter_map(|(measure, notable)| {
        let least = failed.iter().map(|seen| measure.of(&seen.game)).min()?;
        (least >= notable).then_some(Clue::AtLeast(measure, least))
    });
    let shared = chain!(Clue::CONDITIONS, thresholds)
        .filter(|clue| failed.iter().all(|seen| clue.is_met_by(&seen.game)));
    let counted =
        shared.map(|clue| (clue, passed.iter().filter(|seen| clue.is_met_by(&seen.game)).count()));
    let (clue, passes) = counted.min_by_key(|&(_, passes)| passes)?;
    let mostly_fails = 100 * failed.len() >= PERCENT_FAILING * (failed.len() + passes);
    (failed.len() >= FAILURES_NEEDED && mostly_fails).then_some(clue)
}

/// New games that are one change away from a failure, and no longer meet the condition.
fn tests<S: ReplySource>(log: &RunLog<S>, clue: Clue) -> Vec<Game> {
    let failures =
        log.failures().map(|seen| &seen.game).sorted_by_cached_key(|game| cases::size_order(game));
    let changed = failures.flat_map(|game| {
        let usable = changes(game).filter(|other| log.is_new(other) && !clue.is_met_by(other));
        usable.take(TESTS_FROM_ONE_FAILURE)
    });
    changed.unique().take(TESTS).collect()
}

/// The slightest changes first.
fn changes(game: &Game) -> impl Iterator<Item = Game> {
    let last = game.size();
    let keeping = |is_kept: &dyn Fn(&Cell) -> bool| {
        cases::with_apples(game, game.apples().iter().copied().filter(is_kept).collect())
    };
    let adding = |apple: Cell| cases::with_apples(game, [game.apples(), &[apple]].concat());
    let timeline = Timeline::of(game);
    let corners = game.turns().iter().map(|turn| timeline.frame(turn.second).head).collect_vec();
    let slight = [
        plain::with_leftover_turn(game),
        adding(Cell::new(last, last)),
        adding(Cell::new(2, 1)),
        keeping(&|apple| apple.row < last),
        keeping(&|apple| apple.column < last),
        keeping(&|apple| !corners.contains(apple)),
    ];
    slight.into_iter().flatten().chain(shrink::neighbours(game))
}
