//! The replay on a page: its frames, its buttons and its words.

use std::ops::RangeInclusive;

use askama::Template;
use itertools::Itertools;

use super::frames::{Frames, SnakeFrames};
use crate::cases::lines;
use crate::text::{Lang, play, printable, tr};
use crate::view::comparison::Comparison;
use crate::view::own::Own;
use crate::view::sign::Ending;
use crate::view::too_large::{MOST_SECONDS, TooLarge};

/// A longer game's text is left out of the page.
const MOST_LINES: usize = 5000;

#[derive(Template)]
#[template(path = "player.html")]
pub struct Player {
    pub title: Option<String>,
    /// The first says what differs, and any others why.
    pub notes: Vec<String>,
    pub frames: Frames,
    /// The lines of a watched program.
    pub source: Vec<String>,
    /// Those beside the slider.
    pub controls: [Control; 3],
    pub more_controls: Vec<Control>,
    /// What is said of the marked second, if that is among those shown.
    pub mark: Option<String>,
    /// Each symbol's id, and its meaning.
    pub key: Vec<(String, String)>,
    pub words: Words,
    pub game_text: Option<String>,
}

/// A button, with the keys that press it as `KeyboardEvent.key` spells them.
pub struct Control {
    pub action: &'static str,
    pub keys: &'static str,
    pub label: String,
}

pub struct Words {
    pub second: String,
    /// After a number of seconds.
    pub unit: String,
    pub speed: String,
    pub length: String,
    pub play: String,
    pub pause: String,
    pub more: String,
    pub activity: String,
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
                let end = own.map_or_else(|| Ending::of(timeline), Own::end);
                let frames = SnakeFrames::new(title, timeline, end, seconds.clone(), caption);
                Ok(SnakeFrames { shows_length: own.is_none(), ..frames.ok_or(TooLarge::ForPage)? })
            });
        let snakes: Vec<_> = snakes.collect::<Result<_, _>>()?;
        let signs = snakes.iter().filter_map(|snake| Some(snake.end?.3));
        let signs = signs.map(|sign| (sign.id(), sign.meaning(lang)));
        let symbols =
            comparison.key(lang).into_iter().map(|(symbol, meaning)| (symbol.id(), meaning));
        let key = symbols.chain(signs).unique().collect();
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
            notes: Vec::from_iter(comparison.difference(lang)),
            frames: Frames {
                activities,
                ..Frames::new(snakes, &comparison.right, seconds, start, marked)
            },
            source: source.map(|line| printable(&line.replace('\t', "    "))).collect(),
            controls: controls(lang),
            more_controls: more_controls(lang, comparison),
            mark,
            key,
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

    /// Under a title, and with what was seen in the program, if anything was.
    pub fn told(self, title: Option<String>, seen: Vec<String>) -> Self {
        Self { title, notes: if seen.is_empty() { self.notes } else { seen }, ..self }
    }
}

fn controls(lang: Lang) -> [Control; 3] {
    let all = [
        ("back", "ArrowLeft", tr!(lang, "Step back", "1초 전")),
        ("play", "Space", tr!(lang, "Play or pause", "재생 또는 정지")),
        ("forward", "ArrowRight", tr!(lang, "Step forward", "1초 뒤")),
    ];
    all.map(|(action, keys, label)| Control { action, keys, label })
}

fn more_controls(lang: Lang, comparison: &Comparison) -> Vec<Control> {
    let mut all = vec![
        ("start", "Home", tr!(lang, "To the start", "처음으로")),
        ("end", "End", tr!(lang, "To the end", "끝으로")),
    ];
    if comparison.timelines().any(|timeline| !timeline.meals().is_empty()) {
        all.push(("previous-apple", "A", tr!(lang, "Previous apple", "이전 사과")));
        all.push(("next-apple", "a", tr!(lang, "Next apple", "다음 사과")));
    }
    all.push(("previous-turn", "T", tr!(lang, "Previous turn", "이전 회전")));
    all.push(("next-turn", "t", tr!(lang, "Next turn", "다음 회전")));
    all.into_iter().map(|(action, keys, label)| Control { action, keys, label }).collect()
}

fn words(lang: Lang) -> Words {
    Words {
        second: tr!(lang, "Second", "시각(초)"),
        unit: tr!(lang, " s", "초"),
        speed: tr!(lang, "Speed", "속도"),
        length: tr!(lang, "length", "길이"),
        play: tr!(lang, "Play", "재생"),
        pause: tr!(lang, "Pause", "정지"),
        more: tr!(lang, "More controls", "재생 옵션"),
        activity: tr!(lang, "Your variables and lines", "변수 값과 실행된 줄"),
        follow: tr!(lang, "Follow the head", "머리 따라가기"),
        board: tr!(lang, "The board", "보드"),
        input: tr!(lang, "Input", "입력"),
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
