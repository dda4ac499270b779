//! Shares a list of work among several jobs, with a result that does not depend on their number.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::machine::Error;

/// The results in order, up to and including the first for which `is_last` is true.
pub fn in_parallel<Job: Send, Item: Sync, T: Send>(
    jobs: &mut [Job],
    items: &[Item],
    work: impl Fn(&mut Job, &Item) -> Result<T, Error> + Sync,
    is_last: impl Fn(usize, &T) -> bool + Sync,
) -> Result<Vec<T>, Error> {
    let next = AtomicUsize::new(0);
    let is_stopped = AtomicBool::new(false);
    let take_items = |job: &mut Job| {
        let mut done = Vec::new();
        while !is_stopped.load(Ordering::Relaxed) {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { break };
            let result = work(job, item);
            let stops = result.as_ref().map_or(true, |value| is_last(index, value));
            is_stopped.fetch_or(stops, Ordering::Relaxed);
            done.push((index, stops, result));
        }
        done
    };
    let needed = jobs.len().min(items.len());
    let Some((first, others)) = jobs[..needed].split_first_mut() else { return Ok(Vec::new()) };
    let mut done = std::thread::scope(|scope| {
        let threads: Vec<_> =
            others.iter_mut().map(|job| scope.spawn(|| take_items(job))).collect();
        let mut done = take_items(first);
        for thread in threads {
            done.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|&(index, ..)| index);
    let wanted = done.iter().position(|&(_, stops, _)| stops).map_or(done.len(), |last| last + 1);
    done.into_iter().take(wanted).map(|(.., result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_jobs_stops_at_the_same_item() {
        let items: Vec<u32> = (0..500).collect();
        for count in [1, 2, 7] {
            let double = |_: &mut (), item: &u32| Ok(2 * item);
            let results =
                in_parallel(&mut vec![(); count], &items, double, |index, _| index % 90 == 89);
            assert_eq!(results.unwrap(), (0..90).map(|item| 2 * item).collect::<Vec<_>>());
        }
    }
}
