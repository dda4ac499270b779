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
            let mut stdout = Output::default();
            stdout.push((self.print)(self.runs, solve(&task.game).answer).as_bytes());
            self.runs += 1;
            let ending = Ending::Exited(Exit::Code(0));
            let stderr = Output::default();
            executions.push(Execution { ending, elapsed: Duration::ZERO, stdout, stderr });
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
    let mut passed = Vec::new();
    let Ok(failure) = pollster::block_on(play_until_failure(&options, &mut session, &mut passed));
    assert_eq!((failure.is_some(), passed.len()), (true, PASSES_KEPT));

    let (report, _) = checked(&options, print);
    let failure = report.failure().unwrap();
    assert_eq!((failure.number, &failure.origin), (1000, &Origin::Generated));
}
