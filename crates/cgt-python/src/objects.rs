//! The classes of the engine's objects, and the operators that they share.

use std::sync::OnceLock;

use cgt_lang::binding::{Binary, Data, Item, Relation, Sign, Sort};
use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyTuple};
use pyo3::{IntoPyObjectExt, PyClass};

use crate::compute::{at_once, compute};
use crate::convert::{self, Inputs, imported};
use crate::errors::{self, InputError};
use crate::game::Game;

imported!(wrap_rules, "cgt_engine._ruleset", "wrap");
imported!(reduce, "cgt_engine._pickle", "reduce");
imported!(periodicity, "cgt_engine", "periodicity");
imported!(thermograph, "cgt_engine", "thermograph");

/// Anything that the engine gives and Python has no type for. It never changes.
#[pyclass(frozen, subclass, module = "cgt_engine")]
pub(crate) struct Object {
    pub(crate) item: Item,
    /// Whether work on it may call a Python ruleset.
    pub(crate) is_hosted: bool,
    hash: OnceLock<isize>,
}

/// A value under misère play: impartial, or partizan in a universe.
#[pyclass(frozen, extends = Object, module = "cgt_engine")]
pub(crate) struct MisereValue;

/// A misère quotient. Calling it with a sum gives the class of the sum.
#[pyclass(frozen, extends = Object, module = "cgt_engine")]
pub(crate) struct Quotient;

/// The period, the preperiod and the saltus of a heap game.
#[pyclass(frozen, extends = Object, module = "cgt_engine")]
pub(crate) struct Periodicity;

/// The two walls of a game under each tax. A notebook shows it as a picture.
#[pyclass(frozen, extends = Object, module = "cgt_engine")]
pub(crate) struct Thermograph;

/// The engine's side of a `Ruleset`, with its tables.
#[pyclass(frozen, extends = Object, module = "cgt_engine._native")]
pub(crate) struct Rules;

impl Object {
    pub(crate) fn new(item: Item, is_hosted: bool) -> PyClassInitializer<Object> {
        Object { item, is_hosted, hash: OnceLock::new() }.into()
    }

    /// The result of `work` on the item.
    pub(crate) fn compute<T: Send>(
        &self,
        py: Python<'_>,
        work: impl Fn(&Item) -> Result<T, cgt_lang::Error> + Sync,
    ) -> PyResult<T> {
        compute(py, self.is_hosted, || work(&self.item).map_err(errors::plain))
    }
}

pub(crate) fn of_class<C: PyClass<BaseType = Object>>(
    py: Python<'_>,
    class: C,
    item: Item,
    is_hosted: bool,
) -> PyResult<Bound<'_, PyAny>> {
    Ok(Bound::new(py, Object::new(item, is_hosted).add_subclass(class))?.into_any())
}

/// `item` in its class. `is_hosted` is that of the arguments that it came from.
pub(crate) fn wrap(py: Python<'_>, item: Item, is_hosted: bool) -> PyResult<Bound<'_, PyAny>> {
    match item.sort() {
        Sort::Game => {
            let is_hosted = is_hosted && item.has_position();
            of_class(py, Game, item, is_hosted)
        }
        Sort::Ruleset => wrap_rules(py)?.call1((of_class(py, Rules, item, is_hosted)?,)),
        Sort::Quotient => of_class(py, Quotient, item, is_hosted),
        Sort::MisereValue => of_class(py, MisereValue, item, false),
        Sort::Periodicity => of_class(py, Periodicity, item, false),
        Sort::Thermograph => of_class(py, Thermograph, item, false),
        _ => Ok(Bound::new(py, Object::new(item, false))?.into_any()),
    }
}

/// The position that a ruleset makes of these arguments, or a class of a quotient.
#[pyfunction]
pub(crate) fn call<'py>(
    object: &Bound<'py, Object>,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, object, mut inputs) = (object.py(), object.get(), Inputs::default());
    let given = inputs.read_all(arguments)?;
    let is_hosted = object.is_hosted || inputs.is_hosted;
    let result = compute(py, is_hosted, || object.item.call(&given).map_err(errors::plain))?;
    convert::output(py, result, is_hosted)
}

type Any<'py> = Bound<'py, PyAny>;

fn operate<'py>(sign: Sign, operands: &[&Any<'py>]) -> PyResult<Any<'py>> {
    let (py, mut inputs, mut given) = (operands[0].py(), Inputs::default(), Vec::new());
    for operand in operands {
        match inputs.operand(operand)? {
            Some(data) => given.push(data),
            None if operand.is_instance_of::<PyFloat>() => {
                return Err(convert::mistyped("a game or an exact number", operand));
            }
            None => return Ok(py.NotImplemented().into_bound(py)),
        }
    }
    let result = compute(py, inputs.is_hosted, || sign.apply(&given).map_err(errors::plain))?;
    convert::output(py, result, inputs.is_hosted)
}

/// `a + b` or `a - b`, by a short cut for short games.
fn add<'py>(a: &Bound<'py, Object>, b: &Any<'py>, is_difference: bool) -> PyResult<Any<'py>> {
    if let Ok(b) = b.cast_exact::<Game>() {
        let (own, other) = (a.get(), b.as_super().get());
        if let Some(sum) = at_once(|| own.item.short_sum(&other.item, is_difference)) {
            return of_class(a.py(), Game, sum, own.is_hosted || other.is_hosted);
        }
    }
    operate(if is_difference { Sign::Subtract } else { Sign::Add }, &[a, b])
}

