//! Files that every later release can open.
//!
//! A [`StoredFile`] is an envelope around a body: it names its format, the format's version and the
//! ruleset, and ends with a checksum. A [`FileError`] says why one is refused.
//!
//! The items that are hidden here serve the crates that define the formats.

mod envelope;
mod error;
mod fields;
mod output_file;
mod values;

pub use envelope::StoredFile;
pub use error::FileError;
#[doc(hidden)]
pub use {
    envelope::Format,
    fields::{Reader, Writer},
    output_file::OutputFile,
    values::{ValueGraph, ValueGraphWriter},
};
