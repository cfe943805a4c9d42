//! Dealing the steps of a sweep out to several runs.

use std::fmt;
use std::ops::Range;

use cgt_core::sets::SplitMix64;

/// The most steps that are dealt together.
const LONGEST_STRIPE: u64 = 1 << 10;
/// Stripes are shortened until each shard gets about this many.
const STRIPES_EACH: u64 = 1 << 12;

/// One of several equal shares of a sweep. It prints as `2/8`.
///
/// The cost of a position depends on every digit of its index, so neither ranges nor residues would
/// be equal in work. Steps are cut into short stripes, and each round of stripes is dealt from a
/// shard that is chosen at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u32,
    count: u32,
}

impl Shard {
    /// The only share of a sweep that is not divided.
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };

    /// The share with this number, if that is from 1 to `count`.
    pub fn new(number: u32, count: u32) -> Option<Shard> {
        (1..=count).contains(&number).then_some(Shard { number, count })
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.number
    }

    /// How many shares there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// Its own among `steps`, in order, of a sweep that has `total` if that is known. Stored shards
    /// and checkpoints depend on this.
    pub(super) fn share(self, steps: Range<u64>, total: Option<u64>) -> Vec<Range<u64>> {
        let count = u64::from(self.count);
        if count == 1 || steps.is_empty() {
            return vec![steps];
        }
        let stripe = (total.unwrap_or(0) / count / STRIPES_EACH).clamp(1, LONGEST_STRIPE);
        let rounds = steps.start / (stripe * count)..=(steps.end - 1) / (stripe * count);
        let own = rounds.map(|round| {
            let place = (SplitMix64::new(round).draw() % count + u64::from(self.number)) % count;
            let start = (round * count).saturating_add(place).saturating_mul(stripe);
            start.max(steps.start)..start.saturating_add(stripe).min(steps.end)
        });
        own.filter(|range| !range.is_empty()).collect()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}
