//! Judges each rule apart from the others, on the games of [`stages`].
//!
//! A failed stage breaks its rule only if the stages that it needs are passed. Where a slip is a
//! plain one, such as L and D swapped, the later games are changed to suit it. The program then plays
//! the game that was meant, and that slip costs only its own rule.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::rule::{Checklist, Mark, Rule};
use crate::cases::{Stage, plain, stages, with_apples, with_turns};
use crate::diagnosis::ReplySource;
use crate::engine::{End, solve};
use crate::game::{Cell, Game, Side, Turn};
use crate::machine::Error;
use crate::mistakes::{Observation, Reply};

/// Each stage's rule, its weight in that rule, and the stages that it needs.
fn about(stage: Stage) -> (Rule, Weight, &'static [Stage]) {
    use Stage::*;
    use Weight::{Control, Extra, Needed};
    match stage {
        Straight => (Rule::Walls, Needed, &[]),
        Turning => (Rule::Turns, Needed, &[Straight]),
        Timing => (Rule::Turns, Needed, &[Turning]),
        OtherWalls => (Rule::Walls, Needed, &[Turning, Timing]),
        FinalRun => (Rule::FinalRun, Needed, &[Turning]),
        NoApples => (Rule::Apples, Extra, &[Turning]),
        Eating => (Rule::Apples, Needed, &[Turning]),
        TurningOnApple => (Rule::Turns, Extra, &[Eating, Timing]),
        TailMoves => (Rule::Body, Needed, &[Turning, Timing]),
        BackAtStart => (Rule::Body, Extra, &[TailMoves, OtherWalls]),
        Laps => (Rule::Turns, Extra, &[TailMoves]),
        Collision => (Rule::Body, Needed, &[Eating, Timing]),
        ApplesInPlace => (Rule::Apples, Needed, &[Collision, TailMoves]),
        TailCell => (Rule::Body, Needed, &[ApplesInPlace]),
        StartCell => (Rule::Body, Needed, &[ApplesInPlace, Laps, TurningOnApple, OtherWalls]),
        SecondLap => (Rule::Body, Control, &[ApplesInPlace]),
        EatenOnce => (Rule::Apples, Needed, &[ApplesInPlace, SecondLap]),
        FinalRunToOtherWalls => (Rule::FinalRun, Extra, &[FinalRun, OtherWalls]),
        FinalRunWithBody => (Rule::FinalRun, Extra, &[FinalRun, TailCell]),
        Large => (Rule::Limits, Needed, &[Eating, Timing]),
        Long => (Rule::Limits, Needed, &[Laps, TailMoves]),
        Longest => (Rule::Limits, Extra, &[Long, FinalRun, OtherWalls, NoApples]),
    }
}

pub fn rule_of(stage: Stage) -> Rule {
    about(stage).0
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// Its rule is not kept without it.
    Needed,
    /// It can break its rule, which is kept even if it is not reached.
    Extra,
    /// It only shows that a later stage can be trusted.
    Control,
}

/// What the games and the answers are changed by, to suit the slips that have been found.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Allowance {
    /// Seconds added to an answer at the right wall, and perhaps elsewhere.
    offset: i64,
    /// The same on the body, once that is known.
    offset_on_body: Option<i64>,
    /// The right wall is of no use, so a game turns up just before it.
    ends_at_top: bool,
    swaps_sides: bool,
    turn_shift: i64,
    swaps_apples: bool,
    apple_shift: i32,
}

impl Allowance {
    /// Those to try if that stage is failed.
    fn for_failing(self, stage: Stage) -> Vec<Self> {
        match stage {
            Stage::Straight => {
                let offsets = [1, -1, 2, -2].map(|offset| Self { offset, ..self });
                [&offsets[..], &[Self { ends_at_top: true, ..self }]].concat()
            }
            Stage::Turning => vec![Self { swaps_sides: true, ..self }],
            Stage::Timing => [1, -1].map(|turn_shift| Self { turn_shift, ..self }).into(),
            Stage::ApplesInPlace => {
                let shifts = [1, -1].map(|apple_shift| Self { apple_shift, ..self });
                [&[Self { swaps_apples: true, ..self }], &shifts[..]].concat()
            }
            _ => Vec::new(),
        }
    }

    /// The game that is meant, and the one to give for it. None if that would not be legal.
    fn games(self, game: &Game) -> Option<(Game, Game)> {
        let outcome = solve(game);
        let mut turns = game.turns().to_vec();
        if self.ends_at_top && outcome.cell.column > game.size() {
            let up = Turn::new(outcome.answer - 2, Side::Left);
            let (made, leftover): (Vec<Turn>, Vec<Turn>) =
                turns.iter().partition(|turn| turn.second < outcome.answer);
            let later = leftover.iter().map(|turn| {
                Turn::new(turn.second.max(up.second + game.size() as u64 + 2), turn.side)
            });
            turns = made.into_iter().chain([up]).chain(later).collect();
        }
        let meant = with_turns(game, turns)?;
        let shifted = |turn: &Turn| {
            Some(Turn::new(turn.second.checked_add_signed(self.turn_shift)?, turn.side))
        };
        let turns = meant.turns().iter().map(shifted).collect::<Option<_>>()?;
        let apples = meant.apples().iter().map(|&apple| {
            let Cell { row, column } = if self.swaps_apples { apple.transposed() } else { apple };
            Cell::new(row + self.apple_shift, column + self.apple_shift)
        });
        let given = with_apples(&with_turns(&meant, turns)?, apples.collect())?;
        let given = if self.swaps_sides { plain::with_sides_swapped(&given)? } else { given };
        Some((meant, given))
    }

