"""What the compiled module needs of a ruleset that is written in Python."""

from __future__ import annotations

import collections
import dataclasses
import itertools
import re
import weakref
from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import InputError

if TYPE_CHECKING:
    from ._ruleset import Ruleset


@dataclasses.dataclass(frozen=True)
class Swapped:
    """What `normalize` gives for a position in which the players have changed places."""

    position: Hashable


_REFERENCE = "\0position "

_serials: dict[str, Iterator[int]] = collections.defaultdict(lambda: itertools.count(1))
_hosts: weakref.WeakValueDictionary[str, Host] = weakref.WeakValueDictionary()


def _new_name(rules: Ruleset) -> str:
    """The name of the class, with a number if it has been used. The engine goes by names."""
    name = re.sub(r"\W", "_", type(rules).__name__)
    serial = next(_serials[name]) + _native.is_taken(name)
    return name if serial == 1 else f"{name}#{serial}"


class Host:
    """A ruleset's methods and its numbered positions. `hosted.rs` reads the attributes."""

    def __init__(self, rules: Ruleset, *, checks_parse: bool = False) -> None:
        self.rules = rules
        self.moves = self._hook("moves")
        if self.moves is None:
            raise TypeError(f"{type(rules).__name__} needs a method moves(self, position, player)")
        self.split = self._hook("split")
        self.normalize = self._hook("normalize")
        self.value_moves = self._hook("value_moves")
        self.value_cut = self._hook("value_cut")
        self.value_bound = self._hook("value_bound")
        self.size = self._hook("size")
        self.merit = self._hook("merit")
        self.board_count = self._hook("board_count")
        self.board = self._hook("board")
        self.move_name = self._hook("move_name")
        self.picture = self._hook("picture")
        self.is_impartial = self._flag("is_impartial")
        self.is_loopy = self._flag("is_loopy")
        self.positions: list[Hashable] = []
        self.numbers: dict[Hashable, int] = {}
        self._print = self._hook("text") or repr
        self._parse = self._hook("parse")
        self._checks_parse = checks_parse and self._parse is not None
        self._texts: dict[int, str] = {}
        self._named: dict[str, int] = {}
        # The positions of a check meet no others, so it needs no name of its own.
        self.name = type(rules).__name__ if checks_parse else _new_name(rules)
        if not checks_parse:
            _hosts[self.name] = self

    def _hook(self, name: str) -> Callable[..., Any] | None:
        # A parameter such as `self.size = 5` is no method.
        found = getattr(self.rules, name, None)
        return found if callable(found) else None

    def _flag(self, name: str) -> bool:
        found = getattr(self.rules, name, False)
        return bool(found() if callable(found) else found)

    def number(self, position: Hashable) -> int:
        """The number of a position, which it gets now if it has none."""
        if (known := self.numbers.get(position)) is not None:
            return known
        return _native.number_of(self.positions, self.numbers, position)

    def reference(self, position: Hashable) -> str:
        """A string that `read` takes to this position, and that no person would write."""
        return f"{_REFERENCE}{self.number(position)}"

    def text(self, number: int) -> str:
        """The text of a position. No two have the same, since the engine tells them apart by it."""
        if number not in self._texts:
            text = self._print(self.positions[number])
            if not isinstance(text, str):
                raise TypeError(f"expected `text` to give a str, not {type(text).__name__}")
            while self._named.setdefault(text, number) != number and not self._checks_parse:
                text += f" #{number}"
            self._texts[number] = text
        return self._texts[number]

    def read(self, text: str) -> int:
        """The number of the position that a text names. Without `parse`, a string is itself."""
        if text.startswith(_REFERENCE):
            return int(text.removeprefix(_REFERENCE))
        if text in self._named and not self._checks_parse:
            return self._named[text]
        return self.number(text if self._parse is None else self._parse(text))


def host_of(name: str) -> tuple[Host, bool] | None:
    """The host of the ruleset of this name, and whether the name is of its impartial version."""
    inner = name.removeprefix("Impartial(").removesuffix(")")
    host = _hosts.get(inner)
    return None if host is None else (host, inner != name)


def located(expression: str) -> tuple[Host, bool, Hashable] | None:
    """The same for the expression of a position, and the position too."""
    parts = re.fullmatch(r"(Impartial\([^()]*\)|[^()]*)\((.*)\)", expression, re.DOTALL)
    if parts is None or (found := host_of(parts[1])) is None:
        return None
    host, is_impartial = found
    return host, is_impartial, host.positions[host.read(parts[2])]


def position_of(expression: str | None) -> Hashable:
    """The Python object of the position that has this expression."""
    found = None if expression is None else located(expression)
    if found is None:
        raise InputError("expected one position of a ruleset that is written in Python")
    return found[2]
