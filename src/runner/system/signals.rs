//! What a terminal's keys and a closed window do. Each tree has a group of its own, which they miss.

use std::mem::MaybeUninit;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::tree::while_signalled;

pub fn on_interrupt(handle: fn()) {
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    // If this fails, the signals end us as they do any program.
    let Ok(mut signals) =
        Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGTSTP].into_iter().chain(hang_up))
    else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            if signal == SIGTSTP {
                while_signalled([SIGSTOP, SIGCONT], || {
                    drop(signal_hook::low_level::raise(SIGSTOP))
                });
            } else {
                handle();
            }
        }
    });
}

/// A write past `ulimit -f` then fails with an error, instead of ending us. Unlike ignoring the
/// signal, handling it is not passed on to children.
pub fn report_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}

/// As `nohup` arranges.
fn is_ignored(signal: i32) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: a null action changes nothing, and the other is valid even if it is left zeroed.
    unsafe {
        libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}
