use std::rc::Rc;

use itertools::Itertools;
use pollster::block_on;

use super::fake::{Fake, Played, ended, prints};
use super::*;
use crate::cases::suite_games;
use crate::mistakes::{Observation, Reply};
use crate::source::Syntax;

fn executed(fake: Fake, count: usize) -> (Vec<Execution>, u32) {
    let mut program = Fake { has_worker: true, ..fake }.program(Some(Syntax::Python), "");
    let limits = program.limits;
    let tasks = suite_games().take(count).map(|game| Task { game, limits, must_be_fresh: false });
    let executions = block_on(program.execute(&tasks.collect_vec(), |_, _| false)).unwrap();
    (executions, program.machine.runs.get())
}

#[test]
fn what_a_worker_does_not_settle_is_run_again_in_its_place() {
    // The second sample's answer is 21.
    let crashes = |played: &Played| match played.answer {
        21 => ended(Ending::Exited(Exit::Code(1)), ""),
        answer => prints(answer),
    };
    let (executions, runs) = executed(Fake::new(crashes), 3);
    let seen = executions.iter().map(|execution| (execution.reply(), execution.process));
    let wanted = [
        (Reply::Number(9), Process::Worker),
        (Reply::Crash, Process::Own),
        (Reply::Number(13), Process::Worker),
    ];
    assert_eq!((seen.collect_vec(), runs), (wanted.into(), 4));
}

#[test]
fn a_worker_that_declines_twice_is_no_longer_asked() {
    let declines = |played: &Played| match played.run.is_in_worker {
        true => Err(Unable::NotInWorker),
        false => prints(played.answer),
    };
    let (executions, runs) = executed(Fake::new(declines), 10);
    assert_eq!((executions.iter().filter(|run| run.succeeded()).count(), runs), (10, 12));
}

#[test]
fn what_could_not_be_built_or_run_is_no_verdict() {
    let source = Source::new("a".into(), Vec::new(), Some(Syntax::C));
    let refuses = |_: &Order| Some(NotBuilt::Unable(Unable::CompilerTooSlow));
    let slow = Rc::new(Fake { refuses, ..Fake::new(|_| prints(1)) });
    let built = block_on(Program::build(&slow, &source, Limits::of(1, 128)));
    assert!(matches!(built, Err(Error::Unable(Unable::CompilerTooSlow))));

    let program = Fake::new(|_| Err(Unable::DeepRecursion)).program(None, "");
    let played = block_on(program.play(&suite_games().next().unwrap(), program.limits));
    assert!(matches!(played, Err(Error::Unable(Unable::DeepRecursion))));
}

#[test]
fn a_file_is_supplied_only_to_a_program_that_needs_it() {
    let warnings = |needs_it: bool| {
        let fake = Fake::new(move |played| prints(played.run.supplies_files || !needs_it));
        let program = fake.program(Some(Syntax::Python), "open('in.txt')");
        (program.supplies_files, program.warnings)
    };
    assert_eq!(warnings(true), (true, vec![Warning::ReadsLocalFile("in.txt".into())]));
    assert_eq!(warnings(false), (false, vec![]));
}

#[test]
fn without_sanitizers_the_assertions_are_tried_and_the_gap_is_kept() {
    let refuses =
        |order: &Order| (order.style == Style::Sanitized).then(|| NotBuilt::Refused(String::new()));
    let mut program = Fake { refuses, ..Fake::new(|_| prints(1)) }.program(Some(Syntax::C), "");
    block_on(program.sanitize(&suite_games().take(2).collect_vec())).unwrap();
    assert_eq!(
        *program.machine.styles.borrow(),
        [Style::Judge, Style::Sanitized, Style::Asserting]
    );
    assert_eq!(program.gap, Some(Gap::OnlyAssertions));
}

/// The counts of a right, a wrong and a refused edit of a source that always prints 0.
fn screened(fake: Fake, syntax: Syntax) -> Vec<Option<usize>> {
    let text = |word: &str| format!("int main() {{ {word}; }}");
    let program = fake.program(Some(syntax), &text("wrong"));
    let source = program.source.as_ref().unwrap();
    let seen = suite_games().take(3).map(|game| Observation::new(game, Reply::Number(0)));
    let seen = seen.collect_vec();
    let (screening, _) = block_on(Screening::new(&program, source, &seen, &seen[0])).unwrap();
    let edits = ["right", "other", "refused"].map(|word| source.with_text(&text(word)));
    let count = |built| match built {
        Ok(runnable) => {
            let replies =
                block_on(screening.replies_to(&runnable, &seen.iter().collect_vec(), 1, false));
            Some(replies.unwrap()?.iter().filter(|reply| **reply != Reply::Number(0)).count())
        }
        Err(reason) => matches!(reason, NotBuilt::Refused(_)).then_some(0),
    };
    block_on(screening.build(source, &edits)).unwrap().into_iter().map(count).collect()
}

fn as_its_text_says(played: &Played) -> Ran {
    let text = played.run.binary;
    let lines = text.lines().zip(switch::owners(text));
    let mut own = lines.filter(|&(_, owner)| owner == played.run.argument);
    prints(if own.any(|(line, _)| line.contains("right")) { played.answer } else { 0 })
}

fn refusal(order: &Order) -> Option<NotBuilt> {
    let line =
        |word| order.source.text.lines().position(|line| line.contains(word)).map(|at| at + 1);
    let [error, note] = [line("refused")?, line("right").unwrap_or(1)];
    Some(NotBuilt::Refused(format!(
        "a:{error}:14: error: not declared\na:{note}:1: note: did you mean"
    )))
}

#[test]
fn a_shortcut_in_which_the_source_acts_otherwise_is_not_used() {
    let wanted = [Some(3), Some(0), Some(0)];
    let usual = || Fake { refuses: refusal, ..Fake::new(as_its_text_says) };
    assert_eq!(screened(usual(), Syntax::Cpp), wanted);

    let no_batch = |order: &Order| match order.source.text.contains("namespace") {
        true => Some(NotBuilt::Refused("all:1: error: no windows.h".into())),
        false => refusal(order),
    };
    assert_eq!(screened(Fake { refuses: no_batch, ..usual() }, Syntax::Cpp), wanted);

    let crashes_in_worker = Box::new(|played: &Played| match played.run.is_in_worker {
        true => ended(Ending::Exited(Exit::Code(1)), ""),
        false => as_its_text_says(played),
    });
    let fake = Fake { has_worker: true, play: crashes_in_worker, ..usual() };
    assert_eq!(screened(fake, Syntax::Java), wanted);
}

#[test]
fn a_batch_that_timed_out_has_tried_none_of_its_edits() {
    let refuses = |order: &Order| {
        let is_slow = order.source.text.contains("right");
        is_slow.then_some(NotBuilt::Unable(Unable::CompilerTooSlow)).or(refusal(order))
    };
    let fake = Fake { refuses, ..Fake::new(as_its_text_says) };
    assert_eq!(screened(fake, Syntax::Cpp), [None, Some(0), None]);
}
