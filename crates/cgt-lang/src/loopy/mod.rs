//! Games in which play may never end.

mod analysis;
mod methods;
mod nimber;
mod operators;
pub(crate) mod pictures;
mod rules;
mod stored;
mod term;

use cgt_core::Player;
use cgt_loopy::{Loopy, LoopyError, LoopyOutcome};

pub(crate) use analysis::analyze;
pub use analysis::{LoopyFinding, LoopyMove};
pub(crate) use methods::written_thermograph;
pub(crate) use nimber::Infinite;
pub(crate) use operators::{braces, sides};
pub(crate) use rules::LoopyRules;
pub(crate) use term::LoopyTerm;

use crate::error::Fault;
use crate::object::Object;

impl From<LoopyError> for Fault {
    fn from(error: LoopyError) -> Fault {
        Fault::new(error)
    }
}

impl From<LoopyOutcome> for Object {
    fn from(outcome: LoopyOutcome) -> Object {
        let drawn = || {
            let word = ["D", "NHat", "PHat", "NCheck", "PCheck"];
            let word = word.into_iter().find(|word| **word == outcome.to_string());
            Object::Word(word.expect("these are the classes with a draw"))
        };
        outcome.decided().map_or_else(drawn, Object::Outcome)
    }
}

/// What to tell the user about a value that is printed with a graph in place of a stopper.
pub(crate) fn remark(value: Loopy) -> Option<String> {
    let sides = match Player::BOTH.map(|favoured| value.side(favoured).is_ok()) {
        [true, true] => return None,
        [false, true] => "the onside, so it is",
        [true, false] => "the offside, so it is",
        [false, false] => "either side, so each is",
    };
    Some(format!("no stopper was found for {sides} given as a graph"))
}
