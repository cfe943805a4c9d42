"""The state of a ruleset at one moment, so that a later change never meets its old tables."""

from __future__ import annotations

import copy
import types
from typing import Any, TypeVar

T = TypeVar("T")

# The attribute in which a ruleset keeps its tables. It is no part of its state.
TABLES = "_cgt_tables"


def _copied(value: Any, outer: tuple[int, ...] = ()) -> Any:
    """`value`, with new lists, sets and dictionaries all through. Anything else is shared."""
    if id(value) in outer:
        return value
    kind, outer = type(value), (*outer, id(value))
    if kind is dict:
        return {key: _copied(item, outer) for key, item in value.items()}
    if kind in (list, tuple):
        return kind(_copied(item, outer) for item in value)
    return kind(value) if kind in (set, bytearray) else value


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
                methods.append((value, getattr(value, "__code__", None)))
                data.pop(name, None)
            elif not name.startswith("__"):
                data[name] = value
    data.update(vars(rules))
    data.pop(TABLES, None)
    return data, methods


class Snapshot:
    """The attributes and the methods that a ruleset has now."""

    def __init__(self, rules: object) -> None:
        data, methods = _state(rules)
        self._state = _copied(data), methods

    def is_of(self, rules: object) -> bool:
        """Whether the ruleset still has them."""
        try:
            return bool(self._state == _state(rules))
        except (ValueError, RecursionError):  # Two arrays have no one answer to `==`.
            return False


def twin(rules: T) -> T:
    """A copy that no later change to the attributes of `rules` reaches."""
    other = copy.copy(rules)
    for name, value in _state(rules)[0].items():
        object.__setattr__(other, name, _copied(value))
    return other
