//! A second core for huge games, and no threads for ordinary ones.

/// Below this many items a thread costs more than it saves.
pub const WORTH_A_THREAD: usize = 30_000;

/// Runs both jobs, at once if `items` is large enough and a thread can be had.
pub fn join<A, B: Send>(
    items: usize,
    first: impl FnOnce() -> A,
    mut second: impl FnMut() -> B + Send,
) -> (A, B) {
    if items < WORTH_A_THREAD {
        return (first(), second());
    }
    let (first, threaded) = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, &mut second);
        (first(), thread.ok().and_then(|thread| thread.join().ok()))
    });
    (first, threaded.unwrap_or_else(second))
}

/// Sorts by an integer key, on two cores if that pays.
pub fn sort<T: Send>(items: &mut [T], key: impl Fn(&T) -> u64 + Copy + Send) {
    let count = items.len();
    if count < WORTH_A_THREAD || items.is_sorted_by_key(key) {
        return items.sort_unstable_by_key(key);
    }
    let (low, _, high) = items.select_nth_unstable_by_key(count / 2, key);
    join(count, || low.sort_unstable_by_key(key), move || high.sort_unstable_by_key(key));
}