fn is_equal<'py>(a: &Bound<'py, Object>, b: &Any<'py>) -> PyResult<Option<bool>> {
    let (py, is_game) = (a.py(), a.is_instance_of::<Game>());
    if is_game && b.cast::<PyFloat>().is_ok_and(|float| float.value().is_finite()) {
        return is_equal(a, &convert::fraction_class(py)?.call1((b,))?);
    } else if !a.get_type().is(b.get_type()) {
        match convert::number(b)?.filter(|_| is_game) {
            // No game equals a number such as 1/3.
            Some(Data::Ratio(ratio)) if ratio[1].magnitude().count_ones() != 1 => {
                return Ok(Some(false));
            }
            Some(_) => {}
            None => return Ok(None),
        }
    }
    match operate(Sign::Binary(Binary::Compare(Relation::Equal)), &[a, b]) {
        // Values of different universes cannot be compared, and may still meet in a set.
        Err(error) if !is_game && error.is_instance_of::<InputError>(py) => Ok(Some(false)),
        result => result?.is_truthy().map(Some),
    }
}

#[pymethods]
impl Object {
    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.compute(py, |item| Ok(item.printed()))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.__str__(py)
    }

    fn __format__<'py>(slf: &Bound<'py, Self>, specification: &str) -> PyResult<Any<'py>> {
        slf.str()?.call_method1("__format__", (specification,))
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        if let Some(&hash) = self.hash.get() {
            return Ok(hash);
        }
        let hash =
            match self.compute(py, |item| Ok(item.number().ok_or_else(|| item.value_hash())))? {
                Ok(number) => convert::output(py, number, false)?.hash()?,
                Err(hash) => hash as isize,
            };
        Ok(*self.hash.get_or_init(|| hash))
    }

    fn __richcmp__<'py>(
        slf: &Bound<'py, Self>,
        other: &Any<'py>,
        operator: CompareOp,
    ) -> PyResult<Any<'py>> {
        let py = slf.py();
        let known = |game: &Bound<'_, Object>| game.get().item.known_value();
        let values = known(slf).zip(other.cast().ok().and_then(known));
        let quick = values.and_then(|(a, b)| match operator {
            CompareOp::Eq => Some(a == b),
            CompareOp::Ne => Some(a != b),
            CompareOp::Lt => at_once(|| Some(a < b)),
            CompareOp::Le => at_once(|| Some(a <= b)),
            CompareOp::Gt => at_once(|| Some(a > b)),
            CompareOp::Ge => at_once(|| Some(a >= b)),
        });
        let relation = match (quick, operator) {
            (Some(holds), _) => return holds.into_bound_py_any(py),
            (_, CompareOp::Eq | CompareOp::Ne) => {
                let holds = |is_equal| is_equal == matches!(operator, CompareOp::Eq);
                return match is_equal(slf, other)? {
                    Some(is_equal) => holds(is_equal).into_bound_py_any(py),
                    None => Ok(py.NotImplemented().into_bound(py)),
                };
            }
            (_, CompareOp::Lt) => Relation::Less,
            (_, CompareOp::Le) => Relation::LessOrEqual,
            (_, CompareOp::Gt) => Relation::Greater,
            (_, CompareOp::Ge) => Relation::GreaterOrEqual,
        };
        operate(Sign::Binary(Binary::Compare(relation)), &[slf, other])
    }

    fn __add__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        add(slf, other, false)
    }

    fn __radd__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        // `sum` starts from the integer 0, which is no misère value and no term of a board.
        if matches!(convert::number(other)?, Some(Data::Integer(0))) {
            return Ok(slf.clone().into_any());
        }
        operate(Sign::Add, &[other, slf])
    }

    fn __sub__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        add(slf, other, true)
    }

    fn __rsub__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        operate(Sign::Subtract, &[other, slf])
    }

    fn __neg__<'py>(slf: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        operate(Sign::Negate, &[slf])
    }

    fn __mul__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        operate(Sign::Binary(Binary::Multiply), &[slf, other])
    }

    fn __rmul__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        operate(Sign::Binary(Binary::Multiply), &[other, slf])
    }

    fn __truediv__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        operate(Sign::Binary(Binary::Divide), &[slf, other])
    }

    fn __rtruediv__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        operate(Sign::Binary(Binary::Divide), &[other, slf])
    }

    fn __and__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        operate(Sign::Binary(Binary::Sides), &[slf, other])
    }

    fn __rand__<'py>(slf: &Bound<'py, Self>, other: &Any<'py>) -> PyResult<Any<'py>> {
        operate(Sign::Binary(Binary::Sides), &[other, slf])
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Any<'py>> {
        reduce(slf.py())?.call1((slf,))
    }

    fn __copy__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    fn __deepcopy__<'py>(slf: Bound<'py, Self>, memo: &Any<'py>) -> Bound<'py, Self> {
        let _ = memo;
        slf
    }
}

#[pymethods]
impl MisereValue {
    fn __bool__(slf: &Bound<'_, Self>) -> PyResult<bool> {
        Ok(!slf.call_method0("is_zero")?.is_truthy()?)
    }
}

#[pymethods]
impl Periodicity {
    #[new]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Py<Self>> {
        Ok(periodicity(args.py())?.call(args, kwargs)?.cast_into()?.unbind())
    }
}

#[pymethods]
impl Thermograph {
    #[new]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Py<Self>> {
        Ok(thermograph(args.py())?.call(args, kwargs)?.cast_into()?.unbind())
    }
}

#[pymethods]
impl Quotient {
    #[pyo3(signature = (*sums))]
    fn __call__<'py>(slf: &Bound<'py, Self>, sums: &Bound<'py, PyTuple>) -> PyResult<Any<'py>> {
        call(slf.as_super(), sums)
    }
}
