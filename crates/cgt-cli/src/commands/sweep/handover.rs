//! Going on in a fresh process, whose store of values is empty.
//!
//! The state goes through a checkpoint. Beside it, one more file holds what only the very next process
//! may use, and a variable of the environment names the folder.

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use cgt_core::stored::{FileError, Format};

use super::record::texts;
use super::stream::Unread;
use crate::status::Stop;

const VARIABLE: &str = "CGT_SWEEP_HANDOVER";
const FILE: &str = "handover";
/// It lasts for a moment, between two runs of one program.
const FORMAT: Format = Format::new("handover of a sweep", 1);

pub(super) struct Handover {
    /// The checkpoint.
    pub(super) folder: PathBuf,
    /// The time that the processes before have taken.
    pub(super) elapsed: Duration,
    pub(super) unread: Unread,
}

impl Handover {
    /// What the process before has left, if there was one.
    pub(super) fn take() -> Result<Option<Handover>, Stop> {
        let Some(folder) = env::var_os(VARIABLE).map(PathBuf::from) else { return Ok(None) };
        let path = folder.join(FILE);
        let read = || -> Result<Handover, FileError> {
            let file = FORMAT.load(&path)?;
            let fields = &mut file.body();
            let elapsed = Duration::from_millis(fields.number()?);
            let lines = texts(fields)?.into();
            let unread = Unread { lines, bytes: fields.bytes()?.into() };
            fs::remove_file(&path)?;
            Ok(Handover { folder, elapsed, unread })
        };
        read().map(Some).map_err(|error| Stop::reading(path.display(), &error))
    }

    /// Becomes a fresh process with the same arguments, unless `is_interrupted` at the last moment.
    /// It returns only if that fails.
    pub(super) fn give(self, is_interrupted: impl Fn() -> bool) -> Stop {
        let path = self.folder.join(FILE);
        let file = FORMAT.seal("", |fields| {
            fields.number(self.elapsed.as_millis().try_into().unwrap_or(u64::MAX));
            fields.number(self.unread.lines.len() as u64);
            self.unread.lines.iter().for_each(|line| fields.bytes(line.as_bytes()));
            fields.bytes(&self.unread.bytes);
        });
        let stop = match fs::write(&path, file.as_bytes()) {
            Err(error) => Stop::writing(path.display(), &error),
            Ok(()) if is_interrupted() => Stop::Interrupted,
            Ok(()) => {
                let Err(error) = replace_process(&self.folder);
                Stop::Failed(format!("cannot go on in a fresh process: {error}"))
            }
        };
        let _ = fs::remove_file(path);
        stop
    }
}

fn replace_process(folder: &Path) -> io::Result<std::convert::Infallible> {
    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1)).env(VARIABLE, folder);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command));
    // Elsewhere a process cannot be replaced, so this one waits, and its idle memory is paged out.
    #[cfg(not(unix))]
    std::process::exit(command.status()?.code().unwrap_or(1));
}
