//! Runs games in a worker first, and repeats in a process of its own what that did not settle.

use std::time::Duration;

use itertools::Itertools;

use super::{Ending, Error, Execution, Limits, Machine, Process, Ran, Run};

/// A worker that has wasted this much is likely to hang in the next games too.
const SLOW_FAILURE: Duration = Duration::from_millis(100);

pub struct Attempt<'a, B> {
    /// As it is run in a process of its own.
    pub run: Run<'a, B>,
    /// None to use no worker.
    pub time_in_worker: Option<Duration>,
}

pub struct Round {
    /// Of the first attempts: at least one.
    pub runs: Vec<Ran>,
    /// The last could not run, or is the one for which `is_last` is true.
    pub is_over: bool,
    /// How often the worker was lost, or was wrong that a game fails.
    pub doubts: usize,
}

pub async fn run_with_retries<M: Machine>(
    machine: &M,
    attempts: &[Attempt<'_, M::Binary>],
    is_trusted: impl Fn(&Execution) -> bool + Sync,
    is_last: impl Fn(usize, &Execution) -> bool + Sync,
) -> Result<Round, Error> {
    let first_runs = attempts.iter().map(|Attempt { run, time_in_worker }| {
        // Memory is measured only now and then, so a worker's limit has a margin too.
        let within = |time| Limits { time, memory: run.limits.memory / 4 * 3, ..run.limits };
        let limits = time_in_worker.map_or(run.limits, within);
        Run { limits, is_in_worker: time_in_worker.is_some(), ..*run }
    });
    let first_runs = first_runs.collect_vec();
    let is_warm = first_runs.iter().map(|run| run.is_in_worker).collect_vec();
    let is_settled =
        |index: usize, ran: &Ran| !is_warm[index] || ran.as_ref().is_ok_and(&is_trusted);
    let ends = |index: usize, ran: &Ran| ran.as_ref().map_or(true, |ran| is_last(index, ran));
    let pauses = |index: usize, ran: &Ran| match ran {
        _ if is_settled(index, ran) => ends(index, ran),
        Ok(warm) => warm.process == Process::EndedWorker || warm.elapsed > SLOW_FAILURE,
        Err(_) => true,
    };
    let first = machine.run(&first_runs, pauses).await?;

    let unsettled =
        (0..first.len()).filter(|&index| !is_settled(index, &first[index])).collect_vec();
    let again = unsettled.iter().map(|&index| Run { ..attempts[index].run }).collect_vec();
    let mut again = machine.run(&again, |at, ran| ends(unsettled[at], ran)).await?.into_iter();

    let mut round = Round { runs: Vec::new(), is_over: false, doubts: 0 };
    for (index, mut ran) in first.into_iter().enumerate() {
        if !is_settled(index, &ran)
            && let Some(fresh) = again.next()
        {
            let is_kept = ran.is_ok_and(|warm| warm.process == Process::Worker);
            round.doubts += usize::from(!is_kept || !fresh.as_ref().is_ok_and(crashes_or_hangs));
            ran = fresh;
        }
        round.is_over = ends(index, &ran);
        round.runs.push(ran);
        if round.is_over {
            break;
        }
    }
    Ok(round)
}

fn crashes_or_hangs(execution: &Execution) -> bool {
    !execution.succeeded() && matches!(execution.ending, Ending::Exited(_) | Ending::TimeLimit)
}
