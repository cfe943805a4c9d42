//! Questions that have no answer.

use crate::Universe;

/// Why a misère question has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MisereError {
    /// The players have different moves somewhere in the game.
    #[error("this game is not impartial: somewhere in it the players have different moves")]
    NotImpartial,
    /// A canonical form modulo dicots was asked of another game.
    #[error("this game is not a dicot: somewhere in it one player can move and the other cannot")]
    NotADicot,
    /// The universe has comparison alone.
    #[error("modulo {0} there is comparison, but no canonical form is computed")]
    NoCanonicalForms(Universe),
    /// Too many games are born by that day.
    #[error("too many games are born by day {day}: the last day that can be listed is {last}")]
    #[non_exhaustive]
    TooManyValues {
        /// The day that was asked for.
        day: u32,
        /// The last day that can be listed.
        last: u32,
    },
}
