//! The tests of `--tests DIR`.

use std::fs;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::error::Error;
use super::input;
use super::usage::help;
use crate::check::OwnGame;
use crate::engine::solve;
use crate::format::decode;
use crate::game::Problem;

#[derive(clap::Args)]
pub struct OwnTests {
    #[arg(long = "tests", value_name = "DIR",
        help = help!("First run your own NAME.in and NAME.out pairs", "직접 만든 NAME.in, NAME.out 쌍을 먼저 돌립니다"))]
    pub folder: Option<PathBuf>,
}

impl OwnTests {
    pub fn load(&self, console: &mut Console) -> Result<Vec<OwnGame>, Error> {
        self.folder.as_ref().map_or(Ok(Vec::new()), |folder| load(folder, console))
    }
}

pub fn is_test(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| ["in", "out"].iter().any(|test| end.eq_ignore_ascii_case(test)))
}

/// A solution must never be blamed for a faulty test, so each is checked first.
fn load(folder: &Path, console: &mut Console) -> Result<Vec<OwnGame>, Error> {
    let listed =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| Error::Read(folder.into(), error))?;
    paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")));
    paths.sort();
    if paths.is_empty() {
        return Err(Error::NoTests(folder.into()));
    }
    let mut games = Vec::new();
    for path in paths {
        let entries = input::entries(&path, Problem::Boj3190, console)?;
        if !entries.iter().all(|entry| entry.game.is_legal()) {
            return Err(Error::IllegalTest(path));
        }
        let answers: Vec<u64> = entries.iter().map(|entry| solve(&entry.game).answer).collect();
        let stated = path.with_extension("out");
        if stated.exists() {
            let text = decode(&input::bytes(&stated, console)?).replace('\0', "");
            if !text.split_whitespace().eq(answers.iter().map(u64::to_string)) {
                return Err(Error::WrongTestAnswer { path: stated, answers });
            }
        }
        let name = path.to_string_lossy();
        games.extend(
            entries.into_iter().map(|entry| OwnGame { name: name.to_string(), game: entry.game }),
        );
    }
    Ok(games)
}
