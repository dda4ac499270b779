//! Whether a program fails only because it expects its input in another form.

use std::time::Duration;

use super::reading::Reading;
use crate::cases::suite_games;
use crate::engine::solve;
use crate::machine::{Error, Execution, InputForm, Limits, Machine, Program};
use crate::mistakes::Observation;
use crate::remedies::{drop_case_count, split_lines};
use crate::source::Source;

/// One right answer may be chance, so the next of these games are played too. Two must be right.
const FURTHER_GAMES: usize = 4;

/// If there is such a form, the program is left with it, and its run of the failed game is returned.
pub async fn find_input_form<M: Machine>(
    program: &mut Program<M>,
    (failed, is_first_game): (&Observation, bool),
    execution: &Execution,
) -> Result<Option<Execution>, Error> {
    // Then it has read its input rightly, and only its output is at fault.
    if Reading::any_finds(execution, failed.right.answer) {
        return Ok(None);
    }
    let may_have_count = is_first_game && !failed.reply.is_over_limit();
    // In the wrong form a program may well loop for ever.
    let limits = Limits {
        time: program.limits.time.min(execution.elapsed * 4 + Duration::from_secs(1)),
        ..program.limits
    };
    for form in likely_forms(program.source.as_ref(), may_have_count) {
        program.input_form = form;
        let mut right = Vec::new();
        let others = suite_games().filter(|game| *game != failed.game).take(FURTHER_GAMES);
        for game in [failed.game.clone()].into_iter().chain(others) {
            match program.play(&game, limits).await {
                Ok(ran) if Reading::any_finds(&ran, solve(&game).answer) => right.push(ran),
                Ok(_) if !right.is_empty() => {}
                Ok(_) | Err(Error::Unable(_)) => break,
                Err(error) => return Err(error),
            }
            if right.len() == 3 {
                return Ok(Some(right.swap_remove(0)));
            }
        }
    }
    program.input_form = InputForm::Clean;
    Ok(None)
}

/// Each costs a run, so the source must give a sign of it.
fn likely_forms(source: Option<&Source>, may_have_count: bool) -> Vec<InputForm> {
    let code = source.filter(|source| source.syntax.is_some()).map(Source::code);
    let forms = [
        (InputForm::CountFirst, may_have_count || code.is_some_and(drop_case_count::has_count)),
        (InputForm::CrLf, source.is_some_and(|source| source.text.contains("\\r"))),
        (InputForm::NoLastLineEnd, code.is_some_and(split_lines::keeps_last_line_end)),
    ];
    forms.into_iter().filter(|(_, is_likely)| *is_likely).map(|(form, _)| form).collect()
}
