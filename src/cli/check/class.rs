//! Several solutions: a row each, in order, and the totals.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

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
use crate::text::{Lang, tr};

const MOST_LISTED: usize = 8;

pub fn run(
    args: &Args,
    search: Search,
    options: &Options,
    files: Files,
    console: &mut Console,
) -> Done {
    let lang = console.lang;
    let Search { found, passed_over } = search;
    let unexpected = passed_over.iter().filter(|path| !files.is_target(path)).collect_vec();
    if !unexpected.is_empty() {
        let names = unexpected.iter().take(MOST_LISTED).map(|path| path_name(path));
        let list = names.chain((unexpected.len() > MOST_LISTED).then(|| "...".into())).join(", ");
        console.tell(tr!(
            lang,
            "Passed over, as build folders or as holding no source: {list}",
            "빌드 폴더이거나 소스가 없어 건너뛰었습니다: {list}"
        ));
    }
    let count = found.len();
    let names = found.iter().map(|found| found.path.to_string_lossy().into_owned());
    let table = (!args.json).then(|| Table::new(lang, names));
    table.iter().try_for_each(|table| console.print(&table.heading()))?;
    console.flush()?;

    let bars = Bars::for_class(lang, count);
    let (lanes, running) = args.running.shared_among(count);
    let mut rows = Rows { args, table, files, console, early: BTreeMap::new(), shown: Vec::new() };
    let mut stop = Ok(());
    side_by_side::run(
        found,
        lanes,
        |found, checked| judge(found, args, &running, options, &bars, checked),
        |index, submission| {
            let taken =
                submission.and_then(|submission| bars.count_one(|| rows.take(index, submission)));
            stop = std::mem::replace(&mut stop, Ok(())).and(taken);
            if stop.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    drop(bars);
    let finding = rows.finish(count);
    stop.and(finding)
}

/// An error is for the whole run. One that is this file's alone becomes its result.
fn judge(
    found: Found,
    args: &Args,
    running: &Running,
    options: &Options,
    bars: &Bars,
    when_checked: &dyn Fn(),
) -> Result<Submission, Error> {
    let Found { path, short_name, page_name, error } = found;
    let subject = Subject::Source(&path);
    let progress = bars.start(&subject.name());
    let judged = || -> Result<Judged, Error> {
        error.map_or(Ok(()), |error| Err(Error::Read(path.clone(), error)))?;
        let mut checked = subject.check(running, options, &progress)?;
        when_checked();
        let repaired = match args.repair(&mut checked, &progress) {
            // The verdict is kept, and the next source will end the run.
            Err(Error::Interrupted) => None,
            repaired => repaired?,
        };
        Ok(Judged { repaired, source: checked.source_text(), report: checked.report })
    };
    let result = match judged() {
        Err(Error::Interrupted) => return Err(Error::Interrupted),
        Err(error) => Err((error.message(bars.lang), error.message(Lang::English))),
        Ok(judged) => Ok(judged),
    };
    let result = result.map_err(|(reason, in_english)| Unjudged { reason, in_english });
    Ok(Submission { name: subject.name(), short_name, page_name, result })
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
}

impl Rows<'_> {
    fn take(&mut self, index: usize, submission: Submission) -> Result<(), Error> {
        let written = self.files.add(&submission);
        self.early.insert(index, submission);
        while let Some(next) = self.early.remove(&self.shown.len()) {
            self.show(next)?;
        }
        written
    }

    fn show(&mut self, row: Submission) -> Result<(), Error> {
        let one = &*self.shown.push_mut(row);
        if let Err(unjudged) = &one.result {
            self.console.tell_error_message(&unjudged.reason);
        }
        match (&self.table, &one.result) {
            (Some(table), _) => self.console.print(&table.row(one))?,
            (None, Ok(judged)) => self.console.json(&json::checked(&one.name, judged))?,
            // Scripts that name their files were promised no line for these.
            (None, Err(_)) if !self.args.names_a_folder() => {}
            (None, Err(unjudged)) => self.console.json(&json::unjudged(&one.name, unjudged))?,
        }
        Ok(self.console.flush()?)
    }

    /// Also after Ctrl-C, with the rows that there are.
    fn finish(mut self, count: usize) -> Done {
        let late = std::mem::take(&mut self.early).into_values();
        let printed = late.map(|row| self.show(row)).fold(Ok(()), Result::and);
        let class = self.shown;
        let written = if class.is_empty() { Ok(()) } else { self.files.finish(&class) };
        if let Some(table) = self.table.filter(|_| !class.is_empty()) {
            self.console.print(&table.footer(&class, self.args.report.is_some()))?;
        }
        if class.len() < count {
            let done = class.len();
            self.console.tell(tr!(
                self.console.lang,
                "Stopped after {done} of {count} files.",
                "파일 {count}개 중 {done}개만 채점하고 멈췄습니다."
            ));
        }
        self.console.flush()?;
        written.and(printed)?;
        crate::runner::interrupt::check().map_err(|_| Error::Interrupted)?;
        Ok(class.iter().map(|one| self.args.finding(one)).fold(Finding::Right, Finding::max))
    }
}
