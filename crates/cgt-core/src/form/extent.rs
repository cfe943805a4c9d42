//! How much of a leaf an operation spells out, and the refusal of too much.
//!
//! A leaf is unfolded in layers: its ups, its nimber, its fraction, and then an integer. Only the
//! outer layer is measured, since a closed form may take over at the next.

use super::Form;
use crate::limits;

impl Form {
    /// The most ups, binary places or units of an integer that an operation goes through one by
    /// one, where it has no closed form. Past this it ends at once with
    /// [`LimitError::Size`](crate::LimitError::Size). Nimbers, pairs of such values and the values
    /// of products have tighter limits, which `docs/formats.md` lists.
    pub const MAX_UNFOLDED_LENGTH: u64 = 100_000;
}

const MAX_MOVES: u64 = 1 << 22;
/// Reducing a node compares its options in pairs, so a value costs the cube of a nimber's size.
const MAX_VALUED_WIDTH: u64 = 128;

/// The outer layer of a leaf. A stored tree counts as one node.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// The nodes in the layer.
    length: u64,
    /// The most moves of one player from one of them.
    width: u64,
}

impl Extent {
    pub(super) fn of(form: Form) -> Extent {
        let Some(leaf) = form.as_number_up_star() else {
            return Extent { length: 1, width: 1 };
        };
        let (number, heap) = (leaf.number(), leaf.nimber().heap());
        let (length, width) = match (leaf.ups(), heap) {
            (0, 0) if number.is_integer() => {
                (number.to_i64().map_or(u64::MAX, i64::unsigned_abs), 1)
            }
            (0, 0) => (number.exponent().into(), 1),
            (0, _) => (heap, heap),
            (ups, _) => (ups.unsigned_abs(), 1),
        };
        Extent { length, width }
    }

    fn moves(self) -> u64 {
        self.length.saturating_mul(self.width)
    }

    /// Before a walk over every move.
    pub(super) fn check(self) {
        check(self.length, self.moves());
    }

    /// Before a value is computed for each node.
    pub(super) fn check_for_values(self) {
        if self.width > MAX_VALUED_WIDTH {
            limits::too_large("a nimber that is played out move by move", MAX_VALUED_WIDTH);
        }
    }

    /// Before a value is computed for each pair of nodes, of which there may be `most`.
    pub(super) fn check_pairs(self, other: Extent, most: u64) {
        if self.length.saturating_mul(other.length) > most {
            limits::too_large("the pairs of positions in two numbers, nimbers or ups", most);
        }
    }

    /// Before a walk over pairs of nodes, in which a move is made in one of the two.
    pub(super) fn check_either(self, other: Extent) {
        let pairs = self.length.saturating_mul(other.length);
        check(self.length.max(other.length), pairs.saturating_mul(self.width.max(other.width)));
    }

    /// Before a walk over pairs of nodes, in which a move is made in one or in both.
    pub(super) fn check_either_or_both(self, other: Extent) {
        check(self.length.max(other.length), self.moves().saturating_mul(other.moves()));
    }

    /// Before a walk over pairs of nodes, in which each move is made in both. It ends with the
    /// shorter.
    pub(super) fn check_both(self, other: Extent) {
        let (length, widths) =
            (self.length.min(other.length), self.width.saturating_mul(other.width));
        check(length, widths.saturating_mul(widths.max(length)));
    }
}

fn check(length: u64, moves: u64) {
    if length > Form::MAX_UNFOLDED_LENGTH {
        let what = "the length of a number, a nimber or ups that is played out move by move";
        limits::too_large(what, Form::MAX_UNFOLDED_LENGTH);
    }
    if moves > MAX_MOVES {
        limits::too_large("the moves in numbers, nimbers or ups that are played out", MAX_MOVES);
    }
}
