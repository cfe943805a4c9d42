//! The `*[...]` notation of impartial misère values.

mod print;
mod read;

use crate::MisereValue;

/// What a name inside `*[...]` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// A number, which is the size of a Nim heap.
    Size(u64),
    /// A game.
    Value(MisereValue),
}

/// Whether these digits, alone in `*[...]`, are options that run together and not one number. The
/// heaps that are the options of a canonical form print in falling order, and if there are no
/// other options, none is 0 or 1.
fn are_options(digits: &str) -> bool {
    digits.len() > 1 && digits.bytes().chain([b'1']).is_sorted_by(|a, b| a > b)
}
