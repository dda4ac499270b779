//! Chooses the games that could prove the best model wrong.

use itertools::Itertools;

use super::{evidence, smallest};
use crate::cases::{self, Kind, LARGEST_BOARD, Random, generate, plain, shrink};
use crate::engine::solve;
use crate::game::{Cell, Game};
use crate::mistakes::{Boundary, Model, Observation, Prediction, Quantity};

/// Generated games to choose from. The rarest mistake shows in about one game in thirty.
const POOL: u64 = 1000;
/// Of those, the ones that are also offered with L and D swapped.
const SWAPPED: usize = 200;
/// Seconds. The survey has played long games, and more of them cost more than they find.
const SHORT_GAME: u64 = 200;
/// Rivals with other names, and then rivals of any name, that are tested in one round.
const RIVALS: usize = 6;
/// New games of each sort that a model must predict.
const CHALLENGES: usize = 10;
/// Failures that are changed slightly, and the changes made to each.
const FAILURES_VARIED: usize = 6;
const CHANGES: usize = 30;
const ADDED_APPLES: usize = 4;
/// The most turns in a game with no apples.
const FEW_TURNS: usize = 8;

/// What has been seen, and which other games may be played.
pub struct Known<'a> {
    pub seen: &'a [&'a Observation],
    pub is_usable: &'a dyn Fn(&Game) -> bool,
}

impl Known<'_> {
    fn failures(&self) -> impl Iterator<Item = &Game> {
        self.seen.iter().filter(|seen| seen.is_failure()).map(|seen| &seen.game)
    }
}

pub struct Experiments {
    pool: Vec<Game>,
    challenged: Vec<Model>,
}

impl Experiments {
    pub fn new(seed: u64) -> Self {
        // Another seed than the check's, so that these games are new to the program.
        let kinds = Kind::ALL
            .into_iter()
            .map(|(kind, _)| kind)
            .filter(|kind| ![Kind::Mixed, Kind::Long].contains(kind));
        let games = (0..POOL).zip(kinds.cycle()).map(|(index, kind)| generate(kind, !seed, index));
        let mut pool = games.filter(|game| solve(game).answer <= SHORT_GAME).collect_vec();
        // A program that swaps its sides dies at the first turn of any other game.
        pool.extend(pool[..SWAPPED].iter().filter_map(plain::with_sides_swapped).collect_vec());
        Self { pool, challenged: Vec::new() }
    }

    /// The games to play next. There are none once the best model has met every experiment.
    pub fn next(&mut self, known: &Known, best: &Model, rivals: &[Model]) -> Vec<Game> {
        let boundaries = best.forms().iter().filter_map(|form| form.boundary);
        let open = boundaries.filter(|boundary| !boundary.is_exact);
        let halving = open.flat_map(|boundary| games_past(boundary, 1)).next();
        if let Some(game) = halving.filter(|game| (known.is_usable)(game)) {
            return vec![game];
        }
        let mut games = self.against_rivals(known, best, rivals);
        if games.is_empty() && !self.challenged.contains(best) {
            self.challenged.push(best.clone());
            games = self.challenges(known, best);
        }
        if games.is_empty() {
            // These show whether the failures happen only after the last turn.
            let twins = known.failures().filter_map(plain::with_leftover_turn);
            games = twins.take(FAILURES_VARIED).filter(|game| (known.is_usable)(game)).collect();
        }
        games
    }

    /// For each of the nearest rivals, a game on which it and the best cannot both be right.
    fn against_rivals(&self, known: &Known, best: &Model, rivals: &[Model]) -> Vec<Game> {
        if rivals.is_empty() {
            return Vec::new();
        }
        let usable = |game: &&Game| (known.is_usable)(game);
        let pool = self.pool.iter().filter(usable);
        let pool = pool.map(|game| (game, solve(game).answer, best.predict(game))).collect_vec();
        let deciding_game = |rival: &Model| {
            let (game, ..) = pool
                .iter()
                .find(|(game, answer, ours)| disagree(ours, &rival.predict(game), *answer))?;
            Some((*game).clone())
        };
        let ids = |model: &Model| model.mistakes().iter().map(|mistake| mistake.id).collect_vec();
        let other_names = rivals.iter().filter(|rival| ids(rival) != ids(best));
        let other_names = other_names.unique_by(|rival| ids(rival));
        let tested = other_names.take(RIVALS).chain(rivals.iter().take(RIVALS));
        tested.filter_map(deciding_game).unique().collect()
    }

