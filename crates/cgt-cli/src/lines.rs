//! The lines of a text file, however an editor saved it.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

/// One line, without its end.
pub(crate) struct Line {
    /// Counted from 1.
    pub(crate) number: usize,
    /// The text, with U+FFFD for bytes that encode no character.
    pub(crate) text: String,
    /// Whether the line was too long, so that the text is only its start.
    pub(crate) is_cut: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, in lines ended by LF, CRLF or CR.
///
/// It never waits for input past the end of a line, so another program can converse with it.
pub(crate) struct Lines<R> {
    reader: R,
    encoding: Option<Encoding>,
    /// A longer line is cut after this many code units.
    longest: usize,
    number: usize,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(reader: R, longest: usize) -> Self {
        Lines { reader, encoding: None, longest, number: 0, after_return: false }
    }

    pub(crate) fn reader(&self) -> &R {
        &self.reader
    }

    /// The reader, at the start of the next line. After a CR it waits for what follows.
    pub(crate) fn into_inner(mut self) -> io::Result<R> {
        if self.after_return {
            let feed: &[u8] = match self.encoding()? {
                Encoding::Utf8 => b"\n",
                Encoding::Utf16(join) if join([b'\n', 0]) == u16::from(b'\n') => b"\n\0",
                Encoding::Utf16(_) => b"\0\n",
            };
            if self.reader.fill_buf()?.starts_with(feed) {
                self.reader.consume(feed.len());
            }
        }
        Ok(self.reader)
    }

    fn encoding(&mut self) -> io::Result<Encoding> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        // With no mark, UTF-16 shows by the zero byte of a first character that is ASCII.
        let encoding = match self.reader.fill_buf()? {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        Ok(*self.encoding.insert(encoding))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        Read::bytes(&mut self.reader).next().transpose()
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        Ok(Some(match encoding {
            Encoding::Utf8 => first.into(),
            Encoding::Utf16(join) => self.byte()?.map_or(0xfffd, |second| join([first, second])),
        }))
    }

    fn line(&mut self) -> io::Result<Option<Line>> {
        const FEED: u16 = b'\n' as u16;
        const RETURN: u16 = b'\r' as u16;
        let encoding = self.encoding()?;
        let (mut units, mut is_cut) = (Vec::new(), false);
        loop {
            let unit = self.unit(encoding)?;
            let after_return = std::mem::replace(&mut self.after_return, unit == Some(RETURN));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(FEED) if after_return => {}
                None | Some(FEED | RETURN) => break,
                Some(unit) if units.len() < self.longest => units.push(unit),
                Some(_) => is_cut = true,
            }
        }
        let mut text = match encoding {
            Encoding::Utf8 => {
                let bytes: Vec<u8> = units.into_iter().map(|unit| unit as u8).collect();
                String::from_utf8_lossy(&bytes).into_owned()
            }
            Encoding::Utf16(_) => String::from_utf16_lossy(&units),
        };
        // Files that were joined have marks on later lines too.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        self.number += 1;
        Ok(Some(Line { number: self.number, text, is_cut }))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}

/// `source` as plain UTF-8, if it starts with a byte-order mark, and else as it is.
pub(crate) fn as_utf8(mut source: Box<dyn Read>) -> io::Result<Box<dyn Read>> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let has_mark = matches!(*start, [0xef, 0xbb] | [0xff, 0xfe] | [0xfe, 0xff]);
    let source = io::Cursor::new(start).chain(source);
    Ok(match has_mark {
        true => Box::new(Recoded(Lines::new(BufReader::new(source), LONGEST_RECODED), [].into())),
        false => Box::new(source),
    })
}

/// In code units.
const LONGEST_RECODED: usize = 64 << 20;

/// Lines, and the bytes of the latest that have not been read.
struct Recoded<R>(Lines<R>, VecDeque<u8>);

impl<R: BufRead> Read for Recoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_empty()
            && let Some(Line { number, text, is_cut }) = self.0.line()?
        {
            if is_cut {
                return Err(io::Error::other(format!("line {number} is too long")));
            }
            self.1 = (text + "\n").into_bytes().into();
        }
        self.1.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::Lines;

    #[test]
    fn a_line_that_is_cut_says_so() {
        let lines = Lines::new(&b"1234\n1   + 1\n2"[..], 4).map(Result::unwrap);
        let lines: Vec<_> = lines.map(|line| (line.number, line.text, line.is_cut)).collect();
        assert_eq!(
            lines,
            [(1, "1234".into(), false), (2, "1   ".into(), true), (3, "2".into(), false)]
        );
    }
}
