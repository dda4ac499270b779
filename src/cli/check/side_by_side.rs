//! Works on several items at once, and starts a further one beside any that seems to hang.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A check that has taken this long is most likely waiting for a program that hangs.
const LONG_CHECK: Duration = Duration::from_secs(8);
const TICK: Duration = Duration::from_millis(250);

enum Message<T> {
    Checked(usize),
    /// Sent even if the work panics, so that nothing waits for it.
    Ended(usize, std::thread::Result<T>),
}

/// `work` calls its second argument when its check is over, and it only searches for a fix.
/// `take` gets each result as it comes, and breaks to have no more items started.
pub fn run<Item: Send, T: Send>(
    items: Vec<Item>,
    lanes: usize,
    work: impl Fn(Item, &dyn Fn()) -> T + Sync,
    mut take: impl FnMut(usize, T) -> ControlFlow<()>,
) {
    let (sender, messages) = mpsc::channel();
    let mut waiting = items.into_iter().enumerate();
    // Each with the start of its check, until that is over.
    let mut running: Vec<(usize, Option<Instant>)> = Vec::new();
    std::thread::scope(|scope| {
        while waiting.len() + running.len() > 0 {
            let is_long =
                |start: Option<Instant>| start.is_some_and(|at| at.elapsed() > LONG_CHECK);
            let spare = running.iter().filter(|(_, start)| is_long(*start)).count().min(lanes);
            for (index, item) in
                waiting.by_ref().take((lanes + spare).saturating_sub(running.len()))
            {
                running.push((index, Some(Instant::now())));
                let (sender, work) = (sender.clone(), &work);
                scope.spawn(move || {
                    let checked = || drop(sender.send(Message::Checked(index)));
                    let work = std::panic::AssertUnwindSafe(|| work(item, &checked));
                    let _ = sender.send(Message::Ended(index, std::panic::catch_unwind(work)));
                });
            }
            match messages.recv_timeout(TICK) {
                Ok(Message::Checked(index)) => {
                    running.iter_mut().filter(|one| one.0 == index).for_each(|one| one.1 = None)
                }
                Ok(Message::Ended(index, result)) => {
                    running.retain(|one| one.0 != index);
                    let result = result.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                    if take(index, result).is_break() {
                        waiting.by_ref().for_each(drop);
                    }
                }
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {}
            }
        }
    });
}

#[test]
fn an_item_that_waits_for_all_the_others_holds_none_of_them_up() {
    let others = std::sync::Barrier::new(2);
    let mut ended = Vec::new();
    let work =
        |item: usize, _: &dyn Fn()| (item == 0 || item == 9).then(|| others.wait()).is_some();
    run(Vec::from_iter(0..10), 2, work, |index, _| {
        ended.push(index);
        ControlFlow::Continue(())
    });
    assert_eq!((&ended[..8], ended.len()), (&[1, 2, 3, 4, 5, 6, 7, 8][..], 10));
}
