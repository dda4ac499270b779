//! Whether a program passes a limit only because it prints while it plays.

use super::games::Options;
use super::testing::test;
use crate::machine::{Error, Execution, Machine, Program};
use crate::mistakes::Observation;
use crate::remedies::remove_debugging;

/// Bytes. Less is printed in no time.
const MUCH_OUTPUT: u64 = 100_000;
/// Cells of all its boards together. A smaller game that passes a limit does not end at all.
const LARGE_GAME: u64 = 100_000;

/// The games that it passes without those statements, if it passes all.
pub async fn passed_quietly<M: Machine>(
    options: &Options,
    program: &Program<M>,
    failed: &Observation,
    execution: &Execution,
) -> Result<Option<usize>, Error> {
    let is_likely = failed.reply.is_over_limit()
        && execution.stdout.total >= MUCH_OUTPUT
        && failed.right.answer * (failed.game.size() as u64).pow(2) >= LARGE_GAME;
    let source = program
        .source
        .as_ref()
        .filter(|source| is_likely && source.syntax.is_some() && source.risk().is_none());
    let quiet =
        source.and_then(|source| Some(source.edited(&remove_debugging::quiet(source.code())?)));
    let Some(quiet) = quiet else { return Ok(None) };
    let Ok(mut quiet) = Program::build(&program.machine, &quiet, program.limits).await? else {
        return Ok(None);
    };
    let options = Options {
        own_games: options.own_games.clone(),
        plays_on_after_objection: false,
        ..*options
    };
    let tested = test(&options, &mut quiet).await?;
    Ok(tested.failure.is_none().then_some(tested.games))
}
