//! A tree is a job object, which no descendant can leave. A thread reads each pipe.

use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Diagnostics::ToolHelp::*;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;

use super::Usage;
use crate::machine::{Exit, Output};

pub fn prepare() {
    // SAFETY: no memory is passed. Children inherit the mode, so a crash opens no dialog to wait on.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

pub fn on_interrupt(handle: fn()) {
    // If this fails, Ctrl-C ends us, and each job ends with us.
    let _ = ctrlc::set_handler(handle);
}

/// Windows has no such limit.
pub fn report_file_size_limit() {}

/// Nothing strays from a job.
pub fn end_strays() {}

pub struct Tree {
    /// Closing it ends every process in it, even if we are killed ourselves.
    job: OwnedHandle,
    child: Child,
    /// Pieces of output, each with its stream's index.
    output: Receiver<(usize, Vec<u8>)>,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = new_job()?;
        // Suspended, so that it starts nothing before it is in the job.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        // SAFETY: both handles are open, and owned by values that outlive the call.
        let assigned = checked(unsafe {
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle())
        });
        if let Err(error) = assigned.and_then(|()| resume(child.id())) {
            let _ = child.kill();
            return Err(error);
        }
        let (sender, output) = sync_channel(16);
        forward(0, child.stdout.take(), sender.clone());
        forward(1, child.stderr.take(), sender);
        Ok(Self { job, child, output })
    }

    /// Takes in output for up to `timeout`, and says whether the first process has exited.
    pub fn wait(&mut self, timeout: Duration, streams: &mut [Output; 2]) -> io::Result<bool> {
        match self.output.recv_timeout(timeout) {
            Ok((stream, bytes)) => streams[stream].push(&bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                // SAFETY: the handle is open, and owned by the child.
                unsafe {
                    WaitForSingleObject(self.child.as_raw_handle(), timeout.as_millis() as u32 + 1)
                };
            }
        }
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn usage(&self) -> Usage {
        #[repr(C)]
        #[derive(Default)]
        struct Members {
            assigned: u32,
            listed: u32,
            ids: [usize; 32],
        }
        let account: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        let members: Members = self.query(JobObjectBasicProcessIdList);
        let others = members
            .ids
            .into_iter()
            .take(members.listed as usize)
            .filter(|&id| id as u32 != self.child.id());
        let others = others.filter_map(|id| {
            // SAFETY: no memory is passed, and the new handle is ours alone.
            unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) }.ok()
        });
        let memory =
            peak_memory(&self.child) + others.map(|process| peak_memory(&process)).sum::<u64>();
        let cpu =
            Duration::from_nanos((account.TotalUserTime + account.TotalKernelTime) as u64 * 100);
        Usage { cpu, memory, ..Usage::default() }
    }

    pub fn end(mut self, streams: &mut [Output; 2]) -> io::Result<(Exit, Usage)> {
        // SAFETY: the handle is open, and owned by `self`.
        checked(unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        let status = self.child.wait()?;
        while let Ok((stream, bytes)) = self.output.recv_timeout(Duration::from_secs(1)) {
            streams[stream].push(&bytes);
        }
        Ok((Exit::Code(status.code().unwrap_or(1)), self.usage()))
    }

    /// `T` must be the plain struct that `class` names. It stays zeroed if the call fails.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut info = T::default();
        let job = self.job.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: the size given is the buffer's, and any bytes are valid in the structs used here.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                (&raw mut info).cast(),
                size,
                std::ptr::null_mut(),
            )
        };
        info
    }
}

impl Drop for Tree {
    /// Waits, because a running program's folder cannot be removed.
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: null means default security and no name, and the new handle is ours alone.
    let job = unsafe { owned(CreateJobObjectW(std::ptr::null(), std::ptr::null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let info = (&raw const limits).cast();
    let size = size_of_val(&limits) as u32;
    // SAFETY: the pointer and the size describe the struct that this class names.
    checked(unsafe {
        SetInformationJobObject(job.as_raw_handle(), JobObjectExtendedLimitInformation, info, size)
    })?;
    Ok(job)
}

/// The standard library keeps no handle to a child's thread, so it is looked up.
fn resume(process: u32) -> io::Result<()> {
    // SAFETY: no memory is passed, and the new handle is ours alone.
    let snapshot = unsafe { owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..THREADENTRY32::default() };
    // SAFETY: the snapshot is open, and the entry states its own size.
    checked(unsafe { Thread32First(snapshot.as_raw_handle(), &mut entry) })?;
    while entry.th32OwnerProcessID != process {
        // SAFETY: as for the first entry.
        checked(unsafe { Thread32Next(snapshot.as_raw_handle(), &mut entry) })?;
    }
    // SAFETY: no memory is passed, and the new handle is ours alone.
    let thread = unsafe { owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID)) }?;
    // SAFETY: the handle is open, with the right to resume.
    checked(i32::from(unsafe { ResumeThread(thread.as_raw_handle()) } != u32::MAX))
}

fn peak_memory(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the size given is the struct's.
    unsafe {
        K32GetProcessMemoryInfo(
            process.as_raw_handle(),
            &mut counters,
            size_of::<PROCESS_MEMORY_COUNTERS>() as u32,
        )
    };
    counters.PeakWorkingSetSize as u64
}

fn forward(
    stream: usize,
    pipe: Option<impl Read + Send + 'static>,
    sender: SyncSender<(usize, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    std::thread::spawn(move || {
        let mut buffer = [0; 32 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..count].to_vec())).is_ok()
        {}
    });
}

fn checked(success: i32) -> io::Result<()> {
    if success != 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// # Safety
///
/// `handle` must be what a system call has just returned, and nobody else's to close.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked(i32::from(!handle.is_null() && handle != INVALID_HANDLE_VALUE))?;
    // SAFETY: it is valid, and the caller hands it over.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
