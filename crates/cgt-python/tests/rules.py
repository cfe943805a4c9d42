"""Rulesets in Python, for the tests. The samples of pickles name `Subtract`."""

from cgt_engine import Left, Ruleset, Swapped


class Subtract(Ruleset):
    def __init__(self, left, right):
        self.amounts = {"Left": list(left), "Right": list(right)}

    def moves(self, heap, player):
        return [heap - amount for amount in self.amounts[player.name] if amount <= heap]


class Skittles(Ruleset):
    """Kayles. A position is a sorted tuple of rows."""

    is_impartial = True

    def moves(self, rows, player):
        for at, row in enumerate(rows):
            for taken in (1, 2):
                for before in range(row - taken + 1):
                    left = (*rows[:at], *rows[at + 1 :], before, row - taken - before)
                    yield tuple(sorted(filter(None, left)))

    def split(self, rows):
        return [(row,) for row in rows]


class Dominoes(Ruleset):
    """Domineering, from its moves alone. A position is the set of its empty squares."""

    def moves(self, empty, player):
        down, across = (1, 0) if player is Left else (0, 1)
        for row, column in sorted(empty):
            if (other := (row + down, column + across)) in empty:
                yield empty - {(row, column), other}

    def board_count(self, rows, columns):
        return 2 ** (rows * columns)

    def board(self, rows, columns, index):
        return frozenset(divmod(at, columns) for at in range(rows * columns) if not index >> at & 1)


class QuickDominoes(Dominoes):
    """The same, with every shortcut."""

    def split(self, empty):
        rest = set(empty)
        while rest:
            region = [min(rest)]
            rest -= set(region)
            for row, column in region:
                near = {(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)}
                region += near & rest
                rest -= near
            yield frozenset(region)

    def normalize(self, empty):
        top, left = (min((square[at] for square in empty), default=0) for at in (0, 1))
        moved = sorted((row - top, column - left) for row, column in empty)
        turned = sorted((column, row) for row, column in moved)
        return Swapped(frozenset(turned)) if turned < moved else frozenset(moved)

    def value_moves(self, empty, player):
        return self.moves(empty, player)

    def value_cut(self, empty):
        return (1, frozenset()) if empty == {(0, 0), (1, 0)} else None

    def value_bound(self, empty, player):
        return -len(empty) if player is Left else len(empty)

    def size(self, empty):
        return len(empty) // 2

    def merit(self, empty, player):
        return -len(list(self.moves(empty, player.opponent)))


class Walk(Ruleset):
    """A token on a graph with cycles. A position is a vertex."""

    is_loopy = True

    def __init__(self, **edges):
        self.edges = edges

    def moves(self, vertex, player):
        return self.edges[vertex][player is not Left]


def rectangle(rows, columns):
    return frozenset((row, column) for row in range(rows) for column in range(columns))
