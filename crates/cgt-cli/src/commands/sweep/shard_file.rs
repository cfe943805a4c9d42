//! The result of a shard: JSON lines of its matches, and a last line that holds its record.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use cgt_core::Dyadic;
use cgt_core::stored::FileError;
use cgt_lang::sweep::{Shard, Summary};
use serde_json::{Value, json};

use super::checkpoint::{RESULTS, STATE};
use super::listing::Row;
use super::record::{Digest, FORMAT, Record};

const ROW: &[u8] = br#"{"position":"#;
const LAST: &[u8] = br#"{"shard":"#;

pub(super) fn last_line(record: &Record, summary: &Summary) -> String {
    let shard = record.shard.map(|shard| shard.to_string());
    format!("{}\n", json!({"shard": shard, "record": hex::encode(record.seal(summary).as_bytes())}))
}

/// A whole shard, whose checksums are right.
pub(super) struct ShardFile {
    pub(super) shard: Shard,
    pub(super) record: Record,
    /// The file that starts with its lines.
    lines: PathBuf,
}

impl ShardFile {
    /// Reads a shard's file, or its checkpoint.
    pub(super) fn open(path: &Path) -> Result<(ShardFile, Summary), String> {
        let read = || -> Result<_, FileError> {
            if !path.is_dir() {
                return Ok((path.to_owned(), read_file(path)?));
            }
            let (record, summary) = Record::read(&FORMAT.load(path.join(STATE))?)?;
            let lines = path.join(RESULTS);
            let listed = Digest::of_bytes(File::open(&lines)?.take(record.listed.length))?;
            Ok((lines, (record, summary, listed)))
        };
        let (lines, (record, summary, listed)) = read().map_err(|error| error.to_string())?;
        match record.shard {
            None => Err("it is of a whole sweep, not a shard".into()),
            Some(shard) if !summary.is_finished() => Err(format!("shard {shard} has not finished")),
            Some(_) if listed != record.listed => {
                Err("its lines are damaged, or some are missing".into())
            }
            Some(shard) => Ok((ShardFile { shard, record, lines }, summary)),
        }
    }

    pub(super) fn matches(&self) -> impl Iterator<Item = io::Result<Match>> {
        let file = Reopened { path: &self.lines, offset: 0 }.take(self.record.listed.length);
        BufReader::with_capacity(1 << 15, file).lines().map(|line| {
            Match::parse(&line?).ok_or_else(|| io::Error::other("a line is not a listed position"))
        })
    }
}

/// The record of a shard's file, and the digest of the lines before it.
fn read_file(path: &Path) -> Result<(Record, Summary, Digest), FileError> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("a shard is read twice, so it must be a regular file").into());
    }
    let (mut file, mut listed) = (BufReader::new(File::open(path)?), Digest::default());
    let mut line = Vec::new();
    loop {
        // A file of another kind may have no line end at all.
        line.clear();
        file.by_ref().take(LAST.len() as u64).read_to_end(&mut line)?;
        if line != LAST && !ROW.starts_with(&line) {
            return Err(io::Error::other(
                "it is not the output of `cgt sweep --shard`, or was altered",
            )
            .into());
        } else if file.read_until(b'\n', &mut line)? == 0 || !line.ends_with(b"\n") {
            return Err(io::Error::other("it is cut short, or was not written with --shard").into());
        } else if line.starts_with(LAST) {
            break;
        }
        listed.add(&line, line.len() as u64);
    }
    if !file.fill_buf()?.is_empty() {
        return Err(FileError::damaged(
            "it goes on after its record; give each shard its own file",
        ));
    }
    let last: Option<Value> = serde_json::from_slice(&line).ok();
    let bytes = last.and_then(|last| hex::decode(last["record"].as_str()?).ok());
    let bytes = bytes.ok_or_else(|| FileError::damaged("its last line holds no record"))?;
    let (record, summary) = Record::read(&FORMAT.read(&bytes[..])?)?;
    Ok((record, summary, listed))
}

/// A file that is open only during each read, since there may be more shards than a process can hold
/// open.
struct Reopened<'a> {
    path: &'a Path,
    offset: u64,
}

impl Read for Reopened<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = File::open(self.path)?;
        file.seek(io::SeekFrom::Start(self.offset))?;
        file.read(buffer).inspect(|&length| self.offset += length as u64)
    }
}

/// A line of a shard.
pub(super) struct Match {
    position: String,
    value: String,
    temperature: Dyadic,
    pub(super) class: u64,
}

impl Match {
    fn parse(line: &str) -> Option<Match> {
        let line: Value = serde_json::from_str(line).ok()?;
        Some(Match {
            position: line["position"].as_str()?.into(),
            value: line["value"].as_str()?.into(),
            temperature: line["temperature"].as_str()?.parse().ok()?,
            class: line["class"].as_u64()?,
        })
    }

    pub(super) fn row(&self) -> Row<'_> {
        let Match { position, value, temperature, class } = self;
        Row { position, value, temperature, class: *class }
    }
}