    fn accepts(&mut self, meant: &Game, reply: &Reply) -> bool {
        let (outcome, Reply::Number(number)) = (solve(meant), reply) else { return false };
        let more = number.saturating_sub(outcome.answer as i64);
        match outcome.end {
            _ if more != 0 && more != self.offset => false,
            End::Body => more == *self.offset_on_body.get_or_insert(more),
            End::Wall => more == self.offset || outcome.cell.column <= meant.size(),
        }
    }
}

enum Played {
    Passed,
    /// With the game that it was given.
    Failed(Observation),
    /// No legal game suits the allowance, or this machine cannot run it.
    Unplayable,
}

/// What the stages have shown.
pub struct Staged {
    pub checklist: Checklist,
    /// The stage of each broken rule's game, and whether that game was given as it stands.
    pub failed: Vec<(Stage, bool)>,
    pub gave_a_number: bool,
}

struct Staging<'a, S> {
    source: &'a mut S,
    replies: Vec<(Game, Reply)>,
}

/// `failure` is a game that the program is known to fail, which need not be played again.
pub async fn judge<S: ReplySource<Error = Error>>(
    source: &mut S,
    failure: Option<&Observation>,
) -> Result<Staged, Error> {
    let known = failure.map(|seen| (seen.game.clone(), seen.reply.clone()));
    let mut staging = Staging { source, replies: Vec::from_iter(known) };
    let mut allowance = Allowance::default();
    // Whether each stage and all that it needs are passed, perhaps only with an allowance.
    let mut passed = BTreeMap::new();
    let (mut checklist, mut failed) = (Checklist::all_kept(), Vec::new());
    for stage in stages().iter().map(|&(stage, _)| stage).dedup() {
        let (rule, weight, needs) = about(stage);
        let is_reached = needs.iter().all(|need| passed.get(need) == Some(&true));
        // A pass counts whatever else is broken, unless a snake that never dies would pass too.
        let is_played = is_reached || !(stage == Stage::EatenOnce || stage >= Stage::Large);
        let is_broken = checklist.mark(rule).is_kept() == Some(false);
        let played = match is_played && !(is_broken && stage >= Stage::FinalRunToOtherWalls) {
            true => staging.play(stage, &mut allowance).await?,
            false => Played::Unplayable,
        };
        passed.insert(stage, is_reached && matches!(played, Played::Passed));
        match played {
            Played::Passed => {}
            Played::Failed(seen)
                if is_reached && weight != Weight::Control && !allowance.hides(stage) =>
            {
                if !is_broken {
                    checklist.set(rule, Mark::Broken(seen));
                    failed.push((
                        stage,
                        allowance
                            == Allowance {
                                offset_on_body: allowance.offset_on_body,
                                ..Allowance::default()
                            },
                    ));
                }
                for mut other in allowance.for_failing(stage) {
                    if let Played::Passed = staging.play(stage, &mut other).await? {
                        allowance = other;
                        passed.insert(stage, true);
                        break;
                    }
                }
            }
            _ if weight == Weight::Needed && !is_broken => checklist.set(rule, Mark::NotReached),
            _ => {}
        }
    }
    let gave_a_number = staging.replies.iter().any(|(_, reply)| matches!(reply, Reply::Number(_)));
    Ok(Staged { checklist, failed, gave_a_number })
}

impl Allowance {
    /// With the right wall out of place, a turn that is a second off looks like another wall.
    fn hides(self, stage: Stage) -> bool {
        stage == Stage::Timing && self.offset != 0
    }
}

impl<S: ReplySource<Error = Error>> Staging<'_, S> {
    async fn play(&mut self, stage: Stage, allowance: &mut Allowance) -> Result<Played, Error> {
        let is_right_wall_wrong = allowance.offset != 0 || allowance.ends_at_top;
        // Its own games rest on the right wall. An answer at another wall shows the timing too.
        let own =
            if stage == Stage::Timing && is_right_wall_wrong { Stage::OtherWalls } else { stage };
        let games = stages()
            .iter()
            .filter(|(stage, _)| *stage == own)
            .map(|(_, game)| allowance.games(game));
        let games = games
            .take(if own != stage && allowance.ends_at_top { 1 } else { usize::MAX })
            .flatten()
            .collect_vec();
        for (meant, given) in &games {
            let reply = match self.reply(given, stage).await {
                Err(Error::Unable(_)) => return Ok(Played::Unplayable),
                reply => reply?,
            };
            if !allowance.accepts(meant, &reply) {
                return Ok(Played::Failed(Observation::new(given.clone(), reply)));
            }
        }
        Ok(if games.is_empty() { Played::Unplayable } else { Played::Passed })
    }

    async fn reply(&mut self, game: &Game, stage: Stage) -> Result<Reply, Error> {
        if let Some((_, reply)) = self.replies.iter().find(|(played, _)| played == game) {
            return Ok(reply.clone());
        }
        let reply = match stage < Stage::Large {
            true => self.source.replies(std::slice::from_ref(game)).await?.remove(0),
            false => self.source.reply_with_full_limits(game).await?,
        };
        Ok(self.replies.push_mut((game.clone(), reply)).1.clone())
    }
}
