//! The two kinds of field that every body is made of.

use super::FileError;

/// A list of fields that is being written.
#[derive(Clone, Debug, Default)]
pub struct Writer(pub(super) Vec<u8>);

impl Writer {
    /// An empty list.
    pub fn new() -> Writer {
        Writer::default()
    }

    /// Adds a number, in unsigned LEB128.
    #[inline]
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    /// Adds a string of bytes: its length as a number, and then the bytes.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.0.extend_from_slice(bytes);
    }

    /// The fields so far.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Removes every field.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// Reads the fields of a [`Writer`] back. It allocates nothing, whatever the bytes claim.
#[derive(Clone, Debug)]
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// A reader at the start of `bytes`.
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Reader<'a> {
        Reader(bytes)
    }

    /// The next field, as a number.
    #[inline]
    pub fn number(&mut self) -> Result<u64, FileError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.take(1)?[0];
            let digit = u64::from(byte & 0x7f);
            if digit << shift >> shift != digit {
                break;
            }
            number |= digit << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(FileError::damaged("a number has more than 64 bits"))
    }

    /// The next field, as a string of bytes.
    #[inline]
    pub fn bytes(&mut self) -> Result<&'a [u8], FileError> {
        let length = self.number()?;
        self.take(length)
    }

    /// The next field, as text.
    pub fn text(&mut self) -> Result<&'a str, FileError> {
        str::from_utf8(self.bytes()?).map_err(|_| FileError::damaged("a text is not UTF-8"))
    }

    /// The bytes that have not been read.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.0
    }

    /// Whether everything has been read.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    fn take(&mut self, length: u64) -> Result<&'a [u8], FileError> {
        let split = usize::try_from(length).ok().and_then(|at| self.0.split_at_checked(at));
        let (taken, rest) = split.ok_or_else(|| FileError::damaged("a field runs past its end"))?;
        self.0 = rest;
        Ok(taken)
    }
}
