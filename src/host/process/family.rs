//! A running process with its descendants, and what they use together.

use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Usage;

/// Listing every process takes too long to do for each sample.
const LIST_EVERY: Duration = Duration::from_millis(100);

pub struct Family {
    /// The first is the process that was started.
    members: Vec<Pid>,
    system: Option<System>,
    next_listing: Instant,
}

impl Family {
    pub fn of(process: u32) -> Self {
        Self { members: vec![Pid::from_u32(process)], system: None, next_listing: Instant::now() + LIST_EVERY }
    }

    pub(super) fn sample(&mut self) -> Usage {
        self.system = self.system.take().or_else(|| System::new().ok());
        let (Some(system), members) = (&mut self.system, &mut self.members) else { return Usage::default() };
        if Instant::now() >= self.next_listing {
            self.next_listing = Instant::now() + LIST_EVERY;
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, outline());
            let mut next = 0;
            while let Some(&parent) = members.get(next) {
                let new: Vec<Pid> = children(system, parent).filter(|child| !members.contains(child)).collect();
                members.extend(new);
                next += 1;
            }
        }
        system.refresh_processes_specifics(ProcessesToUpdate::Some(members), true, outline().with_memory().with_cpu());
        // A process id can be reused, so those of the dead are forgotten.
        members.retain(|&member| system.process(member).is_some());
        let processes = || members.iter().filter_map(|&member| system.process(member));
        let processor_time = Duration::from_millis(processes().map(Process::accumulated_cpu_time).sum());
        Usage { memory: processes().map(Process::memory).sum(), processor_time }
    }

    /// Kills the descendants of the latest sample, which may have left the process group.
    pub fn kill(&self) {
        let descendants = self.members.iter().skip(1);
        descendants.filter_map(|&member| self.system.as_ref()?.process(member)).for_each(|process| _ = process.kill());
    }
}

fn outline() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

fn children(system: &System, parent: Pid) -> impl Iterator<Item = Pid> {
    system.processes().values().filter(move |process| process.parent() == Some(parent)).map(Process::pid)
}

/// The children of this very process.
pub fn own_children() -> Vec<u32> {
    let Ok(mut system) = System::new() else { return Vec::new() };
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, outline());
    children(&system, Pid::from_u32(std::process::id())).map(Pid::as_u32).collect()
}
