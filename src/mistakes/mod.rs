//! How wrong programs behave.
//!
//! - A [`Mistake`] is an entry of the [`catalogue`], such as `wall-misplaced`.
//! - A [`Form`] is one exact way of making it, such as "the top wall is a cell too far".
//!   It changes some of the [`rules::Rules`] by which the shared loop plays.
//! - A [`Model`] is a program with some forms. It gives a [`Prediction`] of the [`Reply`] to a game.

pub mod catalogue;
mod fitting;
mod form;
mod lookalikes;
mod model;
mod prediction;
mod record;
mod reply;
pub mod rules;
mod simulation;
pub mod spelling;
#[cfg(test)]
mod tests;

pub use form::{Boundary, Form, Mistake, Quantity, Vagueness, built_in_game};
pub use model::{Model, can_model, listed_forms};
pub use reply::{Observation, Prediction, Reply};
