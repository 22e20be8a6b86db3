//! A child process that takes all its descendants with it.

use std::{
    io,
    process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Dropping it ends the whole tree.
pub(super) struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    exited: bool,
}

impl ProcessTree {
    pub(super) fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self {
            child: command.spawn()?,
            exited: false,
        })
    }

    pub(super) fn take_pipes(
        &mut self,
    ) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (
            self.child.stdin().take(),
            self.child.stdout().take(),
            self.child.stderr().take(),
        )
    }

    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        self.exited = status.is_some();
        Ok(status)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if !self.exited {
            #[cfg(target_os = "linux")]
            kill_descendants(self.child.id());
        }
        // Both fail only when nothing is left to end.
        _ = self.child.start_kill();
        _ = self.child.wait();
    }
}

/// Reaches the descendants that have left the process group.
#[cfg(target_os = "linux")]
fn kill_descendants(root: u32) {
    use std::fs;

    use nix::{
        sys::signal::{Signal, kill},
        unistd::Pid,
    };

    let with_parent = |entry: fs::DirEntry| -> Option<(i32, i32)> {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
        // After the name, in brackets, come the state and the parent.
        Some((
            id,
            stat.rsplit_once(')')?
                .1
                .split_whitespace()
                .nth(1)?
                .parse()
                .ok()?,
        ))
    };
    let processes: Vec<_> = fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(with_parent)
        .collect();
    let mut doomed = vec![root as i32];
    while let Some(parent) = doomed.pop() {
        doomed.extend(
            processes
                .iter()
                .filter(|process| process.1 == parent)
                .map(|process| process.0),
        );
        _ = kill(Pid::from_raw(parent), Signal::SIGKILL);
    }
}
