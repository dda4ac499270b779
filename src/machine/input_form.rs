//! The ways in which a program may expect its input. A judge gives only the first.

use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputForm {
    #[default]
    Clean,
    /// After a line with the number of test cases.
    CountFirst,
    CrLf,
    NoLastLineEnd,
}

impl InputForm {
    pub fn text(self, game: &Game) -> String {
        let clean = game.to_string();
        match self {
            Self::Clean => clean,
            Self::CountFirst => format!("1\n{clean}"),
            Self::CrLf => clean.replace('\n', "\r\n"),
            Self::NoLastLineEnd => clean.trim_end().to_owned(),
        }
    }
}
