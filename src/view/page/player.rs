//! The replay on a page: its frames, its buttons and its words.

use std::ops::RangeInclusive;

use askama::Template;

use super::frames::{Frames, SnakeFrames};
use crate::cases::lines;
use crate::text::{Lang, play, printable, tr};
use crate::view::comparison::Comparison;
use crate::view::picture::Symbol;
use crate::view::too_large::{MOST_SECONDS, TooLarge};

/// A longer game's text is left out of the page.
const MOST_LINES: usize = 5000;

#[derive(Template)]
#[template(path = "player.html")]
pub struct Player {
    pub title: Option<String>,
    /// What was seen in the program.
    pub notes: Vec<String>,
    pub frames: Frames,
    /// The lines of a watched program.
    pub source: Vec<String>,
    pub controls: Vec<Control>,
    /// What is said of the marked second, if that is among those shown.
    pub mark: Option<String>,
    pub key: Vec<(Symbol, String)>,
    pub words: Words,
    pub game_text: Option<String>,
}

/// A button, with the keys that press it as `KeyboardEvent.key` spells them.
pub struct Control {
    pub action: &'static str,
    pub keys: &'static str,
    pub face: String,
    pub label: String,
}

pub struct Words {
    pub second: String,
    pub speed: String,
    pub length: String,
    pub pause: String,
    pub follow: String,
    pub board: String,
    pub input: String,
    pub copy: String,
    pub copied: String,
    pub keys: String,
    pub variables: String,
    pub lines: String,
}

impl Player {
    /// It opens at the second `start`.
    pub fn new(
        lang: Lang,
        comparison: &Comparison,
        seconds: RangeInclusive<u64>,
        start: u64,
    ) -> Result<Self, TooLarge> {
        TooLarge::test(&seconds, MOST_SECONDS)?;
        let snakes =
            comparison.sides(lang).into_iter().enumerate().map(|(side, (title, timeline))| {
                let own = comparison.own_at(side);
                let caption = |second| match own {
                    Some(own) => {
                        vec![own.event(lang, second), own.state(lang, second), own.gaps(lang)]
                    }
                    None => [play::caption, play::course, play::next_turn]
                        .map(|text| text(lang, timeline, second))
                        .into(),
                };
                let frames = SnakeFrames::new(title, timeline, seconds.clone(), caption);
                Ok(SnakeFrames { shows_length: own.is_none(), ..frames.ok_or(TooLarge::ForPage)? })
            });
        let snakes = snakes.collect::<Result<_, _>>()?;
        let (marked, mark) =
            comparison.mark(lang).filter(|(second, _)| seconds.contains(second)).unzip();
        // A hint may withhold the source, and then there are no lines and no variables.
        let watched = comparison
            .own
            .as_ref()
            .map(|own| &own.watched)
            .filter(|watched| !watched.source.is_empty());
        let activities = watched.iter().flat_map(|watched| watched.activities());
        let activities = activities
            .take(*seconds.end() as usize + 1)
            .skip(*seconds.start() as usize)
            .cloned()
            .collect();
        let source = watched.iter().flat_map(|watched| &watched.source);
        Ok(Self {
            title: None,
            notes: Vec::new(),
            frames: Frames {
                activities,
                ..Frames::new(snakes, &comparison.right, seconds, start, marked)
            },
            source: source.map(|line| printable(&line.replace('\t', "    "))).collect(),
            controls: controls(lang),
            mark,
            key: comparison.key(lang),
            words: words(lang),
            game_text: (lines(&comparison.game) <= MOST_LINES).then(|| comparison.game.to_string()),
        })
    }

    /// Every second. It opens at the marked one, or else at the right game's last.
    pub fn whole(lang: Lang, comparison: &Comparison) -> Result<Self, TooLarge> {
        let start =
            comparison.mark(lang).map_or(comparison.right.last_second, |(second, _)| second);
        Self::new(lang, comparison, 0..=comparison.last_second(), start)
    }
}

fn controls(lang: Lang) -> Vec<Control> {
    let all = [
        ("start", "Home", "|‹".to_owned(), tr!(lang, "Start", "처음으로")),
        ("back", "ArrowLeft", "‹".to_owned(), tr!(lang, "Step back", "1초 전")),
        ("play", "Space", tr!(lang, "Play", "재생"), tr!(lang, "Play or pause", "재생 또는 정지")),
        ("forward", "ArrowRight", "›".to_owned(), tr!(lang, "Step forward", "1초 뒤")),
        ("end", "End", "›|".to_owned(), tr!(lang, "End", "끝으로")),
        ("previous-apple", "A", "‹ ☆".to_owned(), tr!(lang, "Previous apple", "이전 사과")),
        ("next-apple", "a", "☆ ›".to_owned(), tr!(lang, "Next apple", "다음 사과")),
        ("previous-turn", "T", "‹ ◇".to_owned(), tr!(lang, "Previous turn", "이전 회전")),
        ("next-turn", "t", "◇ ›".to_owned(), tr!(lang, "Next turn", "다음 회전")),
    ];
    all.map(|(action, keys, face, label)| Control { action, keys, face, label }).into()
}

fn words(lang: Lang) -> Words {
    Words {
        second: tr!(lang, "Second", "시각(초)"),
        speed: tr!(lang, "Speed", "속도"),
        length: tr!(lang, "length", "길이"),
        pause: tr!(lang, "Pause", "정지"),
        follow: tr!(lang, "Follow the head", "머리 따라가기"),
        board: tr!(lang, "The board", "보드"),
        input: tr!(lang, "The game's input", "입력"),
        variables: tr!(lang, "Your variables after this second", "이번 1초가 끝났을 때의 변수 값"),
        lines: tr!(lang, "The lines that ran in this second", "이번 1초 동안 실행된 줄"),
        copy: tr!(lang, "Copy", "복사"),
        copied: tr!(lang, "Copied", "복사됨"),
        keys: tr!(
            lang,
            "Space play · ← → step · Home End · a A apple · t T turn · g go to · + − speed",
            "Space 재생 · ← → 1초씩 · Home End · a A 사과 · t T 회전 · g 시각 입력 · + − 속도"
        ),
    }
}
