//! A copy of unsaved edits, which outlasts a kill or a crash.
//!
//! Each is a scenario file in `recovery/`. A running game holds a lock on its own, so one that
//! can be locked has been left behind.

use std::{
    hash::BuildHasher,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{platform::hash::FixedHasher, prelude::*};
use serde::{Deserialize, Serialize};

use super::scenario::OpenScenario;
use crate::{
    game::{
        assets::{FileContents, ScenarioSource},
        platform::{
            Awake, IS_IN_PAGE, Job, Jobs, UserFolder,
            clock::{self, Instant},
            page::WouldLoseWork,
            storage::{self, Lock},
        },
        states::FrameSystems,
        ui::Notice,
    },
    scenario::{
        Scenario,
        file::{self, Document},
        toml,
    },
    support::{Error, text::text},
};

const FOLDER: &str = "recovery";
/// The least time between two writes. A page may be closed with no warning.
const INTERVAL: Duration = Duration::from_millis(if IS_IN_PAGE { 0 } else { 500 });
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// Begins a copy's first line, which goes on with an [`Original`] in JSON.
const HEADER: &str = "# Unsaved edits to ";

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<OpenScenario, RecoveryCopy>()
        .add_observer(delete_copy)
        .add_observer(adopt_copy)
        .add_systems(
            Update,
            (keep_copy, announce_risk)
                .chain()
                .in_set(FrameSystems::Follow),
        );
}

/// What the edits were made to.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Original {
    path: Option<PathBuf>,
    case: Option<usize>,
    /// Of the file's bytes, to tell whether it has changed since.
    hash: Option<u64>,
}

fn hash_of(contents: &FileContents) -> u64 {
    FixedHasher.hash_one(&*contents.bytes)
}

impl Original {
    fn of(open: &OpenScenario) -> Self {
        let path = open
            .path()
            .map(storage::absolute)
            .filter(|path| path.to_str().is_some());
        Self {
            path,
            case: open.case(),
            hash: open.contents().map(hash_of),
        }
    }

    /// The original with `edited` as its one unsaved edit. If the file has changed or gone, a save will ask.
    fn with_edit(&self, edited: Scenario) -> OpenScenario {
        let unchanged = |path: &Path| {
            let bytes = storage::read(path).ok()?;
            let document = Arc::new(Document::parse(&bytes, Some(path), None).ok()?);
            let contents = Some(FileContents {
                document,
                bytes: bytes.into(),
            })
            .filter(|contents| Some(hash_of(contents)) == self.hash)?;
            let open = OpenScenario::loaded(
                Some(ScenarioSource::File(path.to_owned(), None)),
                contents,
                self.case,
            );
            open.case().map(|_| open)
        };
        let path = self.path.as_deref();
        let mut open = path
            .and_then(unchanged)
            .unwrap_or_else(|| OpenScenario::blank(path, edited.game()));
        open.edit(edited);
        open
    }
}

/// A copy's place on disk. Its clones share it with the job that writes it.
#[derive(Clone)]
pub(in crate::game) struct RecoveryFile(Arc<Mutex<RecoveryFileState>>);

struct RecoveryFileState {
    path: PathBuf,
    lock: Option<Lock>,
    /// After this, a write that was already under way does nothing.
    is_deleted: bool,
}

impl RecoveryFile {
    fn new(path: PathBuf, lock: Option<Lock>) -> Self {
        Self(Arc::new(Mutex::new(RecoveryFileState {
            path,
            lock,
            is_deleted: false,
        })))
    }

    fn state(&self) -> MutexGuard<'_, RecoveryFileState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self, open: &OpenScenario) -> Result<(), Error> {
        let original = serde_json::to_string(&Original::of(open)).unwrap_or_default();
        let source = format!("{HEADER}{original}\n{}", toml::write(open.scenario()));
        let state = &mut *self.state();
        if state.is_deleted {
            return Ok(());
        }
        state.lock = state.lock.take().or_else(|| Lock::try_take(&state.path));
        storage::write(&state.path, source.as_bytes())
    }

    pub(in crate::game) fn delete(&self) {
        let mut state = self.state();
        state.is_deleted = true;
        storage::remove(&state.path);
        if let Some(lock) = state.lock.take() {
            lock.remove();
        }
    }
}

/// On the open scenario's entity.
#[derive(Component, Default)]
struct RecoveryCopy {
    file: Option<RecoveryFile>,
    /// What the last write was of, and when it began.
    written: Option<(Scenario, Instant)>,
    job: Option<Job<Result<(), Error>>>,
    has_failed: bool,
}

impl RecoveryCopy {
    fn delete(&mut self) {
        if let Some(file) = std::mem::take(self).file {
            file.delete();
        }
    }

