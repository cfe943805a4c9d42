"""Jobs for `cargo xtask bench python`. Each prints a value, and its seconds on one thread."""

import statistics
import sys
import time
import timeit

CALLS = 100_000


def value(rows: str, columns: str) -> tuple[object, float]:
    """An empty Domineering board, as the first work after the import."""
    import cgt_engine as cgt

    with cgt.limits(threads=1):
        started = time.perf_counter()
        found = cgt.Domineering(int(rows), int(columns)).canonical_form()
        return found, time.perf_counter() - started


def pycgt_value(rows: str, columns: str) -> tuple[object, float]:
    """The same with the package `pycgt`."""
    from pycgt import render
    from pycgt.rulesets import domineering

    started = time.perf_counter()
    found = domineering.rectangle(int(rows), int(columns))
    seconds = time.perf_counter() - started
    return render(found), seconds


def cached_sum(first: str, second: str) -> tuple[object, float]:
    """One whole `a + b`, which finds the value of the sum in the cache."""
    import cgt_engine as cgt

    a, b = (cgt.Game(text).canonical_form() for text in (first, second))
    rounds = timeit.repeat("a + b", number=CALLS, globals={"a": a, "b": b})
    return a + b, statistics.median(rounds) / CALLS


if __name__ == "__main__":
    jobs = {"value": value, "pycgt-value": pycgt_value, "cached-sum": cached_sum}
    print(*jobs[sys.argv[1]](*sys.argv[2:]), sep="\n")
