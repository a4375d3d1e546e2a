"""The questions about one puzzle.

Each takes `timeout` in seconds, and can be ended with Ctrl-C. A puzzle whose prose or drawings may
hold rules raises `UnsupportedError`, unless `ignore_prose` is true.
"""

import os
from collections.abc import Iterator
from typing import Literal

from . import _native
from ._native import Grid, Puzzle
from ._types import PuzzleLike
from .answers import (
    Candidates,
    Canonicalised,
    Checked,
    Counted,
    Explained,
    Hinted,
    Rated,
    Solved,
    Traced,
    typed,
)


def solve(
    puzzle: PuzzleLike,
    *,
    first: bool = False,
    timeout: float | None = None,
    ignore_prose: bool = False,
) -> Solved:
    """Finds a solution and tests that it is the only one, or proves that there is none.

    With `first` it stops at one solution, and the status is then `solved`.
    """
    return Solved(*_native.solve((puzzle, timeout, ignore_prose), first))


def solutions(
    puzzle: PuzzleLike, *, timeout: float | None = None, ignore_prose: bool = False
) -> Iterator[Grid]:
    """Gives every solution, each found when it is asked for. `timeout` is for each one."""
    search = _native.Solutions((puzzle, timeout, ignore_prose))
    # A generator lets Python see Ctrl-C between solutions, even within `list()`.
    return (solution for solution in iter(search.next, None))


def trace(
    puzzle: PuzzleLike, *, order: Literal["first", "fewest"] = "first", ignore_prose: bool = False
) -> Iterator[Traced]:
    """Gives each move of textbook backtracking, until every way has been tried.

    The search fills the first blank next, or the one with the fewest candidates.
    """
    search = _native.Events((puzzle, None, ignore_prose), order)
    return (typed(Traced, row) for row in iter(search.next, None))


def candidates(
    puzzle: PuzzleLike, *, timeout: float | None = None, ignore_prose: bool = False
) -> Candidates:
    """Finds the digits that each cell has in some solution.

    If the time runs out, the digits found so far are in `incomplete_candidates`.
    """
    return typed(Candidates, _native.candidates((puzzle, timeout, ignore_prose)))


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = 1_000_000,
    threads: int | None = None,
    timeout: float | None = None,
    ignore_prose: bool = False,
) -> Counted:
    """Counts the solutions up to `limit`, or all with `None`. A large count uses all cores."""
    return typed(Counted, _native.count((puzzle, timeout, ignore_prose), limit, threads))


def check(
    puzzle: PuzzleLike,
    answer: PuzzleLike | None = None,
    *,
    limit: int | None = 10_000,
    redundant: bool = False,
    timeout: float | None = None,
    ignore_prose: bool = False,
) -> Checked:
    """Says whether the puzzle is sound, and if not, why, and which given may be mistyped.

    It also marks a player's entries, and `answer`, which should be a full grid. With `redundant` it
    lists the givens that can be spared.

    In a puzzle with rules or restrictions it names the clues that can be spared, or those that
    contradict each other. `redundant` lifts the bound on the work to find the spare ones.
    """
    return typed(Checked, _native.check((puzzle, timeout, ignore_prose), answer, limit, redundant))


def hint(
    puzzle: PuzzleLike,
    *,
    depth: Literal[1, 2, 3] = 3,
    technique: str | None = None,
    all: bool = False,
    timeout: float | None = None,
    ignore_prose: bool = False,
) -> Hinted:
    """Gives the next step from a player's position, as in `Puzzle(givens, entries=...)`.

    `depth` 1 says only where to look, and 2 which technique. `technique` looks for that one alone.
    `all` gives every step up to the next digit or, with a technique, every use of it.
    """
    return typed(Hinted, _native.hint((puzzle, timeout, ignore_prose), depth, technique, all))


def explain(
    puzzle: PuzzleLike,
    *,
    each_single: bool = False,
    timeout: float | None = None,
    ignore_prose: bool = False,
) -> Explained:
    """Solves the puzzle step by step, with no guess.

    Singles that follow each other are one step, unless `each_single` gives each its own.
    """
    return typed(Explained, _native.explain((puzzle, timeout, ignore_prose), each_single))


def rate(puzzle: PuzzleLike, *, timeout: float | None = None, ignore_prose: bool = False) -> Rated:
    """Gives the puzzle's level and, for a classic 9x9, its rating and a time in minutes."""
    return typed(Rated, _native.rate((puzzle, timeout, ignore_prose)))


def canonical(puzzle: PuzzleLike, *, ignore_prose: bool = False) -> Canonicalised:
    """Finds the minlex form. Equivalent puzzles, and no others, have the same one."""
    return typed(Canonicalised, _native.canonical((puzzle, None, ignore_prose)))


def shuffle(puzzle: PuzzleLike, *, seed: int | None = None, ignore_prose: bool = False) -> Puzzle:
    """Gives a random equivalent puzzle. A player's entries and notes move with it."""
    return _native.shuffle((puzzle, None, ignore_prose), seed_or_random(seed))


def minimize(
    puzzle: PuzzleLike,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    ignore_prose: bool = False,
) -> Puzzle:
    """Removes givens in a random order, until none can be spared."""
    return _native.minimize((puzzle, timeout, ignore_prose), seed_or_random(seed))


def seed_or_random(seed: int | None) -> int:
    if seed is not None and not 0 <= seed < 2**64:
        raise ValueError("seed: expected a number from 0 to 2**64 - 1")
    return int.from_bytes(os.urandom(8), "little") if seed is None else seed
