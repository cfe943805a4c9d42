//! Seeded samples of a day.

use std::collections::HashSet;
use std::fmt;

use foldhash::fast::FixedState;

use super::SplitMix64;
use super::{SetError, days};
use crate::{Game, limits};

/// A way to draw values born on one day. No recipe is uniform, so a figure from a sample means
/// little without its recipe. It prints as a description from which another program can repeat the
/// sample.
///
/// ```
/// use cgt_core::sets::Recipe;
///
/// let recipe = Recipe::new(4).max_options(3).seed(7);
/// let sample = recipe.sample(100)?;
/// assert!(sample.iter().all(|value| value.birthday() == 4.into()));
/// assert!(recipe.to_string().contains("seed 7"));
/// # Ok::<(), cgt_core::sets::SetError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Recipe {
    day: u32,
    max_options: u32,
    seed: u64,
}

impl Recipe {
    /// The most options that can be drawn for one side.
    pub const MAX_OPTIONS: u32 = 64;
    /// The most values in one sample.
    pub const MAX_SAMPLE: usize = 1 << 22;
    /// How many draws in a row may give nothing new.
    pub(super) const PATIENCE: u32 = 100_000;

    /// The recipe for `day`, from 1 to 4, with up to 2 options a side and the seed 1.
    pub fn new(day: u32) -> Recipe {
        Recipe { day, max_options: 2, seed: 1 }
    }

    /// Draws from 1 to `count` options for each side.
    pub fn max_options(self, count: u32) -> Recipe {
        Recipe { max_options: count, ..self }
    }

    /// Starts the generator from `seed`.
    pub fn seed(self, seed: u64) -> Recipe {
        Recipe { seed, ..self }
    }

    /// The first `count` different values that are drawn and have the day as their birthday.
    ///
    /// Past [`Recipe::MAX_SAMPLE`] it ends with [`LimitError::Size`](crate::LimitError::Size).
    pub fn sample(&self, count: usize) -> Result<Vec<Game>, SetError> {
        let pool = days::options_for(self.day)?;
        if pool.is_empty() || !(1..=Self::MAX_OPTIONS).contains(&self.max_options) {
            return Err(SetError::BadRecipe);
        }
        if count > Self::MAX_SAMPLE {
            limits::too_large("the values in a sample", Self::MAX_SAMPLE as u64);
        }
        let (mut random, mut seen) =
            (SplitMix64::new(self.seed), HashSet::<_, FixedState>::default());
        let mut draw = || {
            limits::poll();
            Game::from_fn(|_| {
                let options = 1 + random.below(self.max_options as usize);
                Vec::from_iter((0..options).map(|_| pool[random.below(pool.len())]))
            })
        };
        let next = |found| {
            let mut draws = (0..Self::PATIENCE).map(|_| draw());
            let new =
                draws.find(|&value| seen.insert(value) && value.birthday() == self.day.into());
            new.ok_or(SetError::SampleExhausted { found })
        };
        (0..count).map(next).collect()
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Recipe { day, max_options, seed } = self;
        write!(
            f,
            "SplitMix64 from seed {seed}. For Left and then Right, draw 1 + (next mod \
             {max_options}) options, each pool[next mod size], where the pool is day {} in the byte \
             order of its fully braced forms. Keep each new value whose birthday is {day}.",
            day.saturating_sub(1)
        )
    }
}
