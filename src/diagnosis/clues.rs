//! What a failure with no name depends on, found by experiment.

use super::run_log::{ReplySource, RunLog};
use crate::cases::{plain, with_apples, with_turns};
use crate::engine::End;
use crate::game::{Side, Turn};
use crate::mistakes::{Observation, Reply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Every game failed.
    Nothing,
    /// The same game got another reply when played again.
    Varies,
    /// The smallest game passes without its apples.
    Apples,
    /// The smallest game passes with a turn added after its end.
    NoTurnLeft,
    /// Every failing game ends this way.
    End(End),
    /// Every failing game has a turn to this side before its end.
    Turn(Side),
    /// Every failing game has at least this much, and many with less pass.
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
    /// Each with the least amount that is worth a remark.
    const NOTABLE: [(Self, u64); 6] = [
        (Self::Seconds, 12),
        (Self::Length, 5),
        (Self::Size, 6),
        (Self::Apples, 5),
        (Self::Turns, 6),
        (Self::LastTurn, 10),
    ];

    fn of(self, seen: &Observation) -> u64 {
        match self {
            Self::Seconds => seen.right.answer,
            Self::Length => seen.right.length,
            Self::Size => seen.game.size() as u64,
            Self::Apples => seen.game.apples().len() as u64,
            Self::Turns => seen.game.turns().len() as u64,
            Self::LastTurn => seen.game.last_turn(),
        }
    }
}

pub async fn find<S: ReplySource>(
    log: &mut RunLog<'_, S>,
    smallest: &Observation,
) -> Result<Vec<Clue>, S::Error> {
    let game = &smallest.game;
    if log.seen().iter().all(Observation::is_failure) {
        return Ok(vec![Clue::Nothing]);
    }
    if !smallest.reply.is_over_limit() && log.play_again(game).await?.reply != smallest.reply {
        return Ok(vec![Clue::Varies]);
    }
    let mut clues = Vec::new();
    let without_apples = with_apples(game, Vec::new());
    for (clue, changed) in
        [(Clue::Apples, without_apples), (Clue::NoTurnLeft, plain::with_leftover_turn(game))]
    {
        if let Some(changed) = changed
            && !log.fails(&changed).await?
        {
            clues.push(clue);
        }
    }

    let (failed, passed): (Vec<_>, Vec<_>) = log.seen().iter().partition(|seen| seen.is_failure());
    let is_needed = |has: &dyn Fn(&Observation) -> bool| {
        failed.len() >= 5
            && failed.iter().all(|seen| has(seen))
            && passed.iter().filter(|seen| !has(seen)).count() >= 10
    };
    clues.extend(
        [End::Body, End::Wall]
            .into_iter()
            .filter(|&end| is_needed(&|seen| seen.right.end == end))
            .map(Clue::End),
    );
    let turns = |seen: &Observation, side| {
        seen.game.turns().iter().any(|turn| turn.side == side && turn.second < seen.right.answer)
    };
    clues.extend(
        [Side::Left, Side::Right]
            .into_iter()
            .filter(|&side| is_needed(&|seen| turns(seen, side)))
            .take(1)
            .map(Clue::Turn),
    );

    // Large games are large in every way, so only the measure that best divides them is given.
    let thresholds = Measure::NOTABLE.into_iter().filter_map(|(measure, notable)| {
        let least =
            failed.iter().map(|seen| measure.of(seen)).min().filter(|&least| least >= notable)?;
        Some((
            passed.iter().filter(|seen| measure.of(seen) >= least).count(),
            Clue::AtLeast(measure, least),
        ))
    });
    clues.extend(thresholds.min_by_key(|&(exceptions, _)| exceptions).map(|(_, clue)| clue));
    Ok(clues)
}

/// Bisects for the first second at which games that copy this one, and then leave it, fail too.
pub async fn wrong_by<S: ReplySource>(
    log: &mut RunLog<'_, S>,
    smallest: &Observation,
) -> Result<Option<u64>, S::Error> {
    if log.seen().iter().all(Observation::is_failure) {
        return Ok(None);
    }
    let Observation { game, right, reply } = smallest;
    // By the earlier of the two ends, one snake is dead and the other is not.
    let (mut right_until, mut wrong) = match *reply {
        Reply::Number(printed) if printed > 0 => (0, right.answer.min(printed as u64)),
        _ => (0, right.answer),
    };
    while right_until + 1 < wrong {
        let second = right_until.midpoint(wrong);
        let mut branches = [Side::Left, Side::Right].into_iter().filter_map(|side| {
            let before = game.turns().iter().copied().filter(|turn| turn.second < second);
            with_turns(game, before.chain([Turn::new(second, side)]).collect())
        });
        // A branch that is the game itself, or outlasts it, would prove nothing about this second.
        match branches.find(|branch| crate::engine::solve(branch).answer < wrong) {
            Some(branch) if log.fails(&branch).await? => wrong = second,
            _ => right_until = second,
        }
    }
    Ok(Some(wrong))
}
