//! Sets of values: those born by a day, their lattice, samples, closures and companies.
//!
//! Every list comes in an order that is the same in each run and on any number of threads.
//!
//! ```
//! use cgt_core::{Game, sets};
//!
//! let day_2 = sets::born_by(2)?;
//! assert_eq!(day_2.len(), 22);
//! assert_eq!(sets::Lattice::of_day(2)?.join(Game::ZERO, Game::STAR)?.to_string(), "1/2");
//! assert_eq!(sets::tell_apart(Game::UP, Game::from(1), &[Game::ZERO]), None);
//! # Ok::<(), sets::SetError>(())
//! ```

mod closure;
mod company;
mod days;
mod error;
mod lattice;
mod random;
mod sample;

pub use closure::{Under, closure, is_closed};
pub use company::{classes_within, gift_horses, tell_apart};
pub use days::{born_by, dicots_born_by};
pub use error::SetError;
pub use lattice::Lattice;
#[doc(hidden)]
pub use random::SplitMix64;
pub use sample::Recipe;
