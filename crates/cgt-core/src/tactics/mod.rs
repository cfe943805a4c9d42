//! What the solver of `cgt-search` asks of a ruleset. It is no part of the stable interface.
//!
//! The solver is compiled once, so it sees a position only as a [`Piece`]. Any ruleset gets by with
//! its [`Ruleset`](crate::Ruleset) methods. One that can spell its positions in 128 bits may also
//! give [`Packed`] rules, which are several times as quick.

mod names;
mod plain;

use std::any::Any;
use std::sync::Arc;

use crate::ruleset::Orientation;
use crate::{AnyPosition, Evaluator, Game, Limits, Player, Short, limits};

/// The merit of a move that gains one move.
pub const MOVE: i32 = 256;

/// A position. Two [parts](Part) of one ruleset with the same code, both packed or both not, are
/// the same position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(8))]
pub struct Piece {
    /// The packed position, or a number that no other position has had.
    pub code: u128,
    /// Its place on the [`Shelf`], if it is not packed.
    pub slot: Option<u32>,
}

impl Piece {
    /// The piece that is all in its code.
    #[inline]
    pub fn packed(code: u128) -> Piece {
        Piece { code, slot: None }
    }

    /// Puts `position` on the shelf.
    pub fn shelved(position: Box<dyn Any>, shelf: &mut Shelf) -> Piece {
        let Ok(slot) = u32::try_from(shelf.len()) else {
            limits::too_large("the moves on one line of a search", u32::MAX.into())
        };
        shelf.push(position);
        Piece { code: 0, slot: Some(slot) }
    }
}

/// The positions of the current line of play that are not packed. The solver takes them off as it
/// backs out.
pub type Shelf = Vec<Box<dyn Any>>;

/// The result of a move.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    /// The position, not yet split.
    pub piece: Piece,
    /// A guess at what the move gains, in units of [`MOVE`].
    pub merit: i32,
}

impl Child {
    /// A packed position.
    #[inline]
    pub fn packed(code: u128, merit: i32) -> Child {
        Child { piece: Piece::packed(code), merit }
    }
}

/// How a position stands to the normalised one that takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// They are equal.
    Plus,
    /// Each is the other's negative.
    Minus,
    /// Both hold.
    Either,
}

impl Sign {
    /// The sign of one symmetry after another.
    #[inline]
    #[must_use]
    pub fn then(self, other: Sign) -> Sign {
        match (self, other) {
            (Sign::Either, _) | (_, Sign::Either) => Sign::Either,
            _ if self == other => Sign::Plus,
            _ => Sign::Minus,
        }
    }

    /// Who takes the role of `player` in the normalised position.
    #[inline]
    pub fn player(self, player: Player) -> Player {
        if self == Sign::Minus { !player } else { player }
    }
}

impl From<Orientation> for Sign {
    #[inline]
    fn from(orientation: Orientation) -> Sign {
        match orientation {
            Orientation::Same => Sign::Plus,
            Orientation::Swapped => Sign::Minus,
        }
    }
}

/// An independent part of a position, normalised.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// The normalised position.
    pub piece: Piece,
    /// How the part stands to it.
    pub sign: Sign,
    /// About the logarithm to base 2 of the positions that a search of it visits.
    pub size: u16,
    /// Whether it is packed, and better [valued](Packed::value) than searched.
    pub is_small: bool,
}

/// A position taken apart. It equals the sum of all three lists.
#[derive(Debug, Default)]
pub struct Parts {
    /// Parts that are ready.
    pub parts: Vec<Part>,
    /// Parts whose values are known.
    pub values: Vec<Game>,
    /// Packed positions that are still to be [split](Packed::split), each with its sign.
    pub packed: Vec<(u128, Sign)>,
}

/// Rules on packed positions, for one thread. They need keep only values under normal play.
pub trait Packed: Send {
    /// Adds the moves of `player`. One may be left out if another is at least as good.
    fn moves(&mut self, part: u128, player: Player, children: &mut Vec<Child>);

    /// Adds the parts of `position`. Any that is worth 0 may be left out.
    fn split(&mut self, position: u128, parts: &mut Vec<Part>);

    /// The value of a part, if it is small. Impartial rules have no small parts, as the solver
    /// finds a nimber quicker than the evaluator does.
    fn value(&mut self, part: u128) -> Option<Game> {
        let _ = part;
        None
    }

    /// A guess at how much harder the nimber of an impartial part is to find than its
    /// [`size`](Part::size) says. A unit of size counts as [`MOVE`].
    fn hardness(&mut self, part: u128) -> i32 {
        let _ = part;
        0
    }

