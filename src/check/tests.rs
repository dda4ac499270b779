//! A closure stands in for the program, and each run takes a millisecond of a pretend clock.

use std::time::Duration;

use super::*;
use crate::machine::fake::{Fake, prints};

/// `print` is given the run's number from 0, and the right answer.
fn program(print: impl Fn(u32, u64) -> String + 'static) -> Program<Fake> {
    Fake::new(move |played| prints(print(played.number, played.answer))).program(None, "a")
}

fn checked(
    options: &Options,
    print: impl Fn(u32, u64) -> String + 'static,
) -> (Report, Vec<Event>) {
    let mut events = Vec::new();
    let mut program = program(print);
    let report =
        pollster::block_on(check(options, &mut program, &mut |event| events.push(event))).unwrap();
    (report, events)
}

#[test]
fn a_right_program_is_accepted_with_progress_on_the_way() {
    let (report, events) = checked(&Options::default(), |_, answer| answer.to_string());
    assert_eq!((report.verdict(), report.runs), (Verdict::Accepted, 300));
    assert_eq!(events[..2], [Event::Playing { games: Some(300) }, Event::Ran(32)]);
    assert_eq!(events.last(), Some(&Event::Ran(300)));
}

#[test]
fn the_fronts_clock_ends_a_timed_check() {
    let options = Options { duration: Some(Duration::from_secs(1)), ..Options::default() };
    assert_eq!(checked(&options, |_, answer| answer.to_string()).0.runs, 1024);
}

#[test]
fn only_the_first_passes_are_kept_and_a_late_failure_keeps_its_number() {
    let options = Options { games: Some(2000), ..Options::default() };
    let print = |run, answer: u64| (answer + u64::from(run == 999)).to_string();
    let mut program = program(print);
    let mut ignore = |_| {};
    let mut session = Session::new(&mut program, &mut ignore);
    let played = pollster::block_on(play(&options, &mut session)).unwrap();
    assert_eq!((played.count, played.passes.len()), (1000, session::PASSES_KEPT));

    let (report, _) = checked(&options, print);
    let failure = report.failure().unwrap();
    assert_eq!((failure.number, &failure.origin), (1000, &Origin::Generated));
}

#[test]
fn an_answer_among_other_text_is_found_and_the_text_is_named() {
    let text = String::from;
    for (template, extras) in [
        ("size: @", vec![Extra::Before(text("size: "))]),
        ("#1 @", vec![Extra::Before(text("#1 "))]),
        ("@초 (1, 2)", vec![Extra::After(text("초 (1, 2)"))]),
        ("00@", vec![Extra::Spelling(text("009"))]),
        ("@.0", vec![Extra::Spelling(text("9.0"))]),
        ("debug\n@\n0 0 1\n0.013", vec![Extra::LaterLines(text("0 0 1"))]),
        ("@\n1", vec![Extra::LaterLines(text("1"))]),
    ] {
        let (report, _) = checked(&Options::default(), move |_, answer| {
            template.replace('@', &answer.to_string())
        });
        let failure = report.failure().unwrap();
        assert_eq!((&failure.extras, failure.logic_passed), (&extras, Some(300)), "{template}");
        assert_eq!(report.verdict(), Verdict::WrongAnswer);
        assert_eq!(
            report.mistakes().iter().map(|mistake| mistake.id).collect_vec(),
            ["answer-format"]
        );
    }
}

#[test]
fn the_logic_behind_a_label_is_judged_too() {
    let (report, _) = checked(&Options::default(), |_, answer| format!("ANS:{}", answer.min(100)));
    let ids = report.mistakes().iter().map(|mistake| mistake.id).collect_vec();
    assert_eq!(ids, ["time-cap", "answer-format"]);
}
