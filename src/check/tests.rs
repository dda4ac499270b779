//! A closure stands in for the program, and each run takes a millisecond of a pretend clock.

use std::time::Duration;

use super::*;
use crate::engine::solve;

struct Fake<F> {
    /// Given the run's number from 0, and the right answer.
    print: F,
    runs: u32,
}

impl<F: Fn(u32, u64) -> String> Program for Fake<F> {
    type Error = std::convert::Infallible;

    fn limits(&self) -> Limits {
        Limits::of(1, 128)
    }

    fn syntax(&self) -> Option<crate::source::Syntax> {
        None
    }

    fn jobs(&self) -> usize {
        2
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.runs.into())
    }

    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    fn in_own_terms(&self, message: &str) -> String {
        message.to_owned()
    }

    async fn execute(
        &mut self,
        tasks: &[Task],
        is_last: impl Fn(&Task, &Execution) -> bool + Sync,
    ) -> Result<Vec<Execution>, Self::Error> {
        let mut executions = Vec::new();
        for task in tasks {
            let mut stdout = Output::keeping(task.limits.kept_output);
            stdout.push((self.print)(self.runs, solve(&task.game).answer).as_bytes());
            self.runs += 1;
            let ending = Ending::Exited(Exit::Code(0));
            let stderr = Output::keeping(task.limits.kept_output);
            executions.push(Execution {
                ending,
                elapsed: Duration::ZERO,
                stdout,
                stderr,
                written: None,
                is_warm: false,
            });
            if executions.last().is_some_and(|last| is_last(task, last)) {
                break;
            }
        }
        Ok(executions)
    }

    async fn sanitize(&mut self, _: &[Game]) -> Result<Option<Objection>, Self::Error> {
        Ok(None)
    }
}

fn checked(options: &Options, print: impl Fn(u32, u64) -> String) -> (Report, Vec<Event>) {
    let mut events = Vec::new();
    let mut program = Fake { print, runs: 0 };
    let Ok(report) =
        pollster::block_on(check(options, &mut program, &mut |event| events.push(event)));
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
    let mut program = Fake { print, runs: 0 };
    let mut ignore = |_| {};
    let mut session = Session::new(&mut program, &mut ignore);
    let Ok(played) = pollster::block_on(play(&options, &mut session));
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
        let (report, _) =
            checked(&Options::default(), |_, answer| template.replace('@', &answer.to_string()));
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
