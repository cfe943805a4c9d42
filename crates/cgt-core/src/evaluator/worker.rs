//! One thread's state, and the steps that valuing and searching share.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Shared;
use super::crew::{self, Claims};
use super::recent::Recent;
use super::table::{Entry, Question};
use crate::game::Calculator;
use crate::ruleset::path::Path;
use crate::{ByPlayer, Game, Player, Short, limits};

/// Parts up to this size are few, so they are valued outright and never searched.
const SMALL: u32 = 4;
/// Positions expanded between two reports to the limits.
const BATCH: u64 = 64;
/// A position that holds this many bytes may take a millisecond to split or to judge, and have a
/// thousand moves. So each such step counts as several polls.
const BULKY_BYTES: usize = 128;
const BULKY_POLLS: u32 = 32;

/// Moves, each with its merit.
pub(super) type Moves<P> = SmallVec<[(i32, P); 24]>;

pub(super) struct Worker<'a, R: Short> {
    pub(super) shared: &'a Shared<R>,
    pub(super) calculator: Calculator,
    /// Set when other threads work on the same position.
    pub(super) claims: Option<&'a Claims>,
    /// Positions expanded for the current call.
    pub(super) effort: u64,
    positions: u64,
    table_hits: u64,
    recent: Recent<R::Position>,
    pub(super) path: Path<(R::Position, Option<Question>)>,
}

impl<'a, R: Short> Worker<'a, R> {
    pub(super) fn new(shared: &'a Shared<R>, claims: Option<&'a Claims>) -> Self {
        Worker {
            shared,
            calculator: Calculator::new(),
            claims,
            effort: 0,
            positions: 0,
            table_hits: 0,
            recent: Recent::new(),
            path: Path::new(),
        }
    }

    #[inline]
    pub(super) fn rules(&self) -> &'a R {
        &self.shared.rules
    }

    /// Whether `part` is worth searching before it is valued.
    #[inline]
    pub(super) fn is_large(&self, part: &R::Position) -> bool {
        self.rules().size(part).is_some_and(|size| size > SMALL)
    }

    /// Whether `part` is one of the few that turn up everywhere.
    #[inline]
    pub(super) fn is_small(&self, part: &R::Position) -> bool {
        self.rules().size(part).is_some_and(|size| size <= SMALL)
    }

    #[inline]
    pub(super) fn count_hit(&mut self) {
        self.table_hits += 1;
    }

    /// Counts a position whose moves are about to be gone through.
    #[inline]
    pub(super) fn count_expansion(&mut self) {
        self.positions += 1;
        self.effort += 1;
        if self.positions == BATCH {
            self.report();
        }
        if self.effort.is_multiple_of(BATCH) && self.claims.is_none() {
            crew::leave_if_help_is_free();
        }
    }

    fn report(&mut self) {
        limits::count_positions(self.positions, self.table_hits);
        (self.positions, self.table_hits) = (0, 0);
    }

    /// The rules, for a step on `position` that may be long.
    #[inline]
    pub(super) fn rules_for(&self, position: &R::Position) -> &'a R {
        if R::heap_bytes(position) >= BULKY_BYTES {
            limits::poll_for(BULKY_POLLS);
        }
        self.rules()
    }

    /// Sorts `moves` so that the most promising for `player` come first.
    pub(super) fn order(&self, moves: &mut Moves<R::Position>, player: Player) {
        for (merit, position) in moves.iter_mut() {
            *merit = self.rules_for(position).merit(position, player);
        }
        moves.sort_by_key(|&(merit, _)| Reverse(merit));
    }

    /// The value of a normalised part, if a preloaded source has it.
    #[inline]
    pub(super) fn preloaded(&mut self, part: &R::Position) -> Option<Game> {
        if self.shared.sources.is_empty() { None } else { self.ask_sources(part) }
    }

    #[inline(never)]
    fn ask_sources(&mut self, part: &R::Position) -> Option<Game> {
        let value = self.shared.sources.iter().find_map(|(_, ask)| ask(self.rules(), part))?;
        self.count_hit();
        self.shared.table.put(part, Entry::Value(value));
        Some(value)
    }

    /// The ruleset's cut of `part`, if it has one.
    pub(super) fn cut(&mut self, part: &R::Position) -> Option<(Game, R::Position)> {
        self.rules().value_cut(part, |piece| self.recent_value(piece))
    }

    /// What the ruleset's bounds say of `part`.
    pub(super) fn bound(&mut self, part: &R::Position) -> Entry<R::Position> {
        Entry::between(ByPlayer::from_fn(|player| {
            self.rules().value_bound(part, player, |piece| self.recent_value(piece))
        }))
    }

    /// The value of a position that is likely to be asked for again and again.
    #[inline]
    pub(super) fn recent_value(&mut self, position: &R::Position) -> Game {
        self.recent.get(position).unwrap_or_else(|| self.renew_recent(position))
    }

    #[inline(never)]
    fn renew_recent(&mut self, position: &R::Position) -> Game {
        let mut value = Game::ZERO;
        self.rules_for(position).split(position, |part| {
            let part = self.tabled_value(part);
            value = self.calculator.add(value, part);
        });
        self.recent.put(position, value);
        value
    }
}

impl<R: Short> Drop for Worker<'_, R> {
    fn drop(&mut self) {
        self.report();
    }
}
