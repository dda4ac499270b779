//! Exact answers for the Snake problem (Baekjoon 3190) and its sister, 10875.
//!
//! [`read`] takes games from text as people save and paste it, [`solve`] says how one ends, and
//! [`Snake`] plays it a second at a time.
//!
//! ```
//! use baem::{End, Problem};
//!
//! let text = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";
//! let entries = baem::read(text.as_bytes(), Problem::Boj3190)?;
//! let outcome = baem::solve(&entries[0].game);
//! assert_eq!((outcome.answer, outcome.end), (9, End::Wall));
//! # Ok::<(), baem::ReadError>(())
//! ```
//!
//! The default feature `cli` builds the `baem` command. Turn it off to use the library alone.

// Parts of the checker serve only the command.
#![cfg_attr(all(feature = "checker", not(feature = "cli")), allow(dead_code, unused_imports))]

mod parallel;

mod game;

mod format;

mod engine;

#[cfg(feature = "checker")]
mod text;

#[cfg(feature = "checker")]
mod source;

#[cfg(feature = "checker")]
mod remedies;

#[cfg(feature = "checker")]
mod mistakes;

#[cfg(feature = "checker")]
mod cases;

#[cfg(feature = "checker")]
mod diagnosis;

#[cfg(feature = "checker")]
mod machine;

#[cfg(feature = "checker")]
mod watch;

#[cfg(feature = "checker")]
mod check;

#[cfg(feature = "checker")]
mod repair;

#[cfg(feature = "checker")]
mod view;

#[cfg(feature = "checker")]
mod report;

#[cfg(feature = "checker")]
mod site;

#[cfg(feature = "cli")]
mod runner;

#[cfg(feature = "cli")]
mod replay;

#[cfg(feature = "cli")]
mod cli;

pub use engine::{End, Outcome, Snake, Step, solve};
pub use format::{Entry, ReadError, read};
pub use game::{Cell, Game, Heading, InvalidGame, Problem, Side, Turn};

/// The `baem` command itself. It is here for `main.rs`, and is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;

/// The site's front. It is here for `web/`, and is no part of the library's interface.
#[cfg(feature = "checker")]
#[doc(hidden)]
pub mod __site {
    pub use crate::site::{Host, answer, decode, picture};
}
