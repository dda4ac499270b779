//! What `trace`, `replay` and `render` show: a game, and perhaps a mistaken game beside it.

use std::io;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;

use super::console::{Console, padded, wrap};
use super::input::{OneGame, WhichProblem};
use super::language::tr;
use super::{Stop, usage, words};
use crate::engine::timeline::Timeline;
use crate::game::Game;
use crate::mistakes::{self, Mistake, Model, Prediction};
use crate::text::{Ink, Line, line};
use crate::view::scene::{Thing, Tile};
use crate::view::text;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    pub input: OneGame,
    #[command(flatten)]
    which: WhichProblem,
    #[arg(long, value_name = "ID", value_parser = mistake_id(), help = tr!(
        "Also show the game as a program with this mistake plays it; see `baem mistakes`",
        "이 실수를 한 프로그램의 진행도 나란히 보여 줍니다 (`baem mistakes` 참고)"))]
    mistake: Vec<&'static Mistake>,
}

pub fn mistake_id() -> impl TypedValueParser<Value = &'static Mistake> {
    let ids =
        PossibleValuesParser::new(crate::mistakes::catalogue::ALL.iter().map(|mistake| mistake.id));
    ids.try_map(|id| crate::mistakes::catalogue::find(&id).ok_or(id))
}

impl Args {
    pub fn load(&self) -> Result<Shown, Stop> {
        let game = self.input.load(self.which.problem)?;
        if self.mistake.is_empty() {
            return Ok(Shown::new(game, None));
        }
        require_modelled(&game)?;
        let mut mistakes = self.mistake.clone();
        mistakes.sort_by_key(|mistake| mistake.id);
        mistakes.dedup();
        Ok(Shown::example(game, &mistakes))
    }
}

pub fn require_modelled(game: &Game) -> Result<(), Stop> {
    mistakes::can_model(game).then_some(()).ok_or_else(|| {
        Stop::because(tr!(
            "mistakes are modelled only for problem 3190, and there for N and L of at most 1000",
            "실수 재현은 3190번 문제만 지원하고, N과 L이 1000 이하여야 합니다"
        ))
    })
}

#[derive(clap::Args)]
pub struct Range {
    #[arg(long, value_name = "S", value_parser = usage::whole(0, u64::MAX), help = tr!("The first second to show", "보여 줄 첫 시각(초)"))]
    pub from: Option<u64>,
    #[arg(long, value_name = "S", value_parser = usage::whole(0, u64::MAX), help = tr!("The last second to show", "보여 줄 마지막 시각(초)"))]
    pub to: Option<u64>,
}

impl Range {
    pub fn within(&self, last: u64) -> Result<RangeInclusive<u64>, Stop> {
        let (from, to) = (self.from.unwrap_or(0), self.to.unwrap_or(last));
        if from > last {
            return Err(Stop::because(tr!(
                "there is no second {from}: the game ends in second {last}",
                "{from}초는 없습니다. 게임은 {last}초에 끝납니다"
            )));
        }
        if from > to {
            return Err(Stop::because(tr!(
                "--from {from} is after --to {to}",
                "--from 값({from})이 --to 값({to})보다 큽니다"
            )));
        }
        Ok(from..=to.min(last))
    }
}

pub struct Shown {
    pub game: Game,
    pub right: Timeline,
    pub mistaken: Option<Mistaken>,
    /// The mistaken program is the catalogue's typical one, not a user's.
    is_example: bool,
}

pub struct Mistaken {
    pub model: Model,
    pub timeline: Timeline,
    pub expect: Prediction,
    pub difference: Option<u64>,
}

impl Shown {
    pub fn new(game: Game, model: Option<Model>) -> Self {
        let right = Timeline::of(&game);
        let mistaken = model.map(|model| {
            let timeline = model.timeline(&game);
            Mistaken {
                difference: right.first_difference(&timeline),
                expect: model.predict(&game),
                timeline,
                model,
            }
        });
        Self { game, right, mistaken, is_example: false }
    }

