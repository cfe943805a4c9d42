//! Why a file is refused.

use std::io;

/// Why a stored file cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system could not read it.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not start as a stored file does.
    #[error("the file is not a {expected} written by cgt")]
    #[non_exhaustive]
    Foreign {
        /// The format that was asked for.
        expected: &'static str,
    },
    /// It ends early.
    #[error("the file is truncated: it ends after {length} bytes")]
    #[non_exhaustive]
    Truncated {
        /// The bytes that it has.
        length: u64,
    },
    /// It was altered, or breaks the rules of its format.
    #[error("the file is damaged: {reason}")]
    #[non_exhaustive]
    Damaged {
        /// What is wrong.
        reason: &'static str,
    },
    /// It is whole, but of another format.
    #[error("the file is a {found}, not a {expected}")]
    #[non_exhaustive]
    OtherFormat {
        /// The format that it names.
        found: String,
        /// The format that was asked for.
        expected: &'static str,
    },
    /// A later release wrote it.
    #[error(
        "the file needs a newer release: its format has version {found}, and this release reads \
         up to version {newest}"
    )]
    #[non_exhaustive]
    Newer {
        /// The version that it names.
        found: u64,
        /// The last version that this release knows.
        newest: u64,
    },
    /// It was made under another ruleset, or under other parameters.
    #[error("the file was made under the rules {found}, not {expected}")]
    #[non_exhaustive]
    OtherRules {
        /// The ruleset that it names.
        found: String,
        /// The ruleset that was asked for.
        expected: String,
    },
}

impl FileError {
    /// The error for a body that breaks the rules of its format.
    #[doc(hidden)]
    pub fn damaged(reason: &'static str) -> FileError {
        FileError::Damaged { reason }
    }
}
