//! A ruleset that is written in Python.
//!
//! Each position gets a number when Python first gives it, and the engine sees only that number.
//! So tables hash and compare without Python, and Python is never called under a lock.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use cgt_core::limits::Reservation;
use cgt_core::ruleset::{Boards, Conformance, Describe, Help, Orientation, PositionError};
use cgt_core::{Game, Player, Ruleset, Short};
use cgt_lang::binding::{self, Item};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::compute::{compute, in_python};
use crate::convert::{self, Inputs, MAX_ITEMS, imported, player_object};
use crate::errors::{self, ConformanceError, InputError, LimitError};
use crate::objects::{self, Rules};

imported!(swapped_class, "cgt_engine._hosting", "Swapped");

/// A guess at what Python holds for one position, which counts towards the memory limit.
const BYTES_PER_POSITION: usize = 200;

type Hook = Py<PyAny>;

/// The fields of a `cgt_engine._hosting.Host`. A method that the ruleset leaves out is `None`.
#[derive(FromPyObject)]
struct Hooks {
    name: String,
    is_impartial: bool,
    is_loopy: bool,
    positions: Py<PyList>,
    numbers: Py<PyDict>,
    moves: Hook,
    split: Option<Hook>,
    normalize: Option<Hook>,
    value_moves: Option<Hook>,
    value_cut: Option<Hook>,
    value_bound: Option<Hook>,
    size: Option<Hook>,
    merit: Option<Hook>,
    board_count: Option<Hook>,
    board: Option<Hook>,
    move_name: Option<Hook>,
    picture: Option<Hook>,
    /// From a position's number to its text, and back.
    text: Hook,
    read: Hook,
}

struct Host {
    hooks: Option<Hooks>,
    counted: Mutex<Reservation>,
}

/// The hooks of rulesets that have ended. The engine may drop a ruleset under one of its locks,
/// where the `__del__` of a Python object must not run.
static DROPPED: Mutex<Vec<Hooks>> = Mutex::new(Vec::new());

impl Drop for Host {
    fn drop(&mut self) {
        DROPPED.lock().unwrap_or_else(PoisonError::into_inner).extend(self.hooks.take());
    }
}

pub(crate) fn release_dropped(_: Python<'_>) {
    let dropped = std::mem::take(&mut *DROPPED.lock().unwrap_or_else(PoisonError::into_inner));
    drop(dropped);
}

#[derive(Clone)]
struct Hosted(Arc<Host>);

#[derive(Clone)]
struct Position {
    number: usize,
    rules: Hosted,
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.number == other.number
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rules.print(self))
    }
}

impl Position {
    fn object<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.rules.hooks().positions.bind(py).get_item(self.number)
    }

    /// What `hook` gives for this position, and for the player if there is one.
    fn ask<'py>(
        &self,
        py: Python<'py>,
        hook: &Hook,
        player: Option<Player>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match player {
            Some(player) => hook.bind(py).call1((self.object(py)?, player_object(py, player)?)),
            None => hook.bind(py).call1((self.object(py)?,)),
        }
    }
}

/// Gives a new position the next number. `__hash__` and `__eq__` may let another thread in, so
/// nothing comes between taking the number and filling its place.
#[pyfunction]
pub(crate) fn number_of(
    positions: &Bound<'_, PyList>,
    numbers: &Bound<'_, PyDict>,
    position: &Bound<'_, PyAny>,
) -> PyResult<usize> {
    let next = positions.len();
    positions.append(position)?;
    numbers.call_method1(pyo3::intern!(numbers.py(), "setdefault"), (position, next))?.extract()
}

/// The guess that `hook` gave, which must be `wanted`.
fn guess<T: TryFrom<i64>>(hook: &Hook, given: &Bound<'_, PyAny>, wanted: &str) -> PyResult<T> {
    given.extract::<i64>().ok().and_then(|it| it.try_into().ok()).map_or_else(
        || {
            let (hook, given) = (hook.bind(given.py()).getattr("__qualname__")?, given.repr()?);
            Err(InputError::new_err(format!("expected {hook} to give {wanted}, not {given}")))
        },
        Ok,
    )
}

