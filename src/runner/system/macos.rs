//! Measures a process group through libproc, since macOS enforces no limit on memory itself.

use std::mem::MaybeUninit;
use std::time::Duration;

use super::Usage;

pub fn usage(leader: i32) -> Usage {
    let mut members = [0_i32; 256];
    // SAFETY: the size given is the buffer's, in bytes.
    unsafe {
        libc::proc_listpgrppids(leader, members.as_mut_ptr().cast(), size_of_val(&members) as i32)
    };
    let mut ticks = 0;
    let mut memory = 0;
    for member in members.into_iter().filter(|&member| member > 0) {
        let mut info = MaybeUninit::<libc::rusage_info_v2>::zeroed();
        // SAFETY: the buffer is the type that the flavour names, and is valid even if left zeroed.
        let info = unsafe {
            libc::proc_pid_rusage(member, libc::RUSAGE_INFO_V2, info.as_mut_ptr().cast());
            info.assume_init()
        };
        ticks += info.ri_user_time
            + info.ri_system_time
            + info.ri_child_user_time
            + info.ri_child_system_time;
        memory += info.ri_resident_size;
    }
    Usage { cpu: duration(ticks), memory, ..Usage::default() }
}

/// A tick is a nanosecond on Intel, but 125/3 of one on Apple silicon.
fn duration(ticks: u64) -> Duration {
    unsafe extern "C" {
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> i32;
    }
    let mut ratio = [1, 1];
    // SAFETY: the call fills a struct of two `u32`, the numerator and the denominator.
    unsafe { mach_timebase_info(&mut ratio) };
    Duration::from_nanos(ticks * u64::from(ratio[0]) / u64::from(ratio[1]))
}

/// In bytes here, unlike on Linux.
pub fn peak_memory(used: &libc::rusage) -> u64 {
    used.ru_maxrss as u64
}

/// macOS hands every orphan to launchd, so a process that leaves its group is out of reach.
pub fn adopt_orphans() {}

pub fn strays(_leaders: &[i32]) -> Vec<i32> {
    Vec::new()
}
