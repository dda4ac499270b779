//! A game as text, SVG, PNG, GIF or HTML. Views hold no rules.
//!
//! A [`Comparison`] is what to show. A [`scene`] says what is on each cell. It becomes [`text`], or
//! a [`picture`] of plain shapes that [`figure`] turns into a file. The [`page`] draws the same
//! shapes in a browser.

mod board;
mod comparison;
pub mod figure;
mod gif;
mod layout;
mod lettering;
mod own;
pub mod page;
pub mod picture;
mod raster;
pub mod scene;
pub mod sign;
mod svg;
pub mod text;
mod too_large;
pub mod trace;

pub use comparison::Comparison;
pub use too_large::{MOST_SECONDS, TooLarge};
