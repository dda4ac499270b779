//! `baem export`.

mod icpc;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cases::for_export;
use crate::cli::console::Console;
use crate::cli::error::{Done, Error, Finding, path_name};
use crate::cli::output::folder_of;
use crate::cli::usage::help;
use crate::engine::solve;
use crate::game::Game;
use crate::text::tr;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_name = "DIR", help = help!("The folder to fill", "파일을 만들 폴더"))]
    folder: PathBuf,
    #[arg(long, value_name = "FORMAT", default_value = "flat", value_parser = ["flat", "icpc"], help = help!(
        "flat (the default): NAME.in and NAME.out; icpc: a problem package for DOMjudge and Kattis",
        "flat(기본값): NAME.in, NAME.out 쌍. icpc: DOMjudge와 Kattis용 문제 패키지"))]
    format: String,
    #[arg(long, help = help!(
        "Write into a folder that holds files: files of the same name are replaced, the rest kept",
        "파일이 있는 폴더에도 씁니다. 이름이 같은 파일만 바꾸고 나머지는 그대로 둡니다"))]
    force: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Done {
    let folder = &args.folder;
    let holds_files = match fs::read_dir(folder) {
        Ok(mut entries) => entries.next().is_some(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        Err(error) => return Err(Error::Write(folder.clone(), error)),
    };
    if holds_files && !args.force {
        return Err(Error::FolderNotEmpty(folder.clone()));
    }
    let flat = |(number, game)| test_files(&format!("{number:03}"), "out", &game);
    let files = match &*args.format {
        "icpc" => icpc::files(console.lang),
        _ => (1..).zip(for_export()).flat_map(flat).collect(),
    };
    // Ctrl-C waits the moment that this takes, so that it cannot leave half of the files.
    crate::runner::interrupt::catch();
    write_all(folder, &files).map_err(|error| Error::Write(folder.clone(), error))?;
    let count = files.iter().filter(|(name, _)| name.ends_with(".in")).count();
    let name = path_name(folder);
    console.tell(tr!(
        console.lang,
        "Wrote {count} games to {name}.",
        "{name} 폴더에 테스트 케이스 {count}개를 저장했습니다."
    ));
    let is_allowed = |mark: char| mark.is_ascii_lowercase() || mark.is_ascii_digit();
    let last_name = folder.file_name().unwrap_or_default().to_string_lossy();
    if args.format == "icpc" && !last_name.chars().all(is_allowed) {
        console.tell(tr!(
            console.lang,
            "Kattis takes the folder's name as the problem's, and allows only a-z and 0-9 in it.",
            "Kattis는 폴더 이름을 문제 이름으로 쓰며, 영문 소문자와 숫자만 허용합니다."
        ));
    }
    Ok(Finding::Right)
}

fn test_files(name: &str, answer_ending: &str, game: &Game) -> [(String, String); 2] {
    let answer = format!("{}\n", solve(game).answer);
    [(format!("{name}.in"), game.to_string()), (format!("{name}.{answer_ending}"), answer)]
}

/// Everything is written aside first, and only then moved into place.
fn write_all(folder: &Path, files: &[(String, String)]) -> io::Result<()> {
    let exists = folder.is_dir();
    if files.iter().any(|(name, _)| folder.join(name).is_dir()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let near = if exists { folder } else { folder_of(folder) };
    fs::create_dir_all(near)?;
    let aside = tempfile::Builder::new().prefix(".baem-").tempdir_in(near)?;
    let draft = aside.path().join("tests");
    let with_folder = |path: PathBuf| fs::create_dir_all(folder_of(&path)).map(|()| path);
    files.iter().try_for_each(|(name, text)| fs::write(with_folder(draft.join(name))?, text))?;
    if exists {
        let places = files.iter().map(|(name, _)| Ok((name, with_folder(folder.join(name))?)));
        let places: Vec<_> = places.collect::<io::Result<_>>()?;
        places.into_iter().try_for_each(|(name, place)| fs::rename(draft.join(name), place))
    } else {
        fs::rename(draft, folder)
    }
}
