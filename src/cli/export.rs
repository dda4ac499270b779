//! `baem export`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::console::Console;
use super::error::{Done, Error, Finding, path_name};
use super::output::folder_of;
use super::usage::help;
use crate::cases::for_export;
use crate::engine::solve;
use crate::text::tr;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_name = "DIR", help = help!("The folder to fill with NAME.in and NAME.out", "NAME.in, NAME.out 파일을 만들 폴더"))]
    folder: PathBuf,
    #[arg(long, help = help!(
        "Write into a folder that holds files: tests of the same name are replaced, the rest kept",
        "파일이 있는 폴더에도 씁니다. 이름이 같은 테스트만 바꾸고 나머지는 그대로 둡니다"))]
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
    let mut files = Vec::new();
    for (number, game) in (1..).zip(for_export()) {
        files.push((format!("{number:03}.in"), game.to_string()));
        files.push((format!("{number:03}.out"), format!("{}\n", solve(&game).answer)));
    }
    // Ctrl-C waits the moment that this takes, so that it cannot leave half of the files.
    crate::runner::interrupt::catch();
    write_all(folder, &files).map_err(|error| Error::Write(folder.clone(), error))?;
    let count = files.len() / 2;
    let name = path_name(folder);
    console.tell(tr!(
        console.lang,
        "Wrote {count} games to {name}.",
        "{name} 폴더에 테스트 케이스 {count}개를 썼습니다."
    ));
    Ok(Finding::Right)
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
    fs::create_dir(&draft)?;
    files.iter().try_for_each(|(name, text)| fs::write(draft.join(name), text))?;
    if exists {
        files.iter().try_for_each(|(name, _)| fs::rename(draft.join(name), folder.join(name)))
    } else {
        fs::rename(draft, folder)
    }
}
