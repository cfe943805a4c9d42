//! Statements that run over several lines.

use std::collections::VecDeque;
use std::io;

use cgt_core::{Limits, syntax};

use crate::lines::Line;

/// A longer text is not parsed to see whether it is finished. Its indentation alone decides.
const LONGEST_CHECKED: usize = 64 << 10;
/// The most lines that are joined to a statement on trial.
const MOST_ON_TRIAL: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Finished,
    /// A bracket is open, or the text ends in a word or in `:=`.
    Open,
    /// It ends in an operator, which is as likely a slip.
    Dangling,
    Faulty,
}

fn state(text: &str) -> State {
    match Limits::new().run(|| syntax::parse(text)) {
        Ok(Ok(_)) => State::Finished,
        Ok(Err(error)) if error.is_incomplete() => {
            let text = text.trim_end();
            let is_open = !error.span().is_empty()
                || text.ends_with(char::is_alphanumeric)
                || text.ends_with(":=");
            if is_open { State::Open } else { State::Dangling }
        }
        _ => State::Faulty,
    }
}

fn first_word(line: &str) -> &str {
    line.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// Whether `line` is plainly no statement of its own, when the one before it is unfinished.
fn goes_on(line: &str) -> bool {
    line.starts_with([' ', '\t', ')', ']', '}']) && !line.trim().is_empty()
        || ["then", "elseif", "else", "end", "for", "where"].contains(&first_word(line))
}

/// Whether `line` adds to the finished statement `text`, as the `+ 1` does that is indented under it.
fn adds_to(text: &str, line: &str) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    // An `if` is whole without its `end`.
    text.contains("else") && first_word(line) == "end" && !line.contains(":=")
        || indent(line) > indent(text)
            && !line.trim().is_empty()
            && text.len() + line.len() <= LONGEST_CHECKED
            && state(&format!("{text}\n{line}")) != State::Faulty
}

/// The lines of a script, with those of each statement joined.
///
/// An unfinished statement takes the indented lines after it. It takes others only if that finishes
/// it, so a slip costs no line but its own. A finished one takes indented lines too, unless it is
/// a plain expression of one line.
pub(crate) struct Statements<I> {
    lines: I,
    returned: VecDeque<Line>,
}

impl<I: Iterator<Item = io::Result<Line>>> Statements<I> {
    pub(crate) fn new(lines: I) -> Self {
        Statements { lines, returned: VecDeque::new() }
    }

    fn line(&mut self) -> io::Result<Option<Line>> {
        self.returned.pop_front().map(Ok).or_else(|| self.lines.next()).transpose()
    }

    /// The next line, if it is `wanted`.
    fn line_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> io::Result<Option<Line>> {
        let Some(line) = self.line()? else { return Ok(None) };
        if !line.is_cut && wanted(&line.text) {
            return Ok(Some(line));
        }
        self.returned.push_front(line);
        Ok(None)
    }

    fn statement(&mut self) -> io::Result<Option<Line>> {
        let Some(mut whole) = self.line()? else { return Ok(None) };
        if whole.text.len() > LONGEST_CHECKED {
            return Ok(Some(whole));
        }
        let (mut now, mut certain, mut on_trial) =
            (state(&whole.text), whole.text.len(), Vec::new());
        loop {
            let (text, length) = (&whole.text, whole.text.len());
            let may_try = on_trial.len() < MOST_ON_TRIAL && length <= LONGEST_CHECKED;
            let next = match now {
                _ if length > 2 * syntax::MAX_STATEMENT_BYTES => None,
                State::Finished if text.contains('\n') || text.contains(":=") => {
                    self.line_if(|line| adds_to(text, line))?
                }
                State::Finished => None,
                State::Open => {
                    self.line_if(|line| may_try || on_trial.is_empty() && goes_on(line))?
                }
                State::Faulty if !text.contains('\n') || !on_trial.is_empty() => None,
                State::Dangling | State::Faulty => self.line_if(goes_on)?,
            };
            let Some(next) = next else { break };
            whole.text.extend(["\n", &next.text]);
            if on_trial.is_empty() && (goes_on(&next.text) || next.text.trim().is_empty()) {
                certain = whole.text.len();
            } else {
                on_trial.push(next);
            }
            if whole.text.len() <= LONGEST_CHECKED {
                now = state(&whole.text);
            }
        }
        if now != State::Finished {
            whole.text.truncate(certain);
            on_trial.into_iter().rev().for_each(|line| self.returned.push_front(line));
        }
        Ok(Some(whole))
    }
}

impl<I: Iterator<Item = io::Result<Line>>> Iterator for Statements<I> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.statement().transpose()
    }
}
