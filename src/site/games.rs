//! The games in a pasted text: their answers, their replay and their pictures.

use serde::Serialize;

use super::exchange::in_both_languages;
use crate::engine::solve;
use crate::format::{self, ReadError, Reading};
use crate::game::{Game, Problem};
use crate::text::{Lang, Section, printable, reading, tr};
use crate::view::Comparison;
use crate::view::figure::Figure;
use crate::view::page::Player;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Solved {
    Refused(Section),
    Games {
        /// In decimal, since they may be too large for JavaScript.
        answers: Vec<String>,
        notes: Vec<String>,
        /// The rest is of the game that was asked for.
        game: String,
        is_legal: bool,
        player: Option<String>,
    },
}

pub fn solved(text: &str, index: usize) -> Result<String, String> {
    let reading = format::read_fully(text.as_bytes(), Problem::Boj3190);
    in_both_languages(|lang| match &reading {
        Ok(reading) => games(lang, reading, index),
        Err(error) => Solved::Refused(refusal(lang, error)),
    })
}

fn games(lang: Lang, Reading { entries, passed_over }: &Reading, index: usize) -> Solved {
    let game = &entries[index.min(entries.len() - 1)].game;
    let answers: Vec<u64> = entries.iter().map(|entry| solve(&entry.game).answer).collect();
    let mut notes = Vec::from_iter(reading::passed_over(lang, passed_over));
    for (number, (entry, &answer)) in (1..).zip(entries.iter().zip(&answers)) {
        let stated = entry.stated_answer.filter(|&stated| stated != answer);
        notes.extend(stated.map(|stated| reading::disagreement(lang, number, stated, answer)));
    }
    if !game.is_legal() {
        notes.push(tr!(
            lang,
            "This game is outside the problem's limits, so a judge would not give it to a solution.",
            "문제의 제한을 벗어난 입력입니다. 채점에는 이런 입력이 나오지 않습니다."
        ));
    }
    let comparison = Comparison::new(game.clone(), None);
    let player = Player::new(lang, &comparison, 0..=comparison.last_second(), 0).ok();
    if player.is_none() {
        notes.push(tr!(
            lang,
            "It is too large to replay here. `baem replay` plays any game.",
            "너무 커서 여기서는 재생할 수 없습니다. `baem replay`로는 볼 수 있습니다."
        ));
    }
    Solved::Games {
        answers: answers.iter().map(u64::to_string).collect(),
        notes,
        game: game.to_string(),
        is_legal: game.is_legal(),
        player: player.map(|player| Player { game_text: None, ..player }.to_string()),
    }
}

fn refusal(lang: Lang, error: &ReadError) -> Section {
    let (cause, advice) = reading::cause(lang, error.cause);
    let Some(place) = &error.place else {
        return Section { paragraphs: vec![advice], ..Section::titled(cause) };
    };
    Section {
        title: tr!(lang, "line {}: {cause}", "{}번째 줄: {cause}", place.line),
        quoted: vec![printable(&place.excerpt)],
        paragraphs: vec![advice],
    }
}

/// The whole game as a GIF, or its last second as a PNG.
pub fn picture(
    game: Game,
    is_animated: bool,
    lang: Lang,
    on_frame: impl Fn(usize, usize),
) -> Result<Vec<u8>, String> {
    let comparison = &Comparison::new(game, None);
    let last = comparison.last_second();
    let bytes = if is_animated {
        Figure { lang, comparison, seconds: 0..=last }
            .gif(None, on_frame)
            .map(|animation| animation.bytes)
    } else {
        Figure { lang, comparison, seconds: last..=last }.png(None)
    };
    bytes.map_err(|error| error.message(lang))
}
