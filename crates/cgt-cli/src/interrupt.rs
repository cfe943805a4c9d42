//! What Ctrl-C does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use cgt_core::limits::Cancel;

use crate::status::Status;

/// During guarded work Ctrl-C raises a flag, so that the work can end tidily. At any other time,
/// or when the flag is already up, it ends the process, unless a prompt is open.
#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<State>);

#[derive(Default)]
struct State {
    flag: Cancel,
    guarded: AtomicBool,
    at_prompt: AtomicBool,
}

/// Marks guarded work until it is dropped.
pub(crate) struct Guard {
    interrupt: Interrupt,
    was_guarded: bool,
}

impl Interrupt {
    pub(crate) fn install() -> Interrupt {
        let interrupt = Interrupt::default();
        let state = interrupt.0.clone();
        // With no handler Ctrl-C still ends the process, in the system's way.
        let _ = ctrlc::set_handler(move || {
            let can_wait = state.guarded.load(SeqCst) && !state.flag.is_cancelled();
            if !can_wait && !state.at_prompt.load(SeqCst) {
                std::process::exit(Status::Interrupted as i32);
            }
            state.flag.cancel();
        });
        interrupt
    }

    /// From now on SIGTERM raises the flag, however often it comes.
    pub(crate) fn heed_termination(&self) {
        // With no handler it still ends the process, in the system's way.
        #[cfg(unix)]
        let _ = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM]).map(
            |mut signals| {
                let flag = self.0.flag.clone();
                std::thread::spawn(move || signals.forever().for_each(|_| flag.cancel()))
            },
        );
    }

    pub(crate) fn flag(&self) -> &Cancel {
        &self.0.flag
    }

    pub(crate) fn guard(&self) -> Guard {
        Guard { interrupt: self.clone(), was_guarded: self.0.guarded.swap(true, SeqCst) }
    }

    /// From now on Ctrl-C never ends the process, which would lose the user's variables.
    pub(crate) fn open_prompt(&self) {
        self.0.at_prompt.store(true, SeqCst);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.interrupt.0.guarded.store(self.was_guarded, SeqCst);
    }
}
