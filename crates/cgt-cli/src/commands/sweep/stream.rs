//! The lines of a stream of positions, and which of them lie behind.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use cgt_core::limits;

use super::record::Digest;
use crate::lines::Lines;
use crate::status::Stop;

/// In code units.
const LONGEST_LINE: usize = 1 << 22;
/// More than stdin's own buffer, which therefore stays empty.
const CHUNK: usize = 1 << 16;

/// A source that is read on another thread, and only on demand, so that waiting for it heeds the
/// limits and no byte is taken that a fresh process would miss.
struct Patient {
    requests: Sender<()>,
    replies: Receiver<io::Result<Vec<u8>>>,
    chunk: io::Cursor<Vec<u8>>,
    has_ended: bool,
}

impl Patient {
    fn new(mut source: Box<dyn Read + Send>, first: Vec<u8>) -> io::Result<Patient> {
        let ((requests, asked), (reply, replies)) = (mpsc::channel(), mpsc::channel());
        std::thread::Builder::new().spawn(move || {
            asked.iter().try_for_each(|()| {
                let mut chunk = vec![0; CHUNK];
                let length = source.read(&mut chunk);
                reply.send(length.map(|length| chunk[..length].to_vec()))
            })
        })?;
        Ok(Patient { requests, replies, chunk: io::Cursor::new(first), has_ended: false })
    }
}

impl BufRead for Patient {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if !self.has_ended && self.chunk.fill_buf()?.is_empty() {
            self.requests.send(()).map_err(io::Error::other)?;
            self.chunk = io::Cursor::new(loop {
                match self.replies.recv_timeout(Duration::from_millis(50)) {
                    Err(RecvTimeoutError::Timeout) => limits::check(),
                    reply => break reply.map_err(io::Error::other)??,
                }
            });
            self.has_ended = self.chunk.get_ref().is_empty();
        }
        self.chunk.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.chunk.consume(amount);
    }
}

impl Read for Patient {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.chunk.read(buffer)
    }
}

/// What a process has taken from a stream, and not dealt with.
#[derive(Default)]
pub(super) struct Unread {
    pub(super) lines: VecDeque<String>,
    /// What follows them.
    pub(super) bytes: Vec<u8>,
}

pub(super) struct Stream {
    name: String,
    lines: Lines<Patient>,
    /// The lines after those that lie behind. The sweep has been given the first `given`.
    ahead: VecDeque<String>,
    given: usize,
    pub(super) behind: Digest,
    /// Whether a fresh process would get it from its start again.
    is_file: bool,
    /// Whether a pipe ended inside a line, as it does when its writer is killed.
    pub(super) may_be_cut: bool,
}

impl Stream {
    /// The file at `path` or stdin. If an earlier process left something `unread`, it goes on there,
    /// with these lines behind it.
    pub(super) fn open(
        path: Option<&Path>,
        unread: Option<(Unread, Digest)>,
    ) -> Result<Stream, Stop> {
        let name = path.map_or("stdin".into(), |path| path.display().to_string());
        let unreadable = |error| Stop::reading(&name, &error);
        let source: Box<dyn Read + Send> = match path {
            Some(path) => Box::new(File::open(path).map_err(unreadable)?),
            None => Box::new(io::stdin()),
        };
        let is_file = path.is_some_and(Path::is_file);
        let (unread, behind) = unread.filter(|_| !is_file).unwrap_or_default();
        let source = Patient::new(source, unread.bytes).map_err(unreadable)?;
        let lines = Lines::new(source, LONGEST_LINE);
        Ok(Stream {
            name,
            lines,
            ahead: unread.lines,
            given: 0,
            behind,
            is_file,
            may_be_cut: false,
        })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn next_line(&mut self) -> Result<Option<String>, Stop> {
        if self.given == self.ahead.len() {
            // Memory does not grow during a wait, so after this its limit cannot cut a line in two.
            limits::check();
            let line =
                self.lines.next().transpose().map_err(|it| Stop::reading(&self.name, &it))?;
            let Some(line) = line else { return Ok(None) };
            if line.is_cut {
                let (name, number) = (&self.name, self.behind.length + self.given as u64 + 1);
                return Err(Stop::Failed(format!(
                    "line {number} of {name} passes the limit of {LONGEST_LINE} characters"
                )));
            }
            self.may_be_cut = !self.is_file && self.lines.reader().has_ended;
            self.ahead.push_back(line.text);
        }
        self.given += 1;
        Ok(Some(self.ahead[self.given - 1].clone()))
    }

    /// Whether the next line is not yet at hand.
    pub(super) fn may_wait(&self) -> bool {
        let Patient { chunk, has_ended, .. } = self.lines.reader();
        // The first bytes may be the rest of the last line's end.
        let mut rest = chunk.get_ref().iter().skip(chunk.position() as usize + 2);
        let is_read = self.given < self.ahead.len() || rest.any(|byte| b"\r\n".contains(byte));
        !(is_read || self.is_file || *has_ended)
    }

    /// Puts the first `lines` behind. They have all been given.
    pub(super) fn pass(&mut self, lines: u64) {
        let count = lines.saturating_sub(self.behind.length) as usize;
        self.ahead.drain(..count).for_each(|line| self.behind.add_line(&line));
        self.given -= count;
    }

    /// Reads on until so many `lines` lie behind, or to the end.
    pub(super) fn skip_to(&mut self, lines: u64) -> Result<(), Stop> {
        self.given = 0;
        while self.behind.length < lines && self.next_line()?.is_some() {
            self.pass(self.behind.length + 1);
        }
        Ok(())
    }

    /// What a fresh process needs in order to go on with it.
    pub(super) fn unread(self) -> Result<Unread, Stop> {
        if self.is_file {
            return Ok(Unread::default());
        }
        let source = self.lines.into_inner().map_err(|error| Stop::reading(&self.name, &error))?;
        let (start, chunk) = (source.chunk.position() as usize, source.chunk.into_inner());
        Ok(Unread { lines: self.ahead, bytes: chunk[start..].to_vec() })
    }
}
