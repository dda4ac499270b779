//! Arguments that several commands share.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use itertools::Itertools;

use super::console::Console;
use super::error::Error;
use super::input;
use super::usage::{help, whole};
use crate::game::{Game, Problem};
use crate::mistakes::{Form, Mistake, Model, can_model, catalogue, spelling};
use crate::view::Comparison;

pub const JSON_HELP: &str =
    help!("Print one JSON object a line", "한 줄에 하나씩 JSON 객체로 출력합니다");
pub const ASCII_HELP: &str = help!("Draw with ASCII characters only", "ASCII 문자만으로 그립니다");
pub const SEED_HELP: &str = help!(
    "The same seed gives the same games everywhere (default 0)",
    "시드가 같으면 어디서나 같은 테스트 케이스가 나옵니다 (기본값 0)"
);

#[derive(clap::Args)]
pub struct WhichProblem {
    #[arg(long, value_name = "3190|10875", default_value = "3190",
        value_parser = PossibleValuesParser::new(["3190", "10875"])
            .map(|number| if number == "3190" { Problem::Boj3190 } else { Problem::Boj10875 }),
        help = help!("The problem that the input is for (default 3190)", "입력이 어느 문제의 것인지 (기본값 3190)"))]
    pub problem: Problem,
}

#[derive(clap::Args)]
pub struct ManyFiles {
    #[arg(value_name = "FILE", help = help!("Files of games; none, or -, for standard input", "게임 파일. 생략하거나 -를 적으면 표준 입력을 읽습니다"))]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub which: WhichProblem,
}

impl ManyFiles {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path).chain(self.files.is_empty().then(|| Path::new("-")))
    }
}

#[derive(clap::Args)]
pub struct OneGame {
    #[arg(default_value = "-", help = help!("A game's file; none, or -, for standard input", "게임 파일. 생략하거나 -를 적으면 표준 입력을 읽습니다"))]
    pub file: PathBuf,
    #[arg(long, value_name = "I", value_parser = whole(1, u64::MAX),
        help = help!("Which game, from 1, if the file holds several", "파일에 게임이 여럿일 때 몇 번째를 쓸지 (1부터)"))]
    game: Option<u64>,
}

impl OneGame {
    pub fn load(&self, problem: Problem, console: &mut Console) -> Result<Game, Error> {
        let mut entries = input::entries(&self.file, problem, console)?;
        let count = entries.len();
        let chosen =
            self.game.or((count == 1).then_some(1)).filter(|&chosen| chosen <= count as u64);
        let chosen = chosen.ok_or_else(|| Error::WhichGame { path: self.file.clone(), count })?;
        Ok(entries.swap_remove(chosen as usize - 1).game)
    }
}

/// A game to show, and the mistakes to show beside it.
#[derive(clap::Args)]
pub struct GameToShow {
    #[command(flatten)]
    pub input: OneGame,
    #[command(flatten)]
    which: WhichProblem,
    #[arg(long, value_name = "ID", value_parser = FormParser, help = help!(
        "Also show the game as a program with this mistake plays it; see `baem mistakes`",
        "이 실수를 한 프로그램의 진행도 나란히 보여 줍니다 (`baem mistakes` 참고)"))]
    mistake: Vec<Form>,
}

impl GameToShow {
    pub fn load(&self, console: &mut Console) -> Result<Comparison, Error> {
        let game = self.input.load(self.which.problem, console)?;
        if self.mistake.is_empty() {
            return Ok(Comparison::new(game, None));
        }
        if !can_model(&game) {
            return Err(Error::NotModelled);
        }
        let forms = self.mistake.iter().unique_by(|form| form.mistake.map(|mistake| mistake.id));
        Ok(Comparison::example(game, Model::new(forms.cloned())))
    }
}

pub fn mistake_id() -> impl TypedValueParser<Value = &'static Mistake> {
    let ids = PossibleValuesParser::new(catalogue::ALL.iter().map(|mistake| mistake.id));
    ids.try_map(|id| catalogue::find(&id).ok_or(id))
}

/// An id, or one exact form as a check's report spells it.
#[derive(Clone)]
struct FormParser;

impl TypedValueParser for FormParser {
    type Value = Form;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Form, clap::Error> {
        // The parser of ids words the refusal, with its suggestion.
        let form = value.to_str().and_then(spelling::parse);
        form.map_or_else(
            || mistake_id().parse_ref(command, arg, value).map(Mistake::typical_form),
            Ok,
        )
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(catalogue::ALL.iter().map(|mistake| PossibleValue::new(mistake.id))))
    }
}

#[derive(clap::Args)]
pub struct Range {
    #[arg(long, value_name = "S", value_parser = whole(0, u64::MAX), help = help!("The first second to show", "보여 줄 첫 시각(초)"))]
    pub from: Option<u64>,
    #[arg(long, value_name = "S", value_parser = whole(0, u64::MAX), help = help!("The last second to show", "보여 줄 마지막 시각(초)"))]
    pub to: Option<u64>,
}

impl Range {
    pub fn within(&self, last: u64) -> Result<RangeInclusive<u64>, Error> {
        let from = existing_second(self.from.unwrap_or(0), last)?;
        let to = self.to.unwrap_or(last);
        if from > to {
            return Err(Error::FromAfterTo { from, to });
        }
        Ok(from..=to.min(last))
    }
}

pub fn existing_second(asked: u64, last: u64) -> Result<u64, Error> {
    if asked > last { Err(Error::NoSuchSecond { asked, last }) } else { Ok(asked) }
}
