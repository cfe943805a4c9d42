"""The state of a ruleset at one moment, so that a later change never meets its old tables."""

from __future__ import annotations

import collections
import copy
import operator
import types
from collections.abc import Iterable
from typing import Any, TypeVar

T = TypeVar("T")

# The attribute in which a ruleset keeps its tables. It is no part of its state.
TABLES = "_cgt_tables"

# The things whose contents count as state. Anything else counts only as the object that it is.
_CONTAINERS = (dict, list, tuple, set, collections.deque, bytearray)
_END = object()


def _contents(values: Iterable[Any]) -> list[Any]:
    """`values`, and all that the containers among them hold, at any depth."""
    found, seen = list(values), set()
    for value in found:
        if isinstance(value, _CONTAINERS) and id(value) not in seen:
            seen.add(id(value))
            found += value
            found += value.values() if isinstance(value, dict) else ()
            found.append(_END)
    return found


def _state(rules: object) -> tuple[dict[str, Any], list[Any]]:
    """The data of the instance and its classes, and their methods."""
    data: dict[str, Any] = {}
    methods: list[Any] = [type(rules)]
    for owner in reversed(type(rules).__mro__):
        if owner.__module__.partition(".")[0] in ("builtins", "cgt_engine"):
            continue
        for name, value in vars(owner).items():
            if isinstance(value, types.MemberDescriptorType):
                data.update({name: getattr(rules, name)} if hasattr(rules, name) else {})
            elif hasattr(type(value), "__get__"):
                # A notebook's autoreload swaps the code inside a function.
                methods += value, getattr(value, "__code__", None)
                data.pop(name, None)
            elif not name.startswith("__"):
                data[name] = value
    data.update(vars(rules))
    data.pop(TABLES, None)
    return data, methods


def _objects(rules: object) -> list[Any]:
    """Every object that the state of the ruleset is made of, in a fixed order."""
    data, methods = _state(rules)
    return [*methods, *data, _END, *_contents(data.values())]


class Snapshot:
    """The attributes and the methods that a ruleset has now."""

    def __init__(self, rules: object) -> None:
        self._objects = _objects(rules)

    def is_of(self, rules: object) -> bool:
        """Whether the ruleset has the very same ones. Equal games, say, may differ in form."""
        now = _objects(rules)
        return len(now) == len(self._objects) and all(map(operator.is_, now, self._objects))


def twin(rules: T) -> T:
    """A copy that no later change to the attributes of `rules` reaches."""
    other, data = copy.copy(rules), _state(rules)[0]
    # Only containers are copied, and methods of `rules` become those of the copy.
    shared = {
        id(value): value
        for value in _contents(data.values())
        if not isinstance(value, _CONTAINERS)
        and not (isinstance(value, types.MethodType) and value.__self__ is rules)
    }
    for name, value in copy.deepcopy(data, {**shared, id(rules): other}).items():
        object.__setattr__(other, name, value)
    return other
