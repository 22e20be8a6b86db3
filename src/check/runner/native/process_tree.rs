//! A child process that takes all its descendants with it.

use std::{
    io,
    process::{Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

#[cfg(target_os = "linux")]
use super::guardian;
use super::streams::Streams;

/// Dropping it ends the whole tree.
pub(super) struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    has_exited: bool,
}

impl ProcessTree {
    pub(super) fn spawn(mut command: Command, streams: &Streams) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        {
            // A process whose parent ends then becomes our child, where `end_orphans` finds it.
            nix::sys::prctl::set_child_subreaper(true).ok();
            guardian::mark(&mut command);
        }
        // With this, Node and Python put colour codes round answers and errors, as they never do on the judge.
        command.env_remove("FORCE_COLOR");
        streams.attach(&mut command)?;
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self {
            child: command.spawn()?,
            has_exited: false,
        })
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    /// The status of the first process. A helper that lingers does not count.
    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.inner_mut().try_wait()?;
        self.has_exited = status.is_some();
        Ok(status)
    }

    /// In bytes.
    pub(super) fn memory(&self, with_descendants: bool) -> u64 {
        let root = [Pid::from_u32(self.id())];
        let wanted = if with_descendants {
            ProcessesToUpdate::All
        } else {
            ProcessesToUpdate::Some(&root)
        };
        family(processes(wanted).as_ref(), root[0])
            .iter()
            .map(|process| process.memory())
            .sum()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if !self.has_exited {
            // This reaches the descendants that have left the process group.
            for process in family(
                processes(ProcessesToUpdate::All).as_ref(),
                Pid::from_u32(self.id()),
            ) {
                process.kill();
            }
        }
        // Both fail only when nothing is left to end.
        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}

/// `None` on a system that will not list them.
fn processes(wanted: ProcessesToUpdate) -> Option<System> {
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(
        wanted,
        true,
        ProcessRefreshKind::nothing().without_tasks().with_memory(),
    );
    Some(system)
}

/// A process and its descendants.
fn family(system: Option<&System>, root: Pid) -> Vec<&Process> {
    let Some(system) = system else {
        return Vec::new();
    };
    let mut found = Vec::from_iter(system.process(root));
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        // Windows reuses the id of a parent that is gone, so a process that is older than its parent is no child of it.
        let is_child = |process: &&Process| {
            process.parent() == Some(parent.pid())
                && process.start_time() >= parent.start_time()
                && process.pid() != root
        };
        found.extend(system.processes().values().filter(is_child));
        next += 1;
    }
    found
}

/// Ends every child of ours outside our own process group but the `spared`, and all below them. No other [`ProcessTree`] may be alive.
#[cfg(target_os = "linux")]
pub(super) fn end_orphans(spared: &[u32]) {
    use nix::{
        sys::wait::waitpid,
        unistd::{self, getpgid},
    };
    let own = Pid::from_u32(std::process::id());
    while let Some(system) = processes(ProcessesToUpdate::All) {
        let is_orphan = |process: &&Process| {
            let id = process.pid().as_u32();
            process.parent() == Some(own)
                && !spared.contains(&id)
                && Some(id) != guardian::id()
                && getpgid(Some(unistd::Pid::from_raw(id as i32))) != getpgid(None)
        };
        // A child's own children come to us as it ends, and go in the next round.
        let ended = system
            .processes()
            .values()
            .filter(is_orphan)
            .filter(|orphan| {
                orphan.kill()
                    && waitpid(unistd::Pid::from_raw(orphan.pid().as_u32() as i32), None).is_ok()
            });
        if ended.count() == 0 {
            return;
        }
    }
}

/// On Windows a job object holds every descendant. macOS has no way to find an orphan.
#[cfg(not(target_os = "linux"))]
pub(super) fn end_orphans(_spared: &[u32]) {}
