//! A ruleset as a sweep sees it. This is all that is compiled once for each ruleset.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use cgt_core::ruleset::{Boards, Describe, Orientation, Polyomino, PositionError};
use cgt_core::{AnyPosition, Evaluator, Game, Short};

/// A ruleset and its evaluator, behind one type. Clones share the evaluator's table.
#[derive(Clone)]
pub struct Sweepable {
    pub(super) any: Arc<dyn AnyRules>,
    pub(super) boards: Option<Arc<dyn BoardRules>>,
}

impl Sweepable {
    /// A ruleset whose positions come from a stream, or from its [regions](Describe::regions).
    pub fn new<R: Short + Describe>(evaluator: &Evaluator<R>) -> Sweepable {
        Sweepable { any: Arc::new(evaluator.clone()), boards: None }
    }

    /// A ruleset whose boards can be swept too.
    pub fn with_boards<R: Short + Describe + Boards>(evaluator: &Evaluator<R>) -> Sweepable {
        Sweepable { boards: Some(Arc::new(evaluator.clone())), ..Sweepable::new(evaluator) }
    }

    /// The ruleset's [name](Describe::name).
    pub fn name(&self) -> String {
        self.any.name()
    }
}

impl fmt::Debug for Sweepable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sweepable").field(&self.name()).finish()
    }
}

/// The positions of a symmetric class, by their indices. The first is the least, and the others
/// are oriented against it.
pub(super) type Members<'a> = &'a [(u64, Orientation)];
/// Takes a class, and a way to find the value of its first member.
pub(super) type VisitClass<'a> = &'a mut dyn FnMut(Members<'_>, &mut dyn FnMut() -> Game);

/// A quick way from the text of each of many positions to its value.
pub(super) type Valuer<'a> = Box<dyn FnMut(&str) -> Option<Game> + 'a>;

pub(super) trait AnyRules: Send + Sync {
    fn name(&self) -> String;
    fn parse(&self, text: &str) -> Result<AnyPosition, PositionError>;
    fn of_size(&self, size: &[u64]) -> Result<AnyPosition, PositionError>;
    fn has_regions(&self) -> bool;
    /// Gives each position on `shape`, with the encoding of its normal form and its orientation
    /// against that.
    fn on_shape(&self, shape: Polyomino, visit: &mut dyn FnMut(AnyPosition, Vec<u8>, Orientation));
}

pub(super) trait BoardRules: Send + Sync {
    fn count(&self, rows: usize, columns: usize) -> Option<u64>;
    fn board(&self, rows: usize, columns: usize, index: u64) -> Option<AnyPosition>;
    fn text(&self, rows: usize, columns: usize, index: u64) -> Option<String>;
    fn classes(&self, size: (usize, usize), ranges: &[Range<u64>], visit: VisitClass<'_>);
    fn valuer(&self) -> Valuer<'_>;
}

impl<R: Short + Describe> AnyRules for Evaluator<R> {
    fn name(&self) -> String {
        self.ruleset().name()
    }

    fn parse(&self, text: &str) -> Result<AnyPosition, PositionError> {
        Ok(AnyPosition::new(self, self.ruleset().parse(text)?))
    }

    fn of_size(&self, size: &[u64]) -> Result<AnyPosition, PositionError> {
        Ok(AnyPosition::new(self, self.ruleset().of_size(size)?))
    }

    fn has_regions(&self) -> bool {
        self.ruleset().regions().is_some()
    }

    fn on_shape(&self, shape: Polyomino, visit: &mut dyn FnMut(AnyPosition, Vec<u8>, Orientation)) {
        let rules = self.ruleset();
        let Some(regions) = rules.regions() else { return };
        regions.positions(shape, &mut |position| {
            let ((normal, orientation), mut key) = (rules.normalize(position.clone()), Vec::new());
            rules.encode(&normal, &mut key);
            visit(AnyPosition::new(self, position), key, orientation);
        });
    }
}

impl<R: Short + Describe + Boards> BoardRules for Evaluator<R> {
    fn count(&self, rows: usize, columns: usize) -> Option<u64> {
        self.ruleset().board_count(rows, columns)
    }

    fn board(&self, rows: usize, columns: usize, index: u64) -> Option<AnyPosition> {
        Some(AnyPosition::new(self, self.ruleset().board(rows, columns, index)?))
    }

    fn text(&self, rows: usize, columns: usize, index: u64) -> Option<String> {
        Some(self.ruleset().print(&self.ruleset().board(rows, columns, index)?))
    }

    fn classes(
        &self,
        (rows, columns): (usize, usize),
        ranges: &[Range<u64>],
        visit: VisitClass<'_>,
    ) {
        let mut value = self.valuer();
        for indices in ranges {
            self.ruleset().board_classes(rows, columns, indices.clone(), |position, members| {
                visit(members, &mut || value(&position));
            });
        }
    }

    fn valuer(&self) -> Valuer<'_> {
        let mut value = Evaluator::valuer(self);
        Box::new(move |text| Some(value(&self.ruleset().parse(text).ok()?)))
    }
}