    /// Its bounds on parts, if it has any.
    fn bounds(&mut self) -> Option<&mut dyn Bounds> {
        None
    }
}

/// Bounds on [`Packed`] parts. Each `least` is a mean value for `player`, in units of [`MOVE`].
pub trait Bounds {
    /// Adds values whose sum `player` likes no more than `part`, or says that it knows none whose
    /// mean reaches `least`.
    fn bound(&mut self, part: u128, player: Player, least: i32, values: &mut Vec<Game>) -> bool;

    /// Like [`Packed::moves`], with merits that come from values. A move is left out if it is sure
    /// to leave a mean below `least`.
    fn hopeful_moves(&mut self, part: u128, player: Player, least: i32, children: &mut Vec<Child>);
}

/// What [`Packed`] rules may ask of the engine.
pub struct Valuer<P> {
    /// The value of a position that is not packed.
    pub value: Box<dyn Fn(&P) -> Game + Send>,
    /// The mean of a value in units of [`MOVE`], rounded down.
    pub mean: fn(Game) -> i32,
}

/// Who wins when a player cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// The other player.
    Normal,
    /// That player. Only the shortcuts that keep the game tree are used, and nothing is packed.
    Misere,
}

/// A ruleset whose positions are on the shelf. Threads share it.
pub trait Shelved: Send + Sync {
    /// Whether both players always have the same moves.
    fn is_impartial(&self) -> bool;

    /// See [`Ruleset::nim_heaps`](crate::Ruleset::nim_heaps).
    fn nim_heaps(&self, position: &dyn Any) -> Option<Vec<u64>>;

    /// The ruleset's packed rules, if it has any.
    fn packed(&self, mean: fn(Game) -> i32) -> Option<Box<dyn Packed>>;

    /// Like [`Packed::moves`].
    fn moves(&self, part: u32, player: Player, shelf: &mut Shelf, children: &mut Vec<Child>);

    /// Like [`Packed::split`].
    fn split(&self, position: u32, shelf: &mut Shelf, parts: &mut Parts);

    /// See [`Ruleset::value_bound`](crate::Ruleset::value_bound).
    fn bound(&self, part: u32, player: Player, shelf: &Shelf) -> Option<Game>;

    /// Ends the computation with the error for a `part` that play has come back to.
    fn repeated(&self, part: u32, shelf: &Shelf) -> !;
}

/// The rules of `evaluator`, which may keep about `bytes` of positions.
pub fn shelved<R: Short>(
    evaluator: &Evaluator<R>,
    convention: Convention,
    bytes: u64,
) -> Arc<dyn Shelved> {
    Arc::new(plain::Plain::new(evaluator.clone(), convention, bytes))
}

/// Like [`shelved`], for the ruleset of `position`.
pub fn rules_of(position: &AnyPosition, convention: Convention, bytes: u64) -> Arc<dyn Shelved> {
    position.0.shelved(convention, bytes)
}

/// A number that two positions share if they share an evaluator, for as long as that lives.
pub fn ruleset_of(position: &AnyPosition) -> usize {
    position.0.evaluator_address()
}

/// The ruleset's own position, for the shelf.
pub fn inner(position: &AnyPosition) -> Box<dyn Any> {
    position.0.inner()
}

/// The 32 bits of `value`.
#[inline]
pub fn handle(value: Game) -> u32 {
    Game::to_word(Some(value))
}

/// The tightest memory limit on the calling thread.
pub fn memory_limit() -> u64 {
    limits::memory::limit()
}

/// Adds to the counts of [`Progress`](limits::Progress).
pub fn count_positions(positions: u64, table_hits: u64) {
    limits::count_positions(positions, table_hits);
}

/// Says that the work keeps its results outside the tables that the memory limit empties, so that
/// they may be emptied again.
pub fn allow_emptying() {
    limits::allow_emptying();
}

/// The result of `work`, unless it [polls](limits::poll) more than about so many times.
pub fn within_polls<T>(polls: u64, work: impl FnOnce() -> T) -> Option<T> {
    Limits::new().polls(polls).run(work).ok()
}

/// Whether the limits of the calling thread leave room for another thread just now.
pub fn has_free_thread() -> bool {
    limits::parallel::Team::could_recruit()
}

/// Runs `member` on every thread that the limits allow, and returns the first result.
pub fn race<T: Send + Sync>(member: impl Fn() -> T + Sync) -> T {
    limits::parallel::Team::race(member)
}
