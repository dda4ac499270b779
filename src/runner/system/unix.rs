//! A tree is a process group. Its pipes wake the waiting thread, so an exit is seen at once.

use std::io::{self, PipeReader, Read};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Usage, os};
use crate::machine::{Exit, Output};

/// Children belong to the whole process, so this list is static.
static RUNNING: Mutex<Running> = Mutex::new(Running { leaders: Vec::new(), last_sweep: None });

struct Running {
    /// Of the trees now running. Any other child of ours has strayed from one.
    leaders: Vec<i32>,
    last_sweep: Option<Instant>,
}

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn prepare() {
    os::adopt_orphans();
    let none = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live `rlimit`. Children inherit it, so crashes leave no core files.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &none) };

    /// The judge caps only total memory, and this is above the limit of each language that uses it.
    const STACK: libc::rlim_t = 320 << 20;
    let mut stack = none;
    // SAFETY: the pointers are to a live `rlimit`. Children inherit it.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_STACK, &mut stack) == 0 {
            stack.rlim_cur = stack.rlim_cur.max(STACK.min(stack.rlim_max));
            libc::setrlimit(libc::RLIMIT_STACK, &stack);
        }
    }
}

/// Ends the processes that left their tree's group, and were handed to us when their parent ended.
pub fn end_strays() {
    let mut running = running();
    running.last_sweep = Some(Instant::now());
    // A stray's own children come to us in turn.
    while let strays = os::strays(&running.leaders)
        && !strays.is_empty()
    {
        strays.iter().copied().for_each(kill);
        strays.into_iter().for_each(|stray| drop(reap(stray)));
    }
}

/// Sends every tree one signal before `work` and another after it. None starts in between.
pub fn while_signalled([before, after]: [i32; 2], work: impl FnOnce()) {
    let running = running();
    let send = |signal| {
        for &leader in &running.leaders {
            // SAFETY: no memory is passed.
            unsafe { libc::kill(-leader, signal) };
        }
    };
    send(before);
    work();
    send(after);
}

pub struct Tree {
    leader: i32,
    /// Standard output and error, until each is closed.
    pipes: [Option<PipeReader>; 2],
    quiet_waits: u32,
    is_ended: bool,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut running = running();
        let mut child =
            command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        running.leaders.push(child.id() as i32);
        let pipes =
            [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        Ok(Self {
            leader: child.id() as i32,
            pipes: pipes.map(|pipe| pipe.map(Into::into)),
            quiet_waits: 0,
            is_ended: false,
        })
    }

    /// Takes in output for up to `timeout`, and says whether the leader has exited.
    pub fn wait(&mut self, timeout: Duration, streams: &mut [Output; 2]) -> io::Result<bool> {
        if self.pipes.iter().any(Option::is_some) {
            self.read(timeout, streams)?;
        } else {
            // The pipes close a few microseconds before the exit, unless the program closed them.
            self.quiet_waits += 1;
            match self.quiet_waits {
                ..100 => std::thread::yield_now(),
                waits => std::thread::sleep(timeout.min(Duration::from_micros(waits.into()))),
            }
        }
        let mut info = MaybeUninit::<libc::siginfo_t>::zeroed();
        // The leader is left unreaped, so that its number cannot be reused before the group is killed.
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: `info` is zeroed, which is a valid `siginfo_t`, and outlives the call.
        let result = unsafe {
            libc::waitid(libc::P_PID, self.leader as libc::id_t, info.as_mut_ptr(), options)
        };
        // SAFETY: it was zeroed, and the call has filled it or left it so.
        let exited = unsafe { info.assume_init().si_pid() };
        if result == 0 { Ok(exited != 0) } else { Err(io::Error::last_os_error()) }
    }

    pub fn usage(&self) -> Usage {
        os::usage(self.leader)
    }

    pub fn end(mut self, streams: &mut [Output; 2]) -> io::Result<(Exit, Usage)> {
        let (status, used) = self.kill_and_reap()?;
        // A stray may hold the pipes open and write for ever, so take only what they can have held.
        for _ in 0..64 {
            if !self.read(Duration::ZERO, streams)? {
                break;
            }
        }
        let exit = match libc::WIFSIGNALED(status) {
            true => Exit::Signal(libc::WTERMSIG(status)),
            false => Exit::Code(libc::WEXITSTATUS(status)),
        };
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let cpu = time(used.ru_utime) + time(used.ru_stime);
        let memory = os::peak_memory(&used);
        Ok((exit, Usage { cpu, memory, ..Usage::default() }))
    }

    fn kill_and_reap(&mut self) -> io::Result<(i32, libc::rusage)> {
        /// Looking for strays reads every process's status, which is too slow for every run.
        const BETWEEN_SWEEPS: Duration = Duration::from_millis(100);
        self.is_ended = true;
        kill(-self.leader);
        kill(self.leader);
        let reaped = reap(self.leader);
        let mut running = running();
        running.leaders.retain(|&leader| leader != self.leader);
        if running.last_sweep.is_none_or(|swept| swept.elapsed() > BETWEEN_SWEEPS) {
            drop(running);
            end_strays();
        }
        reaped
    }

    /// Says whether either pipe had anything to tell.
    fn read(&mut self, timeout: Duration, streams: &mut [Output; 2]) -> io::Result<bool> {
        let watch = |pipe: &Option<PipeReader>| libc::pollfd {
            fd: pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd),
            events: libc::POLLIN,
            revents: 0,
        };
        let mut watched = self.pipes.each_ref().map(watch);
        // SAFETY: the pointer and the count describe the array above. A failure only means no events.
        let ready = unsafe {
            libc::poll(watched.as_mut_ptr(), 2, timeout.as_micros().div_ceil(1000) as i32)
        };
        for ((slot, stream), watched) in self.pipes.iter_mut().zip(streams).zip(watched) {
            if let Some(pipe) = slot.as_mut().filter(|_| watched.revents != 0) {
                let mut buffer = [0; 32 << 10];
                match pipe.read(&mut buffer)? {
                    0 => *slot = None,
                    count => stream.push(&buffer[..count]),
                }
            }
        }
        Ok(ready > 0)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !self.is_ended {
            let _ = self.kill_and_reap();
        }
    }
}

fn kill(target: i32) {
    // SAFETY: no memory is passed. The target is an unreaped child of ours, or its group.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

fn reap(child: i32) -> io::Result<(i32, libc::rusage)> {
    let mut status = 0;
    let mut used = MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(child, &mut status, 0, used.as_mut_ptr()) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // SAFETY: it was zeroed, which is a valid `rusage`, and the call has filled it.
    Ok((status, unsafe { used.assume_init() }))
}
