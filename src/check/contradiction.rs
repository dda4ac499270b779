//! What was seen in a program outranks what its replies suggest.
//!
//! Two mistakes can give the same replies, and only one of them is in the catalogue. So a name stays
//! only if some form of it plays the failing game as the program was seen to.

use std::collections::BTreeSet;

use crate::diagnosis::Diagnosis;
use crate::engine::timeline::{Finish, Timeline};
use crate::game::Cell;
use crate::mistakes::rules::EarlyTail;
use crate::mistakes::{Form, Model, Observation};
use crate::watch::{Difference, Fact, Watched};

pub fn drop_names(diagnosis: &mut Diagnosis, watched: &Watched) {
    let Diagnosis { smallest, naming: Some(naming), shown, .. } = diagnosis else { return };
    let Some(difference) = &watched.difference else { return };
    let is_contradicted = |form: &Form| {
        let mut forms = form
            .mistake
            .into_iter()
            .flat_map(|mistake| mistake.listed_forms())
            .chain([form.clone()]);
        !forms.any(|form| agrees(form, smallest, watched, difference))
    };
    // The game says nothing of a mistake that it does not show.
    if let Some([form]) = shown.as_ref().map(Model::forms).filter(|_| !naming.certain.is_empty()) {
        if is_contradicted(form) {
            naming.certain.retain(|named| named.mistake != form.mistake);
            *shown = None;
        }
    } else if naming.certain.is_empty() {
        naming.keep_only(|form| !is_contradicted(form));
        shown.take_if(|model| !model.forms().iter().all(|form| naming.named().contains(form)));
    }
}

fn agrees(form: Form, seen: &Observation, watched: &Watched, difference: &Difference) -> bool {
    let model = Model::new([form]);
    let timeline = &model.timeline(&seen.game);
    // A model's last second is one that it does not finish, or does not predict.
    let Some(moves) = timeline.last_second.checked_sub(1) else { return model.fits(seen) };
    // A tail that is guessed may end the game too.
    let is_ahead = |cell: &Cell| cell.distance(timeline.head_at(moves)) == 1;
    let fatal_cell = if let Finish::Hit { cell, .. } = timeline.finish {
        Some(cell).filter(is_ahead)
    } else {
        None
    };
    let predicted = (0..=moves).map(|second| timeline.head_at(second)).chain(fatal_cell);
    let heads = watched.seconds.iter().map(|second| second.head).chain(watched.last_cell);
    // A snake that never dies on itself may have any body.
    let compared = (0..=moves).zip(&watched.seconds).filter(|_| !model.rules().passes_through);
    let mut compared = compared.take(difference.second + 1);
    let has_empty_queue = model.rules().early_tail == Some(EarlyTail::EmptyQueue);
    model.fits(seen)
        && !(has_empty_queue && watched.starts_in_a_list)
        && predicted.zip(heads).all(|(predicted, head)| predicted == head)
        && match difference.fact {
            Fact::Body { .. } => compared.all(|(second, own)| {
                own.blamed_body().is_none_or(|body| *body == marked(timeline, second))
            }),
            Fact::Apple { cell, .. } => compared.all(|(second, own)| {
                let is_predicted = timeline.apples_between(second, cell, cell).next().is_some();
                own.apples.as_ref().is_none_or(|apples| apples.contains(&cell) == is_predicted)
            }),
            _ => true,
        }
}

/// The cells that the model takes for its body.
fn marked(timeline: &Timeline, second: u64) -> BTreeSet<Cell> {
    let wrong = timeline.wrong_marks_at(second).map(|mark| mark.cell).collect();
    &timeline.body(second).collect::<BTreeSet<_>>() ^ &wrong
}
