//! One HTML file that needs nothing else. Its script draws a [`Film`] and knows no rules.

mod film;

use askama::Template;

pub use film::{Film, Reel};

use super::picture::Symbol;
use crate::text::Section;

/// A button, with the keys that press it as `KeyboardEvent.key` spells them.
pub struct Control {
    pub action: &'static str,
    pub keys: &'static str,
    pub face: String,
    pub label: String,
}

pub struct Player {
    pub film: Film,
    pub controls: Vec<Control>,
    pub key: Vec<(Symbol, String)>,
    pub words: Words,
    pub game_title: String,
    /// None if it is too long to include.
    pub game_text: Option<String>,
}

pub struct Words {
    pub second: String,
    pub speed: String,
    pub length: String,
    pub pause: String,
    pub follow: String,
    pub difference: String,
    pub copy: String,
    pub copied: String,
    pub keys: String,
}

#[derive(Template)]
#[template(path = "page.html")]
pub struct Page {
    pub language: &'static str,
    pub title: String,
    pub theme: String,
    pub lead: Option<String>,
    pub sections: Vec<Section>,
    pub player: Option<Player>,
}

impl Page {
    const STYLE: &str = include_str!("page.css");
    const SCRIPT: &str = concat!(include_str!("board.js"), include_str!("player.js"));
}

impl Symbol {
    fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
