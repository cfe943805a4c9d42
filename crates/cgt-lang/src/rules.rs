//! A ruleset with its evaluator, behind one type.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use cgt_core::ruleset::{Boards, Describe, Help, ImpartialVersion, PositionError};
use cgt_core::stored::FileError;
use cgt_core::{AnyPosition, Evaluator, Short};
use cgt_search::sweep::Sweepable;
use cgt_search::{Catalogue, CatalogueError};

type Sweeper<R> = fn(&Evaluator<R>) -> Sweepable;

/// A ruleset, and its impartial version. Clones share their tables.
#[derive(Clone)]
pub(crate) struct Rules {
    own: Arc<dyn Erased>,
    impartial: Arc<dyn Erased>,
}

/// What the language asks of a ruleset.
pub(crate) trait Erased: Send + Sync {
    fn ruleset(&self) -> &dyn Any;
    fn name(&self) -> String;
    fn help(&self) -> Help;
    fn example(&self) -> String;
    fn parse(&self, text: &str) -> Result<AnyPosition, PositionError>;
    fn of_size(&self, size: &[u64]) -> Result<AnyPosition, PositionError>;
    fn sweepable(&self) -> Sweepable;
    fn catalogue(&self, squares: usize) -> Result<Catalogue, CatalogueError>;
    fn preload(&self, catalogue: &Catalogue) -> Result<(), FileError>;
}

struct Typed<R: Short> {
    rules: R,
    /// Made at first use, so that a long list of rulesets costs nothing at start-up.
    evaluator: OnceLock<Evaluator<R>>,
    sweeper: Sweeper<R>,
}

impl Rules {
    /// A ruleset that has no boards.
    pub(crate) fn new<R: Short + Describe + Clone>(rules: R) -> Rules {
        Rules {
            own: erased(rules.clone(), Sweepable::new),
            impartial: erased(ImpartialVersion::new(rules), Sweepable::new),
        }
    }

    pub(crate) fn with_boards<R: Short + Describe + Boards + Clone>(rules: R) -> Rules {
        Rules {
            own: erased(rules.clone(), Sweepable::with_boards),
            impartial: erased(ImpartialVersion::new(rules), Sweepable::with_boards),
        }
    }

    /// A ruleset that is its own impartial version.
    pub(crate) fn of_impartial<R: Short + Describe + Boards + Clone>(rules: R) -> Rules {
        let own = erased(rules, Sweepable::with_boards);
        Rules { impartial: own.clone(), own }
    }

    /// These rules, with `impartial` as their impartial version.
    pub(crate) fn with_impartial(self, impartial: &Rules) -> Rules {
        Rules { impartial: impartial.own.clone(), ..self }
    }

    /// The ruleset, if it has this type.
    pub(crate) fn downcast<R: Any>(&self) -> Option<&R> {
        self.own.ruleset().downcast_ref()
    }

    pub(crate) fn impartial(&self) -> Rules {
        Rules { own: self.impartial.clone(), impartial: self.impartial.clone() }
    }
}

impl std::ops::Deref for Rules {
    type Target = dyn Erased;

    fn deref(&self) -> &Self::Target {
        &*self.own
    }
}

fn erased<R: Short + Describe + Clone>(rules: R, sweeper: Sweeper<R>) -> Arc<dyn Erased> {
    Arc::new(Typed { rules, evaluator: OnceLock::new(), sweeper })
}

impl<R: Short + Clone> Typed<R> {
    fn evaluator(&self) -> &Evaluator<R> {
        self.evaluator.get_or_init(|| Evaluator::new(self.rules.clone()))
    }
}

impl<R: Short + Describe + Clone> Erased for Typed<R> {
    fn ruleset(&self) -> &dyn Any {
        &self.rules
    }

    fn name(&self) -> String {
        self.rules.name()
    }

    fn help(&self) -> Help {
        self.rules.help()
    }

    fn example(&self) -> String {
        let text = self.help().example;
        self.rules.parse(&text).map_or(text, |position| self.rules.expression(&position))
    }

    fn parse(&self, text: &str) -> Result<AnyPosition, PositionError> {
        Ok(AnyPosition::new(self.evaluator(), self.rules.parse(text)?))
    }

    fn of_size(&self, size: &[u64]) -> Result<AnyPosition, PositionError> {
        Ok(AnyPosition::new(self.evaluator(), self.rules.of_size(size)?))
    }

    fn catalogue(&self, squares: usize) -> Result<Catalogue, CatalogueError> {
        Catalogue::build(self.evaluator(), squares)
    }

    fn preload(&self, catalogue: &Catalogue) -> Result<(), FileError> {
        catalogue.preload(self.evaluator())
    }

    fn sweepable(&self) -> Sweepable {
        (self.sweeper)(self.evaluator())
    }
}
