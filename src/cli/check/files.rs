//! What `--save`, `--report` and `--csv` write.

use std::fs;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;

use super::listing::File;
use super::sources::{Found, root_of};
use super::{Args, INDEX_PAGE};
use crate::cli::console::Console;
use crate::cli::error::{Error, path_name};
use crate::cli::{output, own_tests};
use crate::report::private::Private;
use crate::report::row::Row;
use crate::report::submission::Submission;
use crate::report::{index, page, spreadsheet};
use crate::text::{Lang, tr};
use crate::view::page::Page;

pub struct Files<'a> {
    args: &'a Args,
    lang: Lang,
    pub private: Private,
    /// `--report` names one of these two.
    page: Option<&'a Path>,
    folder: Option<&'a Path>,
}

impl<'a> Files<'a> {
    /// Finds out before any work is done that its results would have nowhere to go.
    pub fn new(
        args: &'a Args,
        found: &[Found],
        listed: &[File],
        lang: Lang,
    ) -> Result<Self, Error> {
        let report = args.report.as_deref();
        let ending = report.and_then(Path::extension);
        let page = report.filter(|_| ending.is_some_and(|end| end.eq_ignore_ascii_case("html")));
        let folder = report.filter(|_| page.is_none());
        if found.len() > 1 && (args.save.is_some() || page.is_some()) {
            return Err(Error::OneSolutionOnly);
        }
        // `--report out.txt` is more likely a slip than a folder.
        let is_folder =
            |path: &Path| path.is_dir() || path.to_string_lossy().ends_with(path::is_separator);
        if folder.is_some_and(|path| ending.is_some() && found.len() < 2 && !is_folder(path)) {
            return Err(Error::ReportNotHtml);
        }
        let files = Self { args, lang, private: private(args), page, folder };
        files.check_targets(listed)?;
        Ok(files)
    }

    fn check_targets(&self, handed_in: &[File]) -> Result<(), Error> {
        let args = self.args;
        if let Some(folder) = self.folder {
            fs::create_dir_all(folder).map_err(|error| Error::Write(folder.into(), error))?;
            let index = folder.join(INDEX_PAGE);
            if fs::read(&index).is_ok_and(|bytes| !Page::is_ours(&bytes)) {
                return Err(Error::ForeignIndex(index));
            }
        }
        let listed = args.tests.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let tests =
            listed.map(|entry| entry.path()).filter(|path| own_tests::is_test(path)).collect_vec();
        let work = handed_in.iter().filter(|file| file.is_work()).map(|file| &file.path);
        let files = work.chain(&args.sources).chain(&tests).map(AsRef::as_ref);
        let inputs = files.chain(args.command.iter().map(AsRef::as_ref));
        let index = self.folder.map(|folder| folder.join(INDEX_PAGE));
        let targets = [args.save.as_deref(), args.csv.as_deref(), self.page, index.as_deref()];
        let targets = targets.into_iter().flatten().collect_vec();
        targets.iter().try_for_each(|target| output::check_target(target, inputs.clone()))?;
        if targets
            .iter()
            .array_combinations()
            .any(|[one, other]| output::is_same_target(one, other))
        {
            return Err(Error::OneFileForTwo);
        }
        // Excel keeps others from writing a file that it has open.
        if let Some(csv) = args.csv.as_ref().filter(|csv| csv.is_file()) {
            fs::File::options()
                .append(true)
                .open(csv)
                .map_err(|error| Error::Write(csv.clone(), error))?;
        }
        Ok(())
    }

    fn save_game(&self, one: &Submission) -> Result<(), Error> {
        let failure = one.judged().and_then(|judged| judged.report.failure());
        let Some((path, failure)) = self.args.save.as_ref().zip(failure) else { return Ok(()) };
        output::write(path, failure.diagnosis.smallest.game.to_string())
    }

    pub fn write_page(&self, one: &Submission) -> Result<(), Error> {
        let in_folder = self
            .folder
            .zip(one.identity.page_name.as_ref())
            .map(|(folder, name)| folder.join(name));
        let Some(path) = self.page.or(in_folder.as_deref()) else { return Ok(()) };
        fs::create_dir_all(output::folder_of(path))
            .map_err(|error| Error::Write(path.into(), error))?;
        output::write(
            path,
            page::page(self.lang, &one.revealing(self.args.reveal), &self.private)?.to_string(),
        )
    }

    pub fn add(&self, one: &Submission) -> Result<(), Error> {
        self.save_game(one).and(self.write_page(one))
    }

    /// The spreadsheet and the index. Each is tried even if the other fails.
    pub fn finish(&self, class: &[Row], console: &mut Console) -> Result<(), Error> {
        let csv = self.args.csv.iter().try_for_each(|path| self.write_csv(path, class, console));
        csv.and(self.folder.iter().try_for_each(|folder| {
            output::write(
                &folder.join(INDEX_PAGE),
                index::page(self.lang, class, &self.private).to_string(),
            )
        }))
    }

    /// A teacher may have added marks to the last one, or named their own list by mistake.
    fn write_csv(&self, path: &Path, class: &[Row], console: &mut Console) -> Result<(), Error> {
        let new = spreadsheet::csv(self.lang, class, &self.private);
        let new = new.map_err(|error| Error::Write(path.into(), error))?;
        let is_plain_file = path.is_file() && !path.starts_with("/dev");
        let old = is_plain_file.then(|| fs::read(path).ok()).flatten().unwrap_or_default();
        if old.is_empty() || spreadsheet::has_our_header(&old) {
            return output::write(path, new);
        }
        let kept = path_name(&output::replace_keeping_original(path, &old, &new)?);
        console.tell(tr!(
            self.lang,
            "The old spreadsheet had other columns, so it is kept as {kept}.",
            "기존 CSV는 열 구성이 달라 따로 남겨 두었습니다: {kept}"
        ));
        Ok(())
    }
}

/// The folders of the class, the tests, the command and the user, and every folder above those.
fn private(args: &Args) -> Private {
    let words = args.command.iter().map(Path::new).filter(|word| word.exists());
    let given = args.sources.iter().chain(&args.tests.folder).map(PathBuf::as_path).chain(words);
    let own = [std::env::current_dir().ok(), std::env::home_dir(), Some(std::env::temp_dir())];
    let folders = given.map(|path| root_of(path).to_owned()).chain(own.into_iter().flatten());
    let spellings = folders
        .flat_map(|folder| [folder.canonicalize().ok(), path::absolute(&folder).ok(), Some(folder)])
        .flatten()
        .collect_vec();
    let all = spellings.iter().flat_map(|folder| folder.ancestors());
    Private::new(all.map(|folder| folder.to_string_lossy().into_owned()))
}
