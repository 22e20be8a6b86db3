//! While programs run, a signal must end them before it ends us.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, Ordering},
};

use signal_hook::{consts, flag};

use super::INTERRUPTED;

/// While this is set, a signal ends us at once.
static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let is_idle = Arc::new(AtomicBool::new(true));
    #[cfg(unix)]
    let others = [consts::SIGHUP];
    #[cfg(windows)]
    let others = [consts::SIGBREAK];
    for signal in consts::TERM_SIGNALS.iter().copied().chain(others) {
        // Where a signal cannot be caught, it keeps its usual effect.
        _ = flag::register_conditional_shutdown(signal, 130, Arc::clone(&is_idle));
        _ = flag::register(signal, Arc::clone(&INTERRUPTED));
    }
    is_idle
});

/// Until it is dropped, a signal only sets [`INTERRUPTED`].
pub(crate) struct CaughtSignals(());

impl CaughtSignals {
    pub(crate) fn begin() -> Self {
        INTERRUPTED.store(false, Ordering::SeqCst);
        IS_IDLE.store(false, Ordering::Relaxed);
        Self(())
    }
}

impl Drop for CaughtSignals {
    fn drop(&mut self) {
        IS_IDLE.store(true, Ordering::Relaxed);
    }
}