    /// Games where each of the model's mistakes should show, and games where none should.
    fn challenges(&self, known: &Known, model: &Model) -> Vec<Game> {
        let mut failures = known.failures().collect_vec();
        failures.sort_by_cached_key(|game| cases::size_order(game));
        let mut games = Vec::from_iter(smallest::in_model(model, &failures));
        let varied =
            failures.iter().copied().step_by(failures.len().div_ceil(FAILURES_VARIED).max(1));
        games.extend(varied.clone().filter_map(plain::with_leftover_turn));

        let mut random = Random::new(0, failures.len() as u64);
        let near = slightly_changed(varied, &mut random);
        // The plainer a game, the fewer other bugs could make it fail by chance.
        let plain = self.pool.iter().filter_map(|game| with_few_turns_only(game, &mut random));
        let plain = plain.collect_vec();
        let pick = |pool: &[Game], is_wanted: &dyn Fn(&Game) -> bool| {
            let wanted = pool.iter().filter(|game| (known.is_usable)(game) && is_wanted(game));
            wanted.take(CHALLENGES).cloned().collect_vec()
        };

        for form in model.forms() {
            if let Some(boundary) = form.boundary {
                games.extend(around(boundary, &mut random));
            }
            let others = model.without(form);
            let shows = |game: &Game| {
                let prediction = model.predict(game);
                prediction != others.predict(game)
                    && (prediction.is_failure(solve(game).answer) || form.is_evidence.is_some())
            };
            let varied = pick(&near, &shows).into_iter().interleave(pick(&self.pool, &shows));
            games.extend(varied.take(CHALLENGES).chain(pick(&plain, &shows)));
        }
        for pool in [&near, &self.pool] {
            games.extend(pick(pool, &|game| model.passes(game)));
        }
        // A model that dies early in most games must also be seen steering a live snake.
        if known.seen.iter().filter(|seen| evidence::is_steered(model, &seen.game)).count()
            < CHALLENGES
        {
            games.extend(pick(&self.pool, &|game| evidence::is_steered(model, game)));
        }
        games.retain(|game| (known.is_usable)(game));
        games
    }
}

/// Whether no reply can fit both, or one has a pass where the other has a failure.
pub fn disagree(ours: &Prediction, theirs: &Prediction, answer: u64) -> bool {
    let excludes = |one: &Prediction, other: &Prediction| {
        let Prediction::Exactly(reply) = one else { return false };
        !other.allows(reply) || (reply.is(answer) && other.is_failure(answer))
    };
    ours != theirs && (excludes(ours, theirs) || excludes(theirs, ours))
}

/// Slight changes to failing games find where the failure ends, which a false model gets wrong.
fn slightly_changed<'a>(games: impl Iterator<Item = &'a Game>, random: &mut Random) -> Vec<Game> {
    let mut changed = Vec::new();
    for game in games {
        let mut smaller = shrink::neighbours(game).collect_vec();
        random.shuffle(&mut smaller);
        changed.extend(smaller.into_iter().take(CHANGES));
        changed.extend((0..ADDED_APPLES).filter_map(|_| with_another_apple(game, random)));
    }
    random.shuffle(&mut changed);
    changed
}

fn with_another_apple(game: &Game, random: &mut Random) -> Option<Game> {
    let apple = Cell::new(random.between(1, game.size()), random.between(1, game.size()));
    cases::with_apples(game, [game.apples(), &[apple]].concat())
}

fn with_few_turns_only(game: &Game, random: &mut Random) -> Option<Game> {
    let kept = random.between(1, game.turns().len().min(FEW_TURNS) as i32) as usize;
    cases::legal(game.size(), Vec::new(), game.turns()[..kept].to_vec())
}

/// Games just short of a bound, and just past it.
fn around(boundary: Boundary, random: &mut Random) -> Vec<Game> {
    let mut games = (-1..=2).flat_map(|past| games_past(boundary, past)).collect_vec();
    // Only one length of game may lie past the bound, so that game is varied too.
    if let Some(game) = games_past(boundary, 1).first() {
        games.extend((0..ADDED_APPLES).filter_map(|_| with_another_apple(game, random)));
    }
    games
}

/// Games that go this far beyond a bound, on boards of several sizes.
fn games_past(boundary: Boundary, past: i64) -> Vec<Game> {
    let on_board = |size| {
        let amount = u64::try_from(boundary.bound.on(size) + past).ok()?;
        match boundary.quantity {
            Quantity::Seconds => plain::lasting(amount, size),
            Quantity::LastTurn => plain::with_only_turn(amount, size),
        }
    };
    [10, LARGEST_BOARD, 3, 30].into_iter().filter_map(on_board).collect()
}