    fn holds(&self, scenario: &Scenario) -> bool {
        let is_written = self.job.is_none() && !self.has_failed;
        is_written
            && self
                .written
                .as_ref()
                .is_some_and(|(written, _)| written == scenario)
    }

    /// How long until `scenario` can be written, or `None` if it need not or cannot be yet.
    fn wait_before(&self, scenario: &Scenario) -> Option<Duration> {
        match &self.written {
            _ if self.job.is_some() => None,
            Some((_, when)) if self.has_failed => {
                Some(RETRY_INTERVAL.saturating_sub(when.elapsed()))
            }
            Some((written, when)) => {
                (written != scenario).then(|| INTERVAL.saturating_sub(when.elapsed()))
            }
            None => Some(Duration::ZERO),
        }
    }

    fn start_writing(&mut self, open: &OpenScenario, folder: &Path, jobs: &Jobs) {
        let name = || {
            format!(
                "{}-{:x}.toml",
                open.stem().chars().take(40).collect::<String>(),
                clock::fresh_seed()
            )
        };
        let (file, open) = (
            self.file
                .get_or_insert_with(|| RecoveryFile::new(folder.join(name()), None))
                .clone(),
            open.clone(),
        );
        self.written = Some((open.scenario().clone(), Instant::now()));
        self.job = Some(jobs.start(async move { file.write(&open) }));
    }
}

fn keep_copy(
    open: Single<(&OpenScenario, &mut RecoveryCopy)>,
    folder: Res<UserFolder>,
    jobs: Res<Jobs>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (open, mut copy) = open.into_inner();
    let Some(folder) = folder.join(FOLDER).filter(|_| open.is_edited()) else {
        return copy.delete();
    };
    if let Some(written) = copy.job.as_mut().and_then(Job::take_result) {
        let had_failed = std::mem::replace(&mut copy.has_failed, written.is_err());
        copy.job = None;
        if let (Err(error), false) = (written, had_failed) {
            commands.trigger(Notice(text!("recovery-failed", cause = error.prose())));
        }
    }
    match copy.wait_before(open.scenario()) {
        Some(Duration::ZERO) => copy.start_writing(open, &folder, &jobs),
        Some(wait) => awake.wake_within(wait),
        None => {}
    }
}

fn announce_risk(
    open: Option<Single<(&OpenScenario, &RecoveryCopy)>>,
    mut was_at_risk: Local<bool>,
    mut commands: Commands,
) {
    let is_at_risk = open.is_some_and(|open| {
        let (open, copy) = *open;
        open.is_edited() && !copy.holds(open.scenario())
    });
    if std::mem::replace(&mut *was_at_risk, is_at_risk) != is_at_risk {
        commands.trigger(WouldLoseWork(is_at_risk));
    }
}

/// Only a scenario that is closed on purpose gives up its copy.
#[derive(Event)]
pub(super) struct DeleteCopy;

fn delete_copy(_: On<DeleteCopy>, mut copy: Single<&mut RecoveryCopy>) {
    copy.delete();
}

/// A copy that an earlier start of the game left behind.
#[derive(Clone)]
pub(in crate::game) struct Recovered {
    pub(in crate::game) scenario: OpenScenario,
    pub(in crate::game) file: RecoveryFile,
}

/// After a restore: further edits go into the same recovery file, and saving removes it.
#[derive(Event, Clone)]
pub(in crate::game) struct AdoptCopy(pub(in crate::game) Recovered);

fn adopt_copy(adopt: On<AdoptCopy>, open: Single<(&OpenScenario, &mut RecoveryCopy)>) {
    let (open, mut copy) = open.into_inner();
    if open.scenario() == adopt.0.scenario.scenario() {
        copy.delete();
        copy.file = Some(adopt.0.file.clone());
    }
}

/// The copies that no running game holds. One that cannot be read is left alone.
pub(in crate::game) fn find_recovered(folder: &UserFolder) -> Vec<Recovered> {
    let recover = |path: PathBuf| {
        let lock = Lock::try_take(&path)?;
        let bytes = storage::read(&path).ok()?;
        let edited = Document::parse(&bytes, Some(&path), None)
            .ok()?
            .into_case(None)
            .ok()?;
        let header = bytes
            .split(|&byte| byte == b'\n')
            .next()?
            .strip_prefix(HEADER.as_bytes())
            .unwrap_or_default();
        let original: Original = serde_json::from_slice(header).unwrap_or_default();
        Some(Recovered {
            scenario: original.with_edit(edited),
            file: RecoveryFile::new(path, Some(lock)),
        })
    };
    let paths = folder
        .join(FOLDER)
        .map(|folder| storage::list(&folder))
        .unwrap_or_default();
    paths
        .into_iter()
        .filter(|path| file::has_toml_name(path))
        .filter_map(recover)
        .collect()
}
