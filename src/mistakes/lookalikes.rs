//! Bugs outside the catalogue, modelled only so that they are not taken for one inside.

use itertools::iproduct;

use super::form::Form;
use crate::engine::End;

pub fn forms() -> Vec<Form> {
    // Only one way of dying is miscounted, which at a wall looks like a missing one.
    let form = |error| Form::new(move |rules| rules.error_on_end = Some(error));
    iproduct!([End::Wall, End::Body], [1, -1]).map(form).collect()
}
