//! The class of games, and what only games have.

use cgt_core::ByPlayer;
use cgt_lang::binding::{self, Data, Item, Sort};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::compute::compute;
use crate::convert::{self, Inputs, imported};
use crate::objects::{self, Object};
use crate::{errors, operations};

imported!(position_of, "cgt_engine._hosting", "position_of");

type Any<'py> = Bound<'py, PyAny>;

/// A game, short or loopy: a value, a position of a ruleset, or a sum of such.
///
/// `Game("{1|0}")` reads any expression that gives a game. `Game(3)` and `Game(Fraction(1, 2))`
/// are numbers, and `Game(left, right)` has those two lists of options.
///
/// Comparison and hashing go by value, and the order is partial. A game also keeps the form in
/// which it was made, and a position is not evaluated until its value is needed.
#[pyclass(frozen, extends = Object, module = "cgt_engine")]
pub(crate) struct Game;

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (value, right = None, /))]
    fn new(value: &Any<'_>, right: Option<&Any<'_>>) -> PyResult<PyClassInitializer<Game>> {
        let (py, mut inputs) = (value.py(), Inputs::default());
        let game = if let Some(right) = right {
            let (left, right) = (inputs.read_all(value)?, inputs.read_all(right)?);
            let braces = || binding::braces(ByPlayer::new(&left, &right)).map_err(errors::plain);
            compute(py, inputs.is_hosted, braces)?
        } else if let Ok(text) = value.cast::<PyString>() {
            operations::result_of(py, &text.to_cow()?, &[], Sort::Game, false)?
        } else {
            let refusal = || convert::mistyped("a string, an exact number or a game", value);
            let data = inputs.operand(value)?.ok_or_else(refusal)?;
            compute(py, inputs.is_hosted, || binding::game(&data).map_err(errors::plain))?
        };
        let Data::Item(item) = game else { return Err(convert::mistyped("a game", value)) };
        let is_hosted = inputs.is_hosted && item.has_position();
        Ok(Object::new(item, is_hosted).add_subclass(Game))
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let (py, game) = (slf.py(), slf.as_super().get());
        let text = game.compute(py, |item| Ok(item.shown()))?;
        Ok(match game.is_hosted {
            true => format!("<Game {text}>"),
            false => format!("Game({})", PyString::new(py, &text).repr()?),
        })
    }

    fn __bool__(slf: &Bound<'_, Self>) -> PyResult<bool> {
        slf.ne(0)
    }

    /// The `int` or the `Fraction` that the game equals, or `None`.
    fn as_number<'py>(slf: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        let number = slf.as_super().get().compute(slf.py(), |item| Ok(item.number()))?;
        convert::output(slf.py(), number.unwrap_or(Data::Nothing), false)
    }

    /// Whether the game is neither at least nor at most `other`.
    fn is_confused_with(slf: &Bound<'_, Self>, other: &Any<'_>) -> PyResult<bool> {
        Ok(!slf.le(other)? && !slf.ge(other)?)
    }

    /// Each move of the player in the form of the game: its name, and what it leaves.
    fn moves<'py>(slf: &Bound<'py, Self>, player: &Any<'py>) -> PyResult<Vec<(String, Any<'py>)>> {
        let (py, game, player) = (slf.py(), slf.as_super().get(), convert::player(player)?);
        let moves = game.compute(py, |item| item.moves(player))?.into_iter();
        moves.map(|(name, left)| Ok((name, objects::wrap(py, left, game.is_hosted)?))).collect()
    }

    /// The Python object that this position of a Python ruleset was made from.
    fn position<'py>(slf: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        position_of(slf.py())?.call1((Game::_expression(slf)?,))
    }

    fn _expression(slf: &Bound<'_, Self>) -> PyResult<Option<String>> {
        slf.as_super().get().compute(slf.py(), |item| Ok(item.position()))
    }

    fn _shows_form(slf: &Bound<'_, Self>) -> bool {
        slf.as_super().get().item.shows_form()
    }

    fn _has_position(slf: &Bound<'_, Self>) -> bool {
        slf.as_super().get().item.has_position()
    }
}

/// The winner, and any winning move with what it leaves.
#[pyfunction]
pub(crate) fn solve<'py>(
    game: &Bound<'py, Game>,
    first: &Any<'py>,
    is_misere: bool,
) -> PyResult<(Any<'py>, Option<(String, Any<'py>)>)> {
    let (py, game, first) = (game.py(), game.as_super().get(), convert::player(first)?);
    let solution = game.compute(py, |item| item.solve(first, is_misere))?;
    let wrap = |(name, left)| Ok::<_, PyErr>((name, objects::wrap(py, left, game.is_hosted)?));
    let winner = convert::player_object(py, solution.winner)?;
    Ok((winner.clone(), solution.opening.map(wrap).transpose()?))
}

/// The bytes of an object, and the expression of each position in it.
#[pyfunction]
pub(crate) fn store<'py>(
    object: &Bound<'py, Object>,
) -> PyResult<(Bound<'py, PyBytes>, Vec<String>)> {
    let (py, object) = (object.py(), object.get());
    let (bytes, positions) = object.compute(py, |item| item.store(object.is_hosted))?;
    Ok((PyBytes::new(py, &bytes), positions))
}

/// The object that was stored.
#[pyfunction]
pub(crate) fn load<'py>(
    py: Python<'py>,
    bytes: &[u8],
    positions: Vec<Bound<'py, Object>>,
) -> PyResult<Any<'py>> {
    let is_hosted = positions.iter().any(|position| position.get().is_hosted);
    let items = Vec::from_iter(positions.iter().map(|position| position.get().item.clone()));
    let data = compute(py, is_hosted, || Item::load(bytes, &items).map_err(errors::plain))?;
    convert::output(py, data, is_hosted)
}
