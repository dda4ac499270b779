//! Several solutions: a row each, in order, and the totals.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::files::Files;
use super::listing::Content;
use super::sources::{Found, Given};
use super::students::Class;
use super::{Args, side_by_side};
use crate::check::{Options, Verdict};
use crate::cli::console::Console;
use crate::cli::error::{Done, Error, Finding, path_name};
use crate::cli::not_judged::NotJudged;
use crate::cli::progress::Bars;
use crate::cli::source_file::SourceFile;
use crate::cli::subject::{Running, Subject};
use crate::report::json;
use crate::report::row::Row;
use crate::report::submission::{Identity, Judged, Submission, Unjudged};
use crate::report::table::Table;
use crate::runner::interrupt;
use crate::text::{Lang, tr};

/// More would bury the table.
const MOST_NAMED: usize = 12;

pub fn tell_what_is_left_out(given: &Given, class: &Class, console: &mut Console) {
    let lang = console.lang;
    let others =
        class.passed_over.iter().filter(|file| !matches!(file.content, Content::PassedOver));
    for (words, paths) in [
        (
            tr!(lang, "Passed over as build folders", "건너뛴 빌드 폴더"),
            given.build_folders.iter().collect_vec(),
        ),
        (
            tr!(lang, "Passed over as no student's work", "제출물이 아니어서 건너뛴 파일"),
            others.map(|file| &file.path).collect(),
        ),
    ] {
        let names = paths.iter().take(MOST_NAMED).map(|path| path_name(path)).join(", ");
        match paths.len().saturating_sub(MOST_NAMED) {
            _ if paths.is_empty() => {}
            0 => console.tell(format!("{words}: {names}")),
            more => console.tell(tr!(
                lang,
                "{words}: {names} and {more} more",
                "{words}: {names} 외 {more}개"
            )),
        }
    }
    if class.is_one_project && given.listed.iter().filter(|file| file.is_work()).count() > 1 {
        console.tell(tr!(
            lang,
            "All these files are taken as one student's work.",
            "모든 파일을 한 학생의 제출물로 보고 채점합니다."
        ));
    }
}

pub fn run(
    args: &Args,
    given: &Given,
    found: Vec<Found>,
    options: &Options,
    files: Files,
    console: &mut Console,
) -> Done {
    let lang = console.lang;
    let count = found.len();
    let unfinished = found.iter().map(|found| unfinished(lang, found)).collect_vec();
    let labels = found.iter().map(|found| found.identity.label.as_str());
    let table = (!args.json).then(|| Table::new(lang, labels));
    table.iter().try_for_each(|table| console.print(&table.heading()))?;
    console.flush()?;

    let bars = Bars::for_class(lang, count);
    let (lanes, running) = args.running.shared_among(count);
    let judge = Judge { args, given, running, options, bars };
    let mut rows = Rows {
        args,
        table,
        files,
        console,
        early: BTreeMap::new(),
        shown: Vec::new(),
        told: Vec::new(),
        lacks_page: false,
    };
    let mut stop = Ok(());
    side_by_side::run(
        found,
        lanes,
        |found, checked| judge.one(&found, checked),
        |index, submission| {
            let taken = submission
                .and_then(|submission| judge.bars.count_one(|| rows.take(index, submission)));
            stop = std::mem::replace(&mut stop, Ok(())).and(taken);
            if stop.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    drop(judge);
    let finding = rows.finish(unfinished);
    stop.and(finding)
}

/// Its row if the run is stopped first, so that a spreadsheet never passes for complete.
fn unfinished(lang: Lang, found: &Found) -> Row {
    let identity = Identity { page_name: None, ..found.identity.clone() };
    let result = Err(unjudged(lang, &Error::Interrupted));
    Row::of(lang, &Submission { name: String::new(), identity, result })
}

fn unjudged(lang: Lang, error: &Error) -> Unjudged {
    let brief =
        if let Error::NotJudged(_, why) = error { why.message(lang) } else { error.message(lang) };
    Unjudged { reason: error.message(lang), brief, in_english: error.message(Lang::English) }
}

struct Judge<'a> {
    args: &'a Args,
    given: &'a Given,
    running: Running,
    options: &'a Options,
    bars: Bars,
}

impl Judge<'_> {
    /// An error is for the whole run. One that is this file's alone becomes its result.
    fn one(&self, found: &Found, when_checked: &dyn Fn()) -> Result<Submission, Error> {
        let result = self.judged(found, when_checked);
        if let Err(Error::Interrupted) = result {
            return Err(Error::Interrupted);
        }
        Ok(Submission {
            name: Subject::Source(SourceFile::at(&found.path)).name(),
            identity: found.identity.clone(),
            result: result.map_err(|error| unjudged(self.bars.lang, &error)),
        })
    }

    fn judged(&self, found: &Found, when_checked: &dyn Fn()) -> Result<Judged, Error> {
        let not_judged = |why| Error::NotJudged(found.path.clone(), why);
        let solution = found.solution.as_ref().map_err(|why| not_judged(why.clone()))?;
        let folders = |folder: &str| self.given.neighbours(found, folder);
        let file =
            SourceFile { path: &found.path, place: &solution.place, folders: Some(&folders) };
        let progress = self.bars.start(&found.identity.label);
        let mut checked = Subject::Source(file).check(&self.running, self.options, &progress)?;
        when_checked();
        // The fault may be in the guess of its language, or in what a page did to its text.
        if let Some(guess) =
            solution.guess.filter(|_| checked.report.verdict() == Verdict::CompileError)
        {
            return Err(not_judged(NotJudged::TextDoesNotCompile(guess.name())));
        }
        let errors = checked.report.failure().map_or("", |failure| failure.errors());
        if found.path.ends_with("__main__.py") && errors.contains("attempted relative import") {
            return Err(not_judged(NotJudged::OnlyAsPackage));
        }
        let repaired = match self.args.repair(&mut checked, self.options, &progress) {
            // The verdict is kept, and the run ends all the same.
            Err(Error::Interrupted) => None,
            repaired => repaired?,
        };
        Ok(Judged { repaired, source: checked.source_text(), report: checked.report })
    }
}

