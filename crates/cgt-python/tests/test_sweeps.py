"""Sweeps, against plain loops over the positions."""

import collections
import itertools
from fractions import Fraction

import pytest

import cgt_engine as cgt
from cgt_engine import Domineering, Game, sweep
from rules import Dominoes, Skittles, Subtract, Walk

TEXTS = [
    "".join(cells[:3]) + "|" + "".join(cells[3:]) for cells in itertools.product("#.", repeat=6)
]
BOARDS = [Domineering(text) for text in TEXTS]


@pytest.mark.parametrize("rules", [Domineering, Dominoes()], ids=["Rust", "Python"])
def test_a_board(rules):
    summary = sweep(rules, 2, 3, report="distinct")
    assert (summary.count.positions, summary.matches, summary.skipped_count) == (64, [], 0)
    for groups, key in (summary.histogram, cgt.temperature), (summary.distinct, Game):
        counts = {found: group.count.positions for found, group in groups.items()}
        assert counts == collections.Counter(map(key, BOARDS))
        assert all(key(group.example.position) == found for found, group in groups.items())

    filters = [
        ({"min_temperature": Fraction(1, 2)}, lambda g: g.temperature() >= Fraction(1, 2)),
        ({"max_temperature": 0, "value": 0}, lambda g: g == 0),
        ({"where": "g < 0"}, lambda g: g < 0),
        ({"where": lambda g: g.left_options()}, lambda g: g.left_options()),
    ]
    for arguments, test in filters:
        matches = sweep(rules, 2, 3, **arguments).matches
        assert all(found.position == found.value for found in matches)
        values = collections.Counter(found.value for found in matches)
        assert values == collections.Counter(filter(test, BOARDS))
    assert sweep(rules, 2, 3, check=lambda g: g.temperature() < 2).first is None
    assert sweep(rules, 2, 3, check="g.Temperature <= 1").first.value == Game("{2|-1/2}")
    shards = [sweep(rules, 2, 3, shard=(number, 3)) for number in (1, 2, 3)]
    assert sum(shard.count.positions for shard in shards) == 64


def test_work_that_moves_to_another_thread_loses_and_repeats_nothing():
    found = sweep(Domineering, 3, 4, report="matches")
    assert len({repr(match.position) for match in found.matches}) == len(found.matches) == 2**12
    lines = sweep(Domineering, positions=TEXTS * 100, report="totals")
    assert lines.count.positions == 6400


def test_regions_given_positions_and_a_search():
    assert sweep(Domineering, regions=range(1, 5)).count.positions == 1 + 2 + 6 + 19
    summary = sweep(Domineering, positions=["..", "?"], report="matches")
    assert ([found.value for found in summary.matches], summary.skipped_count) == ([-1], 1)
    assert "incomplete" in repr(summary)
    zeros = sweep(Subtract([1, 2], [1, 2]), positions=range(10), value=0).matches
    assert [found.position.position() for found in zeros] == [0, 3, 6, 9]
    assert sweep(cgt.Impartial(Dominoes()), 1, 2, value=Game("*")).match_count.positions == 1
    best = sweep(Domineering, 4, 4, search=1, steps=50, squares=8, seed=1).hottest[0]
    assert best.position.temperature() == best.temperature


def test_positions_are_games_or_what_the_ruleset_is_called_with():
    take = Subtract([1, 2], [1, 2])
    for rules, given, games in [
        (cgt.Nim, [cgt.Nim(2, 2), 3, (1, 2)], [cgt.Nim(2, 2), cgt.Nim(3), cgt.Nim(1, 2)]),
        (Domineering, [Domineering(2, 3), (2, 2)], [Domineering(2, 3), Domineering(2, 2)]),
        (cgt.Snort, [cgt.Snort("C\\")], [cgt.Snort("C\\")]),
        (take, [take(4), 5], [take(4), take(5)]),
    ]:
        matches = sweep(rules, positions=given, report="matches").matches
        assert [repr(found.position) for found in matches] == list(map(repr, games))


def test_an_exception_of_a_condition_comes_through():
    error = KeyError("mine")

    def failing(game):
        raise error

    with pytest.raises(KeyError) as found:
        sweep(Domineering, 2, 2, where=failing)
    assert found.value is error


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: sweep(Domineering, 2), TypeError, "give one of these"),
        (lambda: sweep(Dominoes, 2, 2), TypeError, "expected a ruleset"),
        (lambda: sweep(Domineering, -1, 2), cgt.InputError, "rows must be"),
        (lambda: sweep(Domineering, 9, 9), cgt.LimitError, "too many positions"),
        (lambda: sweep(Domineering, 2, 2, min_temperature=0.5), TypeError, "float"),
        (lambda: sweep(Domineering, 2, 2, where="g.Oops"), cgt.InputError, "Oops"),
        (lambda: sweep(Domineering, 2, 2, report="all"), cgt.InputError, "totals"),
        (lambda: sweep(Domineering, 2, 2, shard=(0, 2)), cgt.InputError, "from 1"),
        (lambda: sweep(Domineering, 2, 2, shard=(-1, 2)), cgt.InputError, "from 1"),
        (lambda: sweep(Domineering, regions=[1, 2]), TypeError, "range of sizes"),
        (lambda: sweep(Domineering, positions=[cgt.Cram(2, 2)]), cgt.InputError, "of Domineering"),
        (lambda: sweep(Domineering, 2, 2, check="g > 0", report="first"), TypeError, "no report"),
        (lambda: sweep(Skittles(), 1, 2), cgt.InputError, "board_count"),
        (lambda: sweep(Walk(), positions=[]), cgt.InputError, "loops"),
    ],
)
def test_errors(call, error, words):
    with pytest.raises(error, match=words):
        call()