/// The value of a game or a number that a hook gave.
fn value(object: &Bound<'_, PyAny>) -> PyResult<Game> {
    let mut inputs = Inputs::default();
    let data = inputs.operand(object)?.ok_or_else(|| convert::mistyped("a game", object))?;
    compute(object.py(), inputs.is_hosted, || binding::value(&data).map_err(errors::plain))
}

impl Hosted {
    fn new(hooks: Hooks) -> Hosted {
        Hosted(Arc::new(Host { hooks: Some(hooks), counted: Mutex::default() }))
    }

    fn hooks(&self) -> &Hooks {
        self.0.hooks.as_ref().expect("only a host that is being dropped has none")
    }

    fn numbered(&self, number: usize) -> Position {
        Position { number, rules: self.clone() }
    }

    fn position(&self, object: &Bound<'_, PyAny>) -> PyResult<Position> {
        let (py, hooks) = (object.py(), self.hooks());
        let (numbers, positions) = (hooks.numbers.bind(py), hooks.positions.bind(py));
        if let Some(number) = numbers.get_item(object)? {
            return Ok(self.numbered(number.extract()?));
        }
        let number = number_of(positions, numbers, object)?;
        let mut counted = self.0.counted.lock().unwrap_or_else(PoisonError::into_inner);
        counted.resize(positions.len() * BYTES_PER_POSITION);
        Ok(self.numbered(number))
    }

    /// The positions that `hook` lists. They are all taken before the engine works on any.
    fn listed(&self, hook: &Hook, position: &Position, player: Option<Player>) -> Vec<Position> {
        in_python(|py| {
            let (given, mut listed) = (position.ask(py, hook, player)?, Vec::new());
            if given.is_none() {
                let hook = hook.bind(py).getattr("__qualname__")?;
                return Err(convert::mistyped(&format!("{hook} to give positions"), &given));
            }
            for next in given.try_iter()? {
                if listed.len() == MAX_ITEMS {
                    let message = format!("a position passes the limit of {MAX_ITEMS} moves");
                    return Err(LimitError::new_err(message));
                }
                py.check_signals()?;
                listed.push(self.position(&next?)?);
            }
            Ok(listed)
        })
    }
}

impl Ruleset for Hosted {
    type Position = Position;

    fn moves(&self, position: &Position, player: Player, visit: impl FnMut(Position)) {
        self.listed(&self.hooks().moves, position, Some(player)).into_iter().for_each(visit);
    }

    fn is_impartial(&self) -> bool {
        self.hooks().is_impartial
    }

    fn split(&self, position: &Position, mut visit: impl FnMut(Position)) {
        match &self.hooks().split {
            Some(hook) => self.listed(hook, position, None).into_iter().for_each(visit),
            None => visit(position.clone()),
        }
    }

    fn normalize(&self, part: Position) -> (Position, Orientation) {
        let Some(hook) = &self.hooks().normalize else { return (part, Orientation::Same) };
        in_python(|py| {
            let normal = part.ask(py, hook, None)?;
            Ok(match normal.get_type().is(swapped_class(py)?) {
                true => (self.position(&normal.getattr("position")?)?, Orientation::Swapped),
                false => (self.position(&normal)?, Orientation::Same),
            })
        })
    }

    fn value_moves(&self, part: &Position, player: Player, visit: impl FnMut(Position)) {
        let hook = self.hooks().value_moves.as_ref().unwrap_or(&self.hooks().moves);
        self.listed(hook, part, Some(player)).into_iter().for_each(visit);
    }

    fn value_cut(
        &self,
        part: &Position,
        _: impl FnMut(&Position) -> Game,
    ) -> Option<(Game, Position)> {
        let hook = self.hooks().value_cut.as_ref()?;
        in_python(|py| {
            let cut: Option<(Bound<'_, PyAny>, Bound<'_, PyAny>)> =
                part.ask(py, hook, None)?.extract()?;
            cut.map(|(piece, rest)| Ok((value(&piece)?, self.position(&rest)?))).transpose()
        })
    }

    fn value_bound(
        &self,
        part: &Position,
        player: Player,
        _: impl FnMut(&Position) -> Game,
    ) -> Option<Game> {
        let hook = self.hooks().value_bound.as_ref()?;
        in_python(|py| {
            let bound = part.ask(py, hook, Some(player))?;
            (!bound.is_none()).then(|| value(&bound)).transpose()
        })
    }

