//! One HTML file that needs nothing else. Its script draws prepared frames and knows no rules.

mod frames;
mod player;

use askama::Template;

pub use player::Player;

use crate::text::{Lang, Section, tr};

#[derive(Template)]
#[template(path = "page.html")]
pub struct Page {
    pub lang: Lang,
    pub title: String,
    pub lead: Option<String>,
    pub sections: Vec<Section>,
    pub player: Option<Player>,
}

impl Page {
    const STYLE: &str = include_str!("page.css");
    const SCRIPT: &str = concat!(include_str!("board.js"), include_str!("player.js"));

    fn theme_label(&self) -> String {
        tr!(self.lang, "Light / dark", "밝게 / 어둡게")
    }
}
