//! What a mistake's file is written with.

pub use itertools::{Itertools, chain, iproduct};

pub(super) use super::shared;
pub use crate::game::{Cell, Game, Heading, Problem, Side};
pub use crate::mistakes::fitting::{Point, SHORTEST_GAME, middle, points, shapes};
pub use crate::mistakes::form::{Boundary, Fitting, Form, Mistake, Quantity, Vagueness};
pub use crate::mistakes::reply::{Observation, Prediction, Reply};
pub use crate::mistakes::rules::*;
pub use crate::remedies::*;
pub use crate::source::Syntax::*;
pub(crate) use crate::text::{Lang, phrase, play, tr};
