"""The players and the outcome classes."""

from __future__ import annotations

import enum


class _Named(enum.Enum):
    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


class Player(_Named):
    """`Left`, the positive player, or `Right`."""

    Left = "Left"
    Right = "Right"

    @property
    def opponent(self) -> Player:
        """The other player."""
        return Right if self is Left else Left


class Outcome(_Named):
    """Who wins: `L`eft, `R`ight, the `N`ext player or the `P`revious one.

    Loopy games add `D`, a draw, and four classes in which one player wins or draws, depending on
    who starts.
    """

    L = "L"
    R = "R"
    N = "N"
    P = "P"
    D = "D"
    NHat = "NHat"
    PHat = "PHat"
    NCheck = "NCheck"
    PCheck = "PCheck"


Left = Player.Left
Right = Player.Right
