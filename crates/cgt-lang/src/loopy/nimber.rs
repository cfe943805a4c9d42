//! Generalised Sprague-Grundy values.

use cgt_core::syntax::Binary;
use cgt_core::{Dyadic, Nimber};
use cgt_loopy::LoopyNimber;

use super::LoopyTerm;
use super::term::Piece;
use crate::argument::Argument;
use crate::error::Fault;
use crate::object::Object;
use crate::special::{Handled, Operator, Special};

/// A value that is not finite.
pub(crate) struct Infinite(pub(crate) LoopyNimber);

/// A finite value is an integer, as for short games.
fn object(value: LoopyNimber) -> Object {
    let finite = value.as_nimber().map(|nimber| Dyadic::from(nimber.heap()).into());
    finite.unwrap_or_else(|| Object::special(Infinite(value)))
}

/// The sum of the values of the summands. No graph of the whole sum is built.
pub(super) fn value_of(term: &LoopyTerm) -> Result<LoopyNimber, Fault> {
    let partizan = || Fault::new("only an impartial game has a nim value");
    term.summands.iter().try_fold(Nimber::new(0).into(), |sum, (_, piece)| {
        let value = match piece {
            Piece::Short(term) => term.value().as_nimber().ok_or_else(partizan)?.into(),
            _ => {
                let graph = LoopyTerm::from(piece.clone()).graph()?;
                graph.grundy_values().map_err(|_| partizan())?.swap_remove(graph.start())
            }
        };
        Ok(&sum + &value)
    })
}

pub(super) fn of_term(term: &LoopyTerm) -> Result<Object, Fault> {
    value_of(term).map(object)
}

/// An infinite value, a nimber, or with `takes_heaps` an integer that stands for one.
fn operand(argument: &Argument, takes_heaps: bool) -> Result<LoopyNimber, Fault> {
    if let Some(Infinite(value)) = argument.object.downcast() {
        return Ok(value.clone());
    }
    Ok(match argument.game()?.as_nimber() {
        Some(nimber) => nimber,
        None if takes_heaps => Nimber::new(argument.count("a heap")?),
        None => return Err(argument.fault("add a nimber with `+`, or an integer with `⊕`")),
    }
    .into())
}

impl Special for Infinite {
    fn kind(&self) -> &'static str {
        "an infinite nim value"
    }

    fn printed(&self) -> String {
        self.0.to_string()
    }

    fn operate(&self, operator: Operator, operands: &[Argument]) -> Handled {
        let takes_heaps = match operator {
            Operator::Add => false,
            Operator::Binary(Binary::NimSum) => true,
            _ => return None,
        };
        let [a, b] = [0, 1].map(|index| operand(&operands[index], takes_heaps));
        Some(a.and_then(|a| Ok(object(&a + &b?))))
    }

    fn method(&self, name: &str, arguments: &[Argument]) -> Handled {
        match name {
            "OutcomeClass" => Some(Ok(self.0.outcome().into())),
            "NimSum" if arguments.len() == 2 => {
                self.operate(Operator::Binary(Binary::NimSum), arguments)
            }
            _ => None,
        }
    }
}
