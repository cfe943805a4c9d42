//! A packed board as a list of its rows or of its columns.

use super::bands::WIDEST;
use super::packed::{ROW, SIDE, STRIDE, rows};
use crate::grid::bitboard::Axis;
use crate::grid::word::Word;

/// The empty lines before the first.
pub(super) const FIRST: usize = WIDEST;
/// Room for the lines, and for empty ones on each side.
pub(super) const PLACES: usize = FIRST + SIDE + WIDEST;

/// The rows of a board or its columns, from index [`FIRST`] to `end`.
#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    pub(super) lines: [u32; PLACES],
    pub(super) end: usize,
}

impl Lines {
    /// The lines that a domino along `axis` crosses.
    #[inline(always)]
    pub(super) fn of(bits: u128, axis: Axis) -> Lines {
        let (mut lines, rows) = ([0; PLACES], rows(bits));
        if axis == Axis::Vertical {
            lines[FIRST..FIRST + SIDE].copy_from_slice(&rows);
            return Lines { lines, end: FIRST + (bits.last() / STRIDE + 1).min(SIDE) };
        }
        // Each row is spread out to one bit in each of five fields of two words.
        let (mut halves, mut used) = ([0, 0], 1);
        for (index, row) in rows.iter().enumerate() {
            halves[0] |= SPREAD[*row as usize & 31] << index;
            halves[1] |= SPREAD[*row as usize >> 5 & 31] << index;
            used |= row;
        }
        for index in 0..SIDE {
            lines[FIRST + index] = (halves[index / 5] >> (index % 5 * SIDE)) as u32 & ROW;
        }
        Lines { lines, end: FIRST + (used.ilog2() as usize + 1).min(SIDE) }
    }
}

static SPREAD: [u64; 32] = {
    let (mut table, mut bits) = ([0; 32], 1);
    while bits < 32 {
        table[bits] = table[bits / 2] << SIDE | bits as u64 & 1;
        bits += 1;
    }
    table
};
