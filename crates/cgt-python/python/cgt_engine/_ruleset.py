"""Rulesets: the engine's own, and those that are written in Python."""

from __future__ import annotations

import weakref
from collections.abc import Hashable, Iterable
from typing import Any

from . import _native
from ._errors import InputError
from ._hosting import Host, host_of
from ._methods import RulesetMethods
from ._snapshot import TABLES, Snapshot, twin


class _Unpickled:
    """Becomes `None` in a pickle or a deep copy, which then makes tables of its own."""

    def __reduce__(self) -> tuple[type[None], tuple[()]]:
        return type(None), ()


class _Tables(_Unpickled):
    """The engine's side of a Python ruleset, as the ruleset was at one moment."""

    def __init__(self, rules: Ruleset) -> None:
        self._snapshot = Snapshot(rules)
        self.host = Host(twin(rules))
        self.rules = _native.host(self.host)
        vars(self.host.rules)[TABLES] = _Borrowed(self)

    def serving(self, rules: Ruleset) -> _Tables | None:
        return self if self._snapshot.is_of(rules) else None


class _Borrowed(_Unpickled):
    """How the engine's copy of a ruleset finds its tables.

    The hold is weak, because the collector cannot see a cycle that runs through the engine.
    """

    def __init__(self, tables: _Tables) -> None:
        self._tables = weakref.ref(tables)

    def serving(self, rules: Ruleset) -> _Tables | None:
        tables = self._tables()
        return tables if tables is not None and tables.host.rules is rules else None


class Ruleset(RulesetMethods):
    """The rules of a game. Calling a ruleset with a position gives a `Game`.

    To write one, subclass this and define `moves(self, position, player)`, which yields what each
    move of `Left` or `Right` leads to. A position is any hashable object.

    Set `is_impartial = True` if both players always have the same moves, and `is_loopy = True` if
    play need not end. These methods are optional:

    - `split(position)` yields independent parts, and `normalize(part)` gives the one position that
      stands for all its symmetric images, in `Swapped` if the players change places.
    - `value_moves(part, player)`, `value_cut(part)` and `value_bound(part, player)` are shortcuts
      that keep only the normal-play value.
    - `size(part)` and `merit(position, player)` are guesses that guide a search.
    - `text(position)`, `parse(text)`, `picture(position)` and `move_name(before, after)` show it.
    - `board_count(rows, columns)` and `board(rows, columns, index)` number positions for `sweep`.

    `check_conformance` tests them against `moves`.
    """

    def __call__(self, *position: Any) -> _native.Game:
        """The game of a position. Several arguments stand for their tuple."""
        tables = self._tables()
        return _hosted_game(tables.rules, tables.host, position)

    def _tables(self) -> _Tables:
        held: _Tables | _Borrowed | None = vars(self).get(TABLES)
        tables = None if held is None else held.serving(self)
        if tables is None:
            tables = vars(self)[TABLES] = _Tables(self)
        return tables

    def _rules(self) -> _native.Rules:
        """The compiled module calls this."""
        return self._tables().rules


def _hosted_game(rules: _native.Rules, host: Host, position: tuple[Hashable, ...]) -> _native.Game:
    if not position:
        raise TypeError(f"{host.name} needs a position")
    return _native.call(rules, (host.reference(position[0] if len(position) == 1 else position),))


class EngineRuleset(Ruleset):
    """A ruleset that the engine has or has made."""

    def __init__(self, rules: _native.Rules, description: str | None = None) -> None:
        self._own = rules
        self._hosted = host_of(str(rules))
        self.__doc__ = description

    def __call__(self, *position: Any) -> _native.Game:
        """The game of a position, which is given as a string or by its size."""
        if self._hosted is None:
            is_one_size = len(position) == 1 and isinstance(position[0], tuple)
            return _native.call(self._own, position[0] if is_one_size else position)
        return _hosted_game(self._own, self._hosted[0], position)

    def _rules(self) -> _native.Rules:
        return self._own

    def __repr__(self) -> str:
        return str(self._own)

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, EngineRuleset) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        from ._pickle import load_ruleset

        if self._hosted is None:
            return self._own.__reduce__()
        return load_ruleset, (self._hosted[0].rules, self._hosted[1])


def wrap(rules: _native.Rules) -> Ruleset:
    """The compiled module calls this for a ruleset in a result."""
    return EngineRuleset(rules)


def check_conformance(
    ruleset: Ruleset, positions: Iterable[Hashable] = (), *, boards: Iterable[tuple[int, int]] = ()
) -> int:
    """Tests the optional methods of a Python ruleset against its moves alone.

    It tries the positions, those of each board of `(rows, columns)`, and all that they lead to, so
    keep them small. It gives how many passed, or raises `ConformanceError` with a small example.
    """
    if not isinstance(ruleset, Ruleset) or isinstance(ruleset, EngineRuleset):
        raise TypeError(f"expected an instance of your own subclass of Ruleset, not {ruleset!r}")
    host = Host(twin(ruleset), checks_parse=True)
    numbers, sizes = [host.number(position) for position in positions], list(boards)
    if host.is_loopy:
        raise InputError("the check is for rulesets in which play ends; loopy play uses only moves")
    if not numbers and not sizes:
        raise InputError("there is nothing to check: give some positions or boards")
    return _native.check_conformance(host, numbers, sizes)
