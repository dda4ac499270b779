//! One run of one process tree under limits: the portable loop over [`system`](super::system).

use std::process::Command;
use std::time::Duration;

use super::interrupt::Deadline;
use super::stopwatch::Stopwatch;
use super::system::{Tree, Usage};
use crate::machine::{Ending, Error, Execution, Limits, Output};

/// How often a running tree is measured. Its end is noticed at once, not on this timer.
pub const TICK: Duration = Duration::from_millis(20);
/// A program that uses no processor is stopped after this many times its time limit.
const SLEEP_FACTOR: u32 = 3;

/// However this returns, the whole tree has ended.
pub fn run(command: &mut Command, limits: Limits, deadline: Deadline) -> Result<Execution, Error> {
    deadline.check()?;
    let mut tree = Tree::spawn(command)?;
    let mut watch = Stopwatch::start();
    let mut streams = [(); 2].map(|()| Output::keeping(limits.kept_output));
    let mut usage = Usage::default();
    let mut next_tick = TICK;
    let mut stopped = None;
    while stopped.is_none()
        && !tree.wait(next_tick.saturating_sub(watch.elapsed()), &mut streams)?
    {
        deadline.check()?;
        if watch.elapsed() >= next_tick {
            usage = usage.max(tree.usage());
            next_tick = watch.elapsed() + TICK;
        }
        // Waiting for a busy processor is not sleeping.
        let overslept = watch.elapsed().saturating_sub(usage.queued) > limits.time * SLEEP_FACTOR;
        stopped = exceeded(limits, usage, &streams[0]).or(overslept.then_some(Ending::TimeLimit));
    }
    let (exit, total) = tree.end(&mut streams)?;
    deadline.check()?;
    let usage = usage.max(total);
    let [stdout, stderr] = streams;
    let ending = stopped.or(exceeded(limits, usage, &stdout)).unwrap_or(Ending::Exited(exit));
    Ok(Execution::new(ending, watch.elapsed().saturating_sub(usage.queued), stdout, stderr.text()))
}

fn exceeded(limits: Limits, usage: Usage, stdout: &Output) -> Option<Ending> {
    if usage.memory > limits.memory {
        Some(Ending::MemoryLimit)
    } else if stdout.total > limits.output {
        Some(Ending::OutputLimit)
    } else {
        (usage.cpu > limits.time).then_some(Ending::TimeLimit)
    }
}