struct Rows<'a> {
    args: &'a Args,
    /// None for JSON.
    table: Option<Table>,
    files: Files<'a>,
    console: &'a mut Console,
    /// Those that have finished before an earlier one, by their places.
    early: BTreeMap<usize, Submission>,
    shown: Vec<Row>,
    /// The same, with no more than `--reveal` allows.
    told: Vec<Row>,
    lacks_page: bool,
}

impl Rows<'_> {
    fn take(&mut self, index: usize, submission: Submission) -> Result<(), Error> {
        if let Err(error) = self.files.add(&submission) {
            self.console.tell_error(&error);
            self.lacks_page = true;
        }
        self.early.insert(index, submission);
        while let Some(next) = self.early.remove(&self.shown.len()) {
            self.show(&next)?;
        }
        Ok(())
    }

    fn show(&mut self, one: &Submission) -> Result<(), Error> {
        let lang = self.console.lang;
        self.shown.push(Row::of(lang, one));
        let told = self.told.push_mut(Row::of(lang, &one.revealing(self.args.reveal)));
        if let Err(unjudged) = &one.result {
            self.console.tell_error_message(&unjudged.reason);
        }
        match &self.table {
            Some(table) => self.console.print(&table.row(told))?,
            // Scripts that name their files were promised no line for these.
            None if one.result.is_err() && !self.args.names_a_folder() => {}
            None => self.console.json(&json::in_class(one))?,
        }
        Ok(self.console.flush()?)
    }

    /// Also after Ctrl-C, with the rows that there are.
    fn finish(mut self, mut class: Vec<Row>) -> Done {
        let late = std::mem::take(&mut self.early);
        let places = (0..self.shown.len()).chain(late.keys().copied()).collect_vec();
        // Every row is kept, even if printing one fails.
        let printed = late.into_values().map(|row| self.show(&row)).collect_vec();
        let footer = self.table.map(|table| table.footer(&self.told, self.args.report.is_some()));
        let (done, count) = (places.len(), class.len());
        for (place, row) in places.into_iter().zip(self.shown) {
            class[place] = row;
        }
        if done > 0 {
            self.files.finish(&class, self.console)?;
            footer.iter().try_for_each(|footer| self.console.print(footer))?;
        }
        if done < count {
            self.console.tell(tr!(
                self.console.lang,
                "Stopped after {done} of {count} solutions.",
                "중단했습니다. 채점을 마친 풀이는 {count}개 중 {done}개입니다."
            ));
        }
        self.console.flush()?;
        printed.into_iter().collect::<Result<(), _>>()?;
        interrupt::check().map_err(|_| Error::Interrupted)?;
        let least = if self.lacks_page { Finding::Incomplete } else { Finding::Right };
        Ok(class.iter().map(|one| self.args.finding(one)).fold(least, Finding::max))
    }
}
