//! Plays the games until one fails, and runs the sanitizers.

use super::games::{self, Options};
use super::session::{Event, Played, Session};
use crate::cases::suite;
use crate::game::Game;
use crate::machine::{Error, Machine, Objection, Program};
use crate::mistakes::Observation;
use crate::source::Syntax;

/// Whether a program passes, with no diagnosis.
pub struct Tested {
    pub games: usize,
    pub failure: Option<Observation>,
    pub objection: Option<Objection>,
}

pub async fn test<M: Machine>(
    options: &Options,
    program: &mut Program<M>,
) -> Result<Tested, Error> {
    let mut ignore = |_| {};
    let mut session = Session::new(program, &mut ignore);
    let mut tested = play_and_sanitize(options, &mut session).await?;
    if session.starts_over() {
        tested = play_and_sanitize(options, &mut session).await?;
    }
    let (Played { count, failure, .. }, objection) = tested;
    Ok(Tested { games: count, failure, objection })
}

pub async fn play_and_sanitize<M: Machine>(
    options: &Options,
    session: &mut Session<'_, M>,
) -> Result<(Played, Option<Objection>), Error> {
    session.tell(Event::Playing { games: options.count() });
    let mut played = play(options, session).await?;
    if played.failure.is_some() {
        return Ok((played, None));
    }
    if matches!(session.program.syntax(), Some(Syntax::C | Syntax::Cpp)) {
        session.tell(Event::Sanitizing { passed: played.count });
    }
    let objection = session.program.sanitize(&fixed_games(options, &played)).await?;
    if objection.is_some() && options.plays_on_after_objection {
        session.tell(Event::Playing { games: None });
        let more = games::for_undefined_behaviour(options.seed);
        session
            .play_on(&mut played, more, |_, time| time >= games::TIME_FOR_UNDEFINED_BEHAVIOUR)
            .await?;
    }
    Ok((played, objection))
}

pub async fn play<M: Machine>(
    options: &Options,
    session: &mut Session<'_, M>,
) -> Result<Played, Error> {
    let mut played = Played::default();
    session
        .play_on(&mut played, options.games(), |count, time| options.is_time_up(count, time))
        .await?;
    if played.failure.is_none() {
        session.confirm_passes(&played.passes).await?;
    }
    Ok(played)
}

pub fn fixed_games(options: &Options, played: &Played) -> Vec<Game> {
    let count = options.own_games.len() + suite().len();
    played.passes.iter().take(count).map(|seen| seen.game.clone()).collect()
}
