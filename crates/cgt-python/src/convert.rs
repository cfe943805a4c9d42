//! Python's objects as the engine's data, and back. Nothing here computes.

use cgt_core::Player;
use cgt_lang::binding::Data;
use num_bigint::BigInt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    PyBool, PyBytes, PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple,
};
use pyo3::{IntoPyObjectExt, intern};

use crate::errors::LimitError;
use crate::objects::{self, Object};

/// Defines a function that gives something of a Python module.
macro_rules! imported {
    ($function:ident, $module:literal, $name:literal) => {
        pub(crate) fn $function(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
            static FOUND: pyo3::sync::PyOnceLock<Py<PyAny>> = pyo3::sync::PyOnceLock::new();
            FOUND.import(py, $module, $name)
        }
    };
}
pub(crate) use imported;

imported!(fraction_class, "fractions", "Fraction");
imported!(rational_class, "numbers", "Rational");
imported!(outcome_class, "cgt_engine._enums", "Outcome");
imported!(ruleset_class, "cgt_engine._ruleset", "Ruleset");

/// The most items that are taken from one iterable, as in a list of the language.
pub(crate) const MAX_ITEMS: usize = 1 << 24;

/// `cgt_engine.Left` or `cgt_engine.Right`.
pub(crate) fn player_object(py: Python<'_>, player: Player) -> PyResult<&Bound<'_, PyAny>> {
    static PLAYERS: [PyOnceLock<Py<PyAny>>; 2] = [const { PyOnceLock::new() }; 2];
    let (found, name) = match player {
        Player::Left => (&PLAYERS[0], "Left"),
        Player::Right => (&PLAYERS[1], "Right"),
    };
    found.import(py, "cgt_engine._enums", name)
}

fn as_player(object: &Bound<'_, PyAny>) -> PyResult<Option<Player>> {
    for player in Player::BOTH {
        if object.is(player_object(object.py(), player)?) {
            return Ok(Some(player));
        }
    }
    Ok(None)
}

pub(crate) fn player(object: &Bound<'_, PyAny>) -> PyResult<Player> {
    as_player(object)?.ok_or_else(|| mistyped("Left or Right", object))
}

pub(crate) fn mistyped(wanted: &str, object: &Bound<'_, PyAny>) -> PyErr {
    let found = object.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    let advice = match object.is_instance_of::<PyFloat>() {
        true => "; a float may have been rounded, so write an int or a Fraction",
        false => "",
    };
    PyTypeError::new_err(format!("expected {wanted}, not {found}{advice}"))
}

/// The exact number that `object` is. Those of NumPy, SymPy and Sage count, and floats do not.
pub(crate) fn number(object: &Bound<'_, PyAny>) -> PyResult<Option<Data>> {
    let py = object.py();
    let ratio = |numerator, denominator| Data::Ratio(Box::new([numerator, denominator]));
    if object.is_instance_of::<PyBool>() {
        return Ok(None);
    } else if object.is_instance_of::<PyInt>() {
        let large = |_| Ok::<_, PyErr>(ratio(object.extract()?, 1.into()));
        return object.extract().map(Data::Integer).or_else(large).map(Some);
    } else if object.is_instance(rational_class(py)?)? {
        let part = |name| -> PyResult<BigInt> {
            let part = object.getattr(name)?;
            if part.is_callable() { part.call0()?.extract() } else { part.extract() }
        };
        return Ok(Some(ratio(part("numerator")?, part("denominator")?)));
    }
    // An array has `__index__` too, and refuses it.
    let index = object.call_method0(intern!(py, "__index__")).ok();
    index.filter(|index| index.is_instance_of::<PyInt>()).map_or(Ok(None), |index| number(&index))
}

/// Reads the arguments of one call.
#[derive(Default)]
pub(crate) struct Inputs {
    /// Whether one of them may call a Python ruleset.
    pub(crate) is_hosted: bool,
    items: usize,
}

impl Inputs {
    pub(crate) fn read(&mut self, object: &Bound<'_, PyAny>) -> PyResult<Data> {
        self.nested(object, 0)
    }

    /// Each item of an iterable.
    pub(crate) fn read_all(&mut self, objects: &Bound<'_, PyAny>) -> PyResult<Vec<Data>> {
        self.items_of(objects, 0)
    }

    /// An object of the engine or an exact number, which are what operators take.
    pub(crate) fn operand(&mut self, object: &Bound<'_, PyAny>) -> PyResult<Option<Data>> {
        let Ok(own) = object.cast::<Object>() else { return number(object) };
        self.is_hosted |= own.get().is_hosted;
        Ok(Some(Data::Item(own.get().item.clone())))
    }

    fn items_of(&mut self, objects: &Bound<'_, PyAny>, depth: usize) -> PyResult<Vec<Data>> {
        if depth > Data::MAX_NESTING {
            let limit = Data::MAX_NESTING;
            return Err(LimitError::new_err(format!("lists pass the limit of {limit} levels")));
        }
        let mut items = Vec::new();
        for item in objects.try_iter()? {
            self.items += 1;
            if self.items > MAX_ITEMS {
                return Err(LimitError::new_err(format!(
                    "lists pass the limit of {MAX_ITEMS} items"
                )));
            }
            objects.py().check_signals()?;
            items.push(self.nested(&item?, depth)?);
        }
        Ok(items)
    }

    fn nested(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Data> {
        let py = object.py();
        if let Ok(text) = object.cast::<PyString>() {
            return Ok(Data::Text(text.to_cow()?.into_owned()));
        } else if let Some(player) = as_player(object)? {
            return Ok(Data::Player(player));
        } else if let Some(operand) = self.operand(object)? {
            return Ok(operand);
        }
        Ok(if object.is_none() {
            Data::Nothing
        } else if let Ok(truth) = object.cast::<PyBool>() {
            Data::Bool(truth.is_true())
        } else if object.cast::<PyFloat>().is_ok_and(|float| float.value() == f64::INFINITY) {
            Data::Infinite
        } else if object.is_instance_of::<PySet>() || object.is_instance_of::<PyFrozenSet>() {
            Data::Set(self.items_of(object, depth + 1)?)
        } else if object.is_instance(outcome_class(py)?)? {
            Data::Outcome(object.getattr(intern!(py, "name"))?.extract()?)
        } else if object.is_instance(ruleset_class(py)?)? {
            self.nested(&object.call_method0(intern!(py, "_rules"))?, depth)?
        } else if object.hasattr(intern!(py, "__iter__"))?
            && !(object.is_instance_of::<PyDict>() || object.is_instance_of::<PyBytes>())
        {
            Data::List(self.items_of(object, depth + 1)?)
        } else {
            return Err(mistyped("a game, an exact number, a string or a list of such", object));
        })
    }
}

/// `data` as Python has it. `is_hosted` is that of the arguments that it came from.
pub(crate) fn output(py: Python<'_>, data: Data, is_hosted: bool) -> PyResult<Bound<'_, PyAny>> {
    let all = |items: Vec<Data>| -> PyResult<Vec<_>> {
        let one = |item| py.check_signals().and_then(|()| output(py, item, is_hosted));
        items.into_iter().map(one).collect()
    };
    match data {
        Data::Nothing => Ok(py.None().into_bound(py)),
        Data::Infinite => f64::INFINITY.into_bound_py_any(py),
        Data::Bool(truth) => truth.into_bound_py_any(py),
        Data::Integer(integer) => integer.into_bound_py_any(py),
        Data::Ratio(ratio) => match *ratio {
            [integer, one] if one == BigInt::from(1) => integer.into_bound_py_any(py),
            [numerator, denominator] => fraction_class(py)?.call1((numerator, denominator)),
        },
        Data::Text(text) => text.into_bound_py_any(py),
        Data::Player(player) => player_object(py, player).cloned(),
        Data::Outcome(name) => outcome_class(py)?.get_item(name),
        Data::List(items) => Ok(PyList::new(py, all(items)?)?.into_any()),
        Data::Tuple(items) => Ok(PyTuple::new(py, all(items)?)?.into_any()),
        Data::Set(items) => Ok(PyFrozenSet::new(py, all(items)?)?.into_any()),
        Data::Item(item) => objects::wrap(py, item, is_hosted),
    }
}
