//! The ways in which a value is a sum.
//!
//! All rests on two facts. Sums cancel: `G + X = H + X` only if `G = H`. And if `G = H + X` with
//! `G` canonical, each option of `G` equals some `H' + X` or `H + X'`.

use std::sync::{Arc, LazyLock};

use cgt_core::{Memo, limits};

use super::MisereValue;

impl MisereValue {
    /// The one game X for which `part + X` is this game, if there is any.
    pub fn without(self, part: MisereValue) -> Option<MisereValue> {
        static RESTS: LazyLock<Memo<(MisereValue, MisereValue), Option<MisereValue>>> =
            LazyLock::new(Memo::new);
        let (whole, even_part) = (self.even(), part.even());
        let rest = match even_part {
            MisereValue::ZERO => whole,
            _ if even_part == whole => MisereValue::ZERO,
            _ if whole.is_plainly_indivisible() => return None,
            _ => RESTS.get_or_insert_with((whole, even_part), || {
                limits::descend(|| whole.find_rest(even_part))
            })?,
        };
        Some(rest.plus_ones(self.parity() + part.parity()))
    }

    /// An option 0 or `*1` is some `H' + X`, so that X has an inverse.
    fn is_plainly_indivisible(self) -> bool {
        self.as_heap().is_some() || (0..2).any(|unit| self.has_option(MisereValue(unit)))
    }

    /// Either some `G'` is `H' + X`, or else the options of X are all `G' - H` and all `G - H'`.
    fn find_rest(self, part: MisereValue) -> Option<MisereValue> {
        let fits = |rest: &MisereValue| {
            rest.grundy() == self.grundy() ^ part.grundy() && part + *rest == self
        };
        let mut shared = self.moves().flat_map(|option| {
            let grundy = option.grundy() ^ self.grundy() ^ part.grundy();
            part.moves_to(grundy).filter_map(move |smaller| option.without(smaller))
        });
        shared.find(fits).or_else(|| {
            let in_whole = self.moves().map(|option| option.without(part));
            let options = in_whole.chain(part.moves().map(|smaller| self.without(smaller)));
            options.collect::<Option<Vec<_>>>().map(MisereValue::new).filter(fits)
        })
    }

    /// The even parts of this even game, with 0 and itself, in no set order.
    fn all_parts(self) -> Arc<[MisereValue]> {
        static PARTS: LazyLock<Memo<MisereValue, Arc<[MisereValue]>>> = LazyLock::new(|| {
            Memo::with_heap_bytes(|_, parts: &Arc<[MisereValue]>| size_of_val(&**parts))
        });
        PARTS.get_or_insert_with(self, || {
            let mut parts = vec![MisereValue::ZERO, self];
            // Of any two terms, one is also a part of this option.
            if !self.is_plainly_indivisible()
                && let Some(option) = self.moves().min_by_key(|option| option.birthday())
            {
                for &part in limits::descend(|| option.even().all_parts()).iter() {
                    parts.extend(self.without(part).iter().flat_map(|rest| [part, rest.even()]));
                }
            }
            parts.sort_unstable_by_key(|part| part.0);
            parts.dedup();
            parts.into()
        })
    }

    fn proper_parts(self) -> Vec<MisereValue> {
        let mut parts = self.even().all_parts().to_vec();
        parts.retain(|&part| part != MisereValue::ZERO && part != self.even());
        parts.sort_by(MisereValue::structural_cmp);
        parts
    }

    /// The even games that are a term of some sum that equals this game, other than 0 and the game
    /// itself up to `*1`. They come in pairs that add up to the game, up to `*1`, the simpler first.
    pub fn parts(self) -> Vec<MisereValue> {
        let pair = |part: MisereValue| {
            let rest = self.without(part).expect("a part leaves a rest").even();
            let order = part.structural_cmp(&rest);
            [order.is_le().then_some(part), order.is_lt().then_some(rest)]
        };
        self.proper_parts().into_iter().flat_map(pair).flatten().collect()
    }

    /// Whether the game is neither 0 nor `*1`, and has no [parts](MisereValue::parts).
    pub fn is_prime(self) -> bool {
        self.even().all_parts().len() == 2
    }

    /// Each way to write the game as a sum of even primes, after a `*1` if it is odd. There can be
    /// several.
    pub fn partitions(self) -> Vec<Vec<MisereValue>> {
        fn extend(
            rest: MisereValue,
            primes: &[MisereValue],
            chosen: &mut Vec<MisereValue>,
            found: &mut Vec<Vec<MisereValue>>,
        ) {
            if rest.even() == MisereValue::ZERO {
                let unit = (rest == MisereValue::ONE).then_some(rest);
                found.push(unit.into_iter().chain(chosen.iter().copied()).collect());
            }
            for (at, &prime) in primes.iter().enumerate() {
                if let Some(smaller) = rest.without(prime) {
                    chosen.push(prime);
                    limits::descend(|| extend(smaller, &primes[at..], chosen, found));
                    chosen.pop();
                }
            }
        }
        let mut primes = self.proper_parts();
        primes.push(self.even());
        primes.retain(|part| part.is_prime());
        let mut found = Vec::new();
        extend(self, &primes, &mut Vec::new(), &mut found);
        found
    }

    /// Whether each option is a part of the game. Here 0 and `*1` are parts of every game.
    pub fn is_extraverted(self) -> bool {
        self.moves().all(|option| self.without(option).is_some())
    }

    /// Whether the game is a part of each of its options.
    pub fn is_introverted(self) -> bool {
        self.moves().all(|option| option.without(self).is_some())
    }
}
