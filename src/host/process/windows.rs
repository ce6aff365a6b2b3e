//! Windows: each run is a job object, which no descendant can leave.

#![expect(unsafe_code, reason = "no safe crate both starts a process inside a job and measures the job")]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{
    FILETIME, HANDLE, STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetProcessTimes, OpenProcess, PROCESS_QUERY_INFORMATION,
    PROCESS_VM_READ,
};

use super::{INTERRUPTED, Usage};
use crate::judge::{Ending, Limits, Signal};

// The standard library does not hand out the first thread, which `ResumeThread` would need.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the ids.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

pub struct Group(OwnedHandle);

fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the callers pass what a call that opens a handle has just returned.
    if handle.is_null() { Err(io::Error::last_os_error()) } else { Ok(unsafe { OwnedHandle::from_raw_handle(handle) }) }
}

fn bytes_of<T>(value: &T) -> u32 {
    size_of_val(value).try_into().expect("a small structure")
}

pub fn spawn(command: &mut Command, _: Option<Limits>) -> io::Result<(Child, Group)> {
    // SAFETY: both arguments are optional.
    let job = owned(unsafe { CreateJobObjectW(null(), null()) })?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // Without the second flag a crash would wait behind a dialogue box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (kind, size) = (JobObjectExtendedLimitInformation, bytes_of(&limits));
    // SAFETY: the structure is the one of this kind, and its size is given.
    if unsafe { SetInformationJobObject(job.as_raw_handle(), kind, (&raw const limits).cast(), size) } == 0 {
        return Err(io::Error::last_os_error());
    }

    // It joins the job before it runs, so that it can start nothing outside. A group of its own
    // keeps the user's Ctrl-C from looking like a crash.
    let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
    let process = child.as_raw_handle();
    // SAFETY: both handles are open.
    if unsafe { AssignProcessToJobObject(job.as_raw_handle(), process) == 0 || NtResumeProcess(process) < 0 } {
        let error = io::Error::last_os_error();
        return child.kill().and(Err(error));
    }
    Ok((child, Group(job)))
}

impl Group {
    fn members(&self) -> Vec<u32> {
        let mut members = Members { assigned: 0, listed: 0, ids: [0; 256] };
        let (kind, size) = (JobObjectBasicProcessIdList, bytes_of(&members));
        // SAFETY: the buffer has the layout of this kind, and its size is given. A failure lists nobody.
        unsafe { QueryInformationJobObject(self.0.as_raw_handle(), kind, (&raw mut members).cast(), size, null_mut()) };
        members.ids.iter().take(members.listed as usize).filter_map(|&id| id.try_into().ok()).collect()
    }

    pub(super) fn usage(&mut self) -> Usage {
        let mut usage = Usage::default();
        for id in self.members() {
            // SAFETY: any id may be asked for.
            let Ok(process) = owned(unsafe { OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id) }) else {
                continue;
            };
            let mut memory = PROCESS_MEMORY_COUNTERS::default();
            let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
            // SAFETY: the handle is open, and each pointer is to a value of the type asked for.
            unsafe {
                K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut memory, bytes_of(&memory));
                GetProcessTimes(
                    process.as_raw_handle(),
                    &raw mut created,
                    &raw mut exited,
                    &raw mut kernel,
                    &raw mut user,
                );
            }
            usage.memory += memory.WorkingSetSize as u64;
            for time in [kernel, user] {
                let ticks = u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
                usage.processor_time += Duration::from_nanos(100 * ticks);
            }
        }
        usage
    }

    /// Waits a moment for them to be gone, since their folder cannot be removed before.
    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        let started = Instant::now();
        while !self.members().is_empty() && started.elapsed() < Duration::from_secs(2) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

pub const fn own_peak(reported: u64) -> u64 {
    reported
}

pub fn ending(status: ExitStatus) -> Ending {
    Ending::Signalled(match status.code().unwrap_or(1) {
        STATUS_ACCESS_VIOLATION | STATUS_HEAP_CORRUPTION => Signal::BadAccess,
        STATUS_STACK_OVERFLOW => Signal::StackOverflow,
        STATUS_STACK_BUFFER_OVERRUN => Signal::Abort,
        STATUS_INTEGER_DIVIDE_BY_ZERO => Signal::Arithmetic,
        STATUS_ILLEGAL_INSTRUCTION | STATUS_BREAKPOINT => Signal::IllegalInstruction,
        code => return Ending::Exited(code),
    })
}

pub const fn signal(number: i32) -> Signal {
    Signal::Other(number)
}

pub fn catch_interrupts() {
    extern "system" fn raise_flag(_: u32) -> i32 {
        INTERRUPTED.store(true, Relaxed);
        1
    }
    // SAFETY: the handler only stores to an atomic. Without it Ctrl-C still ends the program.
    unsafe { SetConsoleCtrlHandler(Some(raise_flag), 1) };
}

/// Symbolic links need a privilege that few users have, so a file is copied and a folder left out.
pub fn link(original: &Path, link: impl AsRef<Path>) -> io::Result<()> {
    if original.is_file() { std::fs::copy(original, link).map(drop) } else { Ok(()) }
}

/// Jobs leave it nothing to do.
pub struct Caretaker;

impl Caretaker {
    pub fn new(_: Limits) -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "it is called as on the other systems")]
    pub fn sweep(&self) {}
}

/// Windows' heap gives large blocks back by itself.
pub const fn release_freed_memory() {}