    fn size(&self, part: &Position) -> Option<u32> {
        let hook = self.hooks().size.as_ref()?;
        in_python(|py| {
            let size = part.ask(py, hook, None)?;
            let wanted = "None or an integer from 0 to 2**32 - 1";
            (!size.is_none()).then(|| guess(hook, &size, wanted)).transpose()
        })
    }

    fn merit(&self, position: &Position, player: Player) -> i32 {
        let Some(hook) = &self.hooks().merit else { return 0 };
        let wanted = "an integer from -2**31 to 2**31 - 1";
        in_python(|py| guess(hook, &position.ask(py, hook, Some(player))?, wanted))
    }
}

impl Short for Hosted {}

impl Describe for Hosted {
    fn name(&self) -> String {
        self.hooks().name.clone()
    }

    fn help(&self) -> Help {
        Help::new("A ruleset that is written in Python.", "Its positions are Python objects.", "")
    }

    fn print(&self, position: &Position) -> String {
        in_python(|py| self.hooks().text.call1(py, (position.number,))?.extract(py))
    }

    fn parse(&self, text: &str) -> Result<Position, PositionError> {
        Ok(self.numbered(in_python(|py| self.hooks().read.call1(py, (text,))?.extract(py))))
    }

    /// One number stands for itself, and several for their tuple.
    fn of_size(&self, size: &[u64]) -> Result<Position, PositionError> {
        Ok(in_python(|py| match size {
            [only] => self.position(only.into_pyobject(py)?.as_any()),
            _ => self.position(PyTuple::new(py, size)?.as_any()),
        }))
    }

    fn arguments(&self, position: &Position) -> String {
        self.print(position)
    }

    fn picture(&self, position: &Position) -> String {
        let picture = |hook| in_python(|py| position.ask(py, hook, None)?.extract());
        self.hooks().picture.as_ref().map_or_else(|| self.print(position), picture)
    }

    fn move_name(&self, from: &Position, to: &Position) -> String {
        let Some(hook) = &self.hooks().move_name else { return format!("to {}", self.print(to)) };
        in_python(|py| hook.call1(py, (from.object(py)?, to.object(py)?))?.extract(py))
    }
}

impl Boards for Hosted {
    fn board_count(&self, rows: usize, columns: usize) -> Option<u64> {
        let hook = self.hooks().board_count.as_ref()?;
        in_python(|py| hook.call1(py, (rows, columns))?.extract(py))
    }

    fn board(&self, rows: usize, columns: usize, index: u64) -> Option<Position> {
        let hook = self.hooks().board.as_ref()?;
        in_python(|py| {
            let board = hook.bind(py).call1((rows, columns, index))?;
            (!board.is_none()).then(|| self.position(&board)).transpose()
        })
    }
}

/// The engine's side of a Python ruleset, with empty tables.
#[pyfunction]
pub(crate) fn host<'py>(hooks: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let rules = Hosted::new(hooks.extract()?);
    let item = match rules.hooks().is_loopy {
        true => Item::loopy_ruleset(rules),
        false => Item::ruleset(rules),
    };
    objects::of_class(hooks.py(), Rules, item, true)
}

/// Whether the engine has a meaning for `name` already.
#[pyfunction]
pub(crate) fn is_taken(py: Python<'_>, name: &str) -> PyResult<bool> {
    compute(py, false, || Ok(binding::is_taken(name)))
}

/// Checks the positions of these numbers and these boards. Gives how many positions passed.
#[pyfunction]
pub(crate) fn check_conformance(
    hooks: &Bound<'_, PyAny>,
    numbers: Vec<usize>,
    boards: Vec<(usize, usize)>,
) -> PyResult<usize> {
    let rules = Hosted::new(hooks.extract()?);
    compute(hooks.py(), true, || {
        let failure = |violation: cgt_core::ruleset::Violation| {
            ConformanceError::new_err(violation.to_string())
        };
        let mut check = Conformance::new(rules.clone());
        for &number in &numbers {
            check.position(&rules.numbered(number)).map_err(failure)?;
        }
        for &(rows, columns) in &boards {
            check.board(rows, columns).map_err(failure)?;
        }
        Ok(check.positions_checked())
    })
}
