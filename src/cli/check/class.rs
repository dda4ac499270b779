//! Several solutions: a row each, in order, and the totals.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::path::PathBuf;

use itertools::Itertools;

use super::files::Files;
use super::sources::{Found, Search};
use super::{Args, side_by_side};
use crate::check::Options;
use crate::cli::console::Console;
use crate::cli::error::{Done, Error, Finding, path_name};
use crate::cli::progress::Bars;
use crate::cli::subject::{Running, Subject};
use crate::report::json;
use crate::report::submission::{Judged, Submission, Unjudged};
use crate::report::table::Table;
use crate::runner::interrupt;
use crate::text::{Lang, tr};

pub fn run(
    args: &Args,
    search: Search,
    options: &Options,
    files: Files,
    console: &mut Console,
) -> Done {
    let lang = console.lang;
    let Search { found, build_folders, without_source } = search;
    for (words, paths) in [
        (tr!(lang, "Passed over as build folders", "건너뛴 빌드 폴더"), build_folders),
        (tr!(lang, "No source was found in", "소스가 없어 건너뛴 항목"), without_source),
    ] {
        let names = paths.iter().filter(|path| !files.is_target(path)).map(|path| path_name(path));
        let names = names.collect_vec();
        if !names.is_empty() {
            console.tell(format!("{words}: {}", names.join(", ")));
        }
    }
    let count = found.len();
    let unfinished = found.iter().map(|found| unfinished(lang, found)).collect_vec();
    let names = found.iter().map(|found| found.path.to_string_lossy().into_owned());
    let table = (!args.json).then(|| Table::new(lang, names));
    table.iter().try_for_each(|table| console.print(&table.heading()))?;
    console.flush()?;

    let bars = Bars::for_class(lang, count);
    let (lanes, running) = args.running.shared_among(count);
    let paths = found.iter().map(|found| found.path.clone()).collect();
    let judge = Judge { args, running, options, bars, paths };
    let mut rows = Rows {
        args,
        table,
        files,
        console,
        early: BTreeMap::new(),
        shown: Vec::new(),
        lacks_page: false,
    };
    let mut stop = Ok(());
    side_by_side::run(
        found,
        lanes,
        |found, checked| judge.one(found, checked),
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
fn unfinished(lang: Lang, found: &Found) -> Submission {
    Submission {
        name: found.path.to_string_lossy().into_owned(),
        short_name: found.short_name.clone(),
        page_name: None,
        result: Err(unjudged(lang, &Error::Interrupted)),
    }
}

fn unjudged(lang: Lang, error: &Error) -> Unjudged {
    Unjudged { reason: error.message(lang), in_english: error.message(Lang::English) }
}

struct Judge<'a> {
    args: &'a Args,
    running: Running,
    options: &'a Options,
    bars: Bars,
    /// Of every source.
    paths: HashSet<PathBuf>,
}

impl Judge<'_> {
    /// An error is for the whole run. One that is this file's alone becomes its result.
    fn one(&self, mut found: Found, when_checked: &dyn Fn()) -> Result<Submission, Error> {
        let result = match found.error.take() {
            Some(error) => Err(Error::Read(found.path.clone(), error)),
            None => self.judged(&found, when_checked),
        };
        if let Err(Error::Interrupted) = result {
            return Err(Error::Interrupted);
        }
        let result = result.map_err(|error| unjudged(self.bars.lang, &error));
        let row = unfinished(self.bars.lang, &found);
        Ok(Submission { page_name: Some(found.page_name), result, ..row })
    }

    fn judged(&self, found: &Found, when_checked: &dyn Fn()) -> Result<Judged, Error> {
        let subject = Subject::Source(&found.path);
        let progress = self.bars.start(&subject.name());
        let mut checked = subject.check(&self.running, self.options, &progress)?;
        when_checked();
        // Its verdict would be for a classmate's work, and its page could quote that.
        let siblings = checked.source.iter().flat_map(|source| source.siblings.iter());
        let mut loaded = siblings.map(|(name, _)| found.path.with_file_name(name));
        if !found.short_name.contains('/') && loaded.any(|path| self.paths.contains(&path)) {
            return Err(Error::LoadsAnotherSubmission(found.path.clone()));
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
    shown: Vec<Submission>,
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
            self.show(next)?;
        }
        Ok(())
    }

    fn show(&mut self, row: Submission) -> Result<(), Error> {
        let one = &*self.shown.push_mut(row);
        if let Err(unjudged) = &one.result {
            self.console.tell_error_message(&unjudged.reason);
        }
        match (&self.table, &one.result) {
            (Some(table), _) => self.console.print(&table.row(&one.revealing(self.args.reveal)))?,
            (None, Ok(judged)) => self.console.json(&json::checked(&one.name, judged))?,
            // Scripts that name their files were promised no line for these.
            (None, Err(_)) if !self.args.names_a_folder() => {}
            (None, Err(unjudged)) => self.console.json(&json::unjudged(&one.name, unjudged))?,
        }
        Ok(self.console.flush()?)
    }

    /// Also after Ctrl-C, with the rows that there are.
    fn finish(mut self, mut class: Vec<Submission>) -> Done {
        let late = std::mem::take(&mut self.early);
        let places = (0..self.shown.len()).chain(late.keys().copied()).collect_vec();
        // Every row is kept, even if printing one fails.
        let printed = late.into_values().map(|row| self.show(row)).collect_vec();
        let told = self.shown.iter().map(|one| one.revealing(self.args.reveal)).collect_vec();
        let footer = self.table.map(|table| table.footer(&told, self.args.report.is_some()));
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
                "Stopped after {done} of {count} files.",
                "중단했습니다. 채점을 마친 파일은 {count}개 중 {done}개입니다."
            ));
        }
        self.console.flush()?;
        printed.into_iter().collect::<Result<(), _>>()?;
        interrupt::check().map_err(|_| Error::Interrupted)?;
        let least = if self.lacks_page { Finding::Incomplete } else { Finding::Right };
        Ok(class.iter().map(|one| self.args.finding(one)).fold(least, Finding::max))
    }
}
