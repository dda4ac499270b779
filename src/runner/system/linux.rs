//! Measures a tree through `/proc`, and finds the processes that have left theirs.

use std::fs;
use std::time::Duration;

use super::Usage;

/// The fields of `/proc/PID/stat` that matter here.
struct Process {
    id: i32,
    parent: i32,
    group: i32,
    /// Its own and its reaped children's.
    cpu_ticks: u64,
    resident_pages: u64,
}

fn process(id: i32) -> Option<Process> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    // The name before the fields is in brackets, and may hold any bytes.
    let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields: Vec<u64> =
        fields.split_whitespace().map(|field| field.parse().unwrap_or(0)).collect();
    let resident_pages = *fields.get(21)?;
    Some(Process {
        id,
        parent: fields[1] as i32,
        group: fields[2] as i32,
        cpu_ticks: fields[11..15].iter().sum(),
        resident_pages,
    })
}

/// The processes that may have started since `ancestor`: numbers rise until they wrap around.
fn processes_since(ancestor: i32) -> Vec<Process> {
    let newest = fs::read_to_string("/proc/loadavg")
        .ok()
        .and_then(|load| load.split_whitespace().last()?.parse().ok());
    let has_wrapped = newest.is_none_or(|newest: i32| newest < ancestor);
    let ids = fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    ids.filter(|&id| id >= ancestor || has_wrapped).filter_map(process).collect()
}

pub fn usage(leader: i32) -> Usage {
    let (mut tree, mut others): (Vec<_>, Vec<_>) = processes_since(leader)
        .into_iter()
        .partition(|process| process.group == leader || process.id == leader);
    while let Some(at) =
        others.iter().position(|other| tree.iter().any(|member| member.id == other.parent))
    {
        tree.push(others.swap_remove(at));
    }
    // SAFETY: `sysconf` takes no memory.
    let [ticks_a_second, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    Usage {
        cpu: Duration::from_millis(
            tree.iter().map(|member| member.cpu_ticks).sum::<u64>() * 1000 / ticks_a_second,
        ),
        memory: tree.iter().map(|member| member.resident_pages).sum::<u64>() * page,
        queued: Duration::from_nanos(
            tree.iter().filter_map(|member| longest_queued(member.id)).max().unwrap_or(0),
        ),
    }
}

/// Over its threads, since a JVM's first thread only waits for the one that does the work.
fn longest_queued(id: i32) -> Option<u64> {
    let queued = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split_whitespace()
            .nth(1)?
            .parse()
            .ok()
    };
    fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten().filter_map(queued).max()
}

/// A child's `ru_maxrss` starts at its parent's peak, so only a higher one is the child's own.
pub fn peak_memory(used: &libc::rusage) -> u64 {
    let mut own = *used;
    // SAFETY: the pointer is to a live `rusage`.
    unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut own) };
    if used.ru_maxrss > own.ru_maxrss { used.ru_maxrss as u64 * 1024 } else { 0 }
}

/// A process whose parent ends becomes our child, not init's, even if it has left its group.
pub fn adopt_orphans() {
    // SAFETY: this option takes an integer and no memory.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

pub fn strays(leaders: &[i32]) -> Vec<i32> {
    let own = std::process::id() as i32;
    // SAFETY: `getpgrp` takes no arguments.
    let own_group = unsafe { libc::getpgrp() };
    // A child in our own group is not from a run: a shell that was replaced by us started it.
    let is_stray = |child: &Process| {
        child.group != own_group && !leaders.contains(&child.group) && !leaders.contains(&child.id)
    };
    processes_since(own)
        .into_iter()
        .filter(|process| process.parent == own && is_stray(process))
        .map(|stray| stray.id)
        .collect()
}