    pub fn example(game: Game, mistakes: &[&'static Mistake]) -> Self {
        Self { is_example: true, ..Self::new(game, Some(Model::typical(mistakes))) }
    }

    /// Each game with its title. A game that is shown alone has none.
    pub fn sides(&self) -> Vec<(String, &Timeline)> {
        let Some(mistaken) = &self.mistaken else { return vec![(String::new(), &self.right)] };
        let title = if self.is_example {
            words::mistakes::ids(&mistaken.model)
        } else {
            tr!("Your program", "내 프로그램")
        };
        vec![(tr!("Right", "올바른 진행"), &self.right), (title, &mistaken.timeline)]
    }

    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        [&self.right].into_iter().chain(self.mistaken.as_ref().map(|mistaken| &mistaken.timeline))
    }

    pub fn last_second(&self) -> u64 {
        self.timelines().map(|timeline| timeline.last_second).fold(0, u64::max)
    }

    pub fn first_difference(&self) -> Option<u64> {
        self.mistaken.as_ref()?.difference
    }

    pub fn second_title(&self, second: u64) -> String {
        let title = crate::text::play::second(crate::cli::language::lang(), second);
        if self.first_difference() == Some(second) {
            tr!("{title}: the games part here", "{title}: 여기서 달라집니다")
        } else {
            title
        }
    }

    /// How the mistaken game compares with the right one.
    pub fn summary(&self) -> Option<String> {
        let mistaken = self.mistaken.as_ref()?;
        let mut sentences = Vec::new();
        for form in mistaken.model.forms().iter().filter(|_| self.is_example) {
            let Some(Mistake { id, .. }) = form.mistake.filter(|mistake| mistake.varies()) else {
                continue;
            };
            sentences.push(tr!(
                "{id} has no single way of playing, so this shows one common form.",
                "{id} 실수는 프로그램마다 진행이 달라서 흔한 형태 하나를 보여 줍니다."
            ));
            sentences.extend(form.detail(crate::cli::language::lang()));
        }
        let (right, wrong) =
            (self.right.last_second, mistaken.expect.describe(crate::cli::language::lang()));
        sentences.push(tr!(
            "The right answer is {right}; with the mistake: {wrong}.",
            "정답: {right}, 실수한 프로그램: {wrong}."
        ));
        sentences.push(match mistaken.difference {
            Some(second) => {
                tr!("The games part in second {second}.", "두 게임은 {second}초부터 달라집니다.")
            }
            None => tr!(
                "The two snakes move alike in this game.",
                "이 게임에서는 두 뱀이 똑같이 움직입니다."
            ),
        });
        Some(sentences.join(" "))
    }

    /// The second's title, and its boards side by side within 80 columns.
    pub fn show_second(&self, console: &mut Console, second: u64, ascii: bool) -> io::Result<()> {
        console.inked(Ink::Strong, self.second_title(second))?;
        console.lines(&self.boards(second, ascii))?;
        let wrong_marks =
            self.mistaken.iter().flat_map(|mistaken| mistaken.timeline.wrong_marks_at(second));
        for blocked in wrong_marks.map(|mark| mark.blocked).sorted().dedup() {
            let tile = Tile {
                thing: if blocked { Thing::Ghost } else { Thing::Body },
                unmarked: true,
                ..Tile::default()
            };
            console.line(format!(
                "{}  {}",
                text::symbol(tile, ascii).0,
                crate::text::play::wrong_mark(crate::cli::language::lang(), blocked)
            ))?;
        }
        Ok(())
    }

    fn boards(&self, second: u64, ascii: bool) -> Vec<Line> {
        const WIDTH: usize = 36;
        let room = if self.right.size < 100 { 11 } else { 8 };
        let sides = self.sides();
        let captions: Vec<Vec<String>> = sides
            .iter()
            .map(|(_, timeline)| {
                [
                    crate::text::play::caption(crate::cli::language::lang(), timeline, second),
                    crate::text::play::state(crate::cli::language::lang(), timeline, second),
                ]
                .iter()
                .flat_map(|text| wrap(text, WIDTH))
                .collect()
            })
            .collect();
        let height = captions.iter().map(Vec::len).max().unwrap_or(0);
        text::side_by_side(sides.into_iter().zip(captions).map(
            |((title, timeline), mut caption)| {
                caption.resize(height, String::new());
                let title = (!title.is_empty()).then(|| line(padded(&title, WIDTH), Ink::Strong));
                let caption = caption.into_iter().map(|text| line(text, Ink::Plain));
                title
                    .into_iter()
                    .chain(caption)
                    .chain(text::board(timeline, second, room, ascii))
                    .collect()
            },
        ))
    }
}
