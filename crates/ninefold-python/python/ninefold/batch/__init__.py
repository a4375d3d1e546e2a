"""Questions about many puzzles at once, on all cores and without the GIL.

The puzzles are an array of N x 81 or N x 9 x 9 numbers, a list, or a column of pandas, Polars or
PyArrow. A bad or null row has the status `unreadable`, and spoils no other. Every function takes:

- `threads`: how many to use. The default is one for each core. The results do not depend on it.
- `timeout`: the seconds that each puzzle may take, after which its status is `timeout`.
- `size`, `boxes`, `alphabet` and `ignore_prose`, as for one puzzle.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from .._native import Job
from .._types import ArrayLike, BatchOptions
from ..errors import NinefoldWarning
from ..questions import seed_or_random
from ._rows import ArrayRows, rows_beside, rows_of
from .results import (
    Canonicalised,
    Checked,
    Counted,
    Deduped,
    Minimized,
    Rated,
    Result,
    Scored,
    Shuffled,
    Solved,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Canonicalised",
    "Checked",
    "Counted",
    "Deduped",
    "Minimized",
    "Rated",
    "Result",
    "Scored",
    "Shuffled",
    "Solved",
    "canonical",
    "check",
    "count",
    "dedupe",
    "minimize",
    "rate",
    "score",
    "shuffle",
    "solve",
]

Many: TypeAlias = ArrayLike | Iterable[Any]


def solve(puzzles: Many, *, first: bool = False, **options: Unpack[BatchOptions]) -> Solved:
    """Gives each puzzle's status and a solution. With `first` it does not test for a second one."""
    rows = rows_of(puzzles)
    columns = Job(rows.native, options).solve(rows.form, first)
    return Solved({"solution": rows.restore(columns.pop("grids")), **columns})


def count(
    puzzles: Many, *, limit: int | None = 1_000_000, **options: Unpack[BatchOptions]
) -> Counted:
    """Counts each puzzle's solutions up to `limit`, or all with `None`."""
    return Counted(Job(rows_of(puzzles).native, options).count(limit))


def check(
    puzzles: Many,
    answers: Many | None = None,
    *,
    limit: int | None = 10_000,
    **options: Unpack[BatchOptions],
) -> Checked:
    """Says whether each puzzle is sound and its answer right, and if not, why."""
    rows = rows_of(puzzles)
    stated = None if answers is None else rows_beside(rows, answers).native
    return Checked(Job(rows.native, options).check(stated, limit))


def score(puzzles: Many, answers: Many, **options: Unpack[BatchOptions]) -> Scored:
    """Marks a model's answers, by grid and by cell.

    Any of a puzzle's solutions is right. A blank, or a number that is no digit, is a wrong cell. An
    answer that is no grid has no right cell.
    """
    rows = rows_of(puzzles)
    form = rows.form if isinstance(rows, ArrayRows) else "padded"
    columns = Job(rows.native, options).score(form, rows_beside(rows, answers).native)
    mistakes = rows.shaped(columns.pop("grids").view(np.bool_))
    passed = (columns["right_cells"] == columns["cells"]) & (columns["cells"] > 0)
    return Scored({"passed": passed, "mistakes": mistakes, **columns})


def rate(puzzles: Many, **options: Unpack[BatchOptions]) -> Rated:
    """Gives each puzzle's level and, for a classic 9x9, its rating and a time in minutes."""
    return Rated(Job(rows_of(puzzles).native, options).rate())


def canonical(puzzles: Many, **options: Unpack[BatchOptions]) -> Canonicalised:
    """Gives each puzzle's minlex form, which it shares with every equivalent puzzle."""
    rows = rows_of(puzzles)
    columns = Job(rows.native, options).canonical(rows.form)
    return Canonicalised({"canonical": rows.restore(columns.pop("grids")), **columns})


def dedupe(
    puzzles: Many, *, against: Many | None = None, **options: Unpack[BatchOptions]
) -> Deduped:
    """Finds the copies, even disguised ones, of earlier rows and of the puzzles in `against`.

    A row that is unreadable is kept. Variants and grids above 9x9 are compared only exactly.
    """
    others = rows_of([] if against is None else against)
    columns, known = Job(rows_of(puzzles).native, options).dedupe(others.native)
    errors = Result(known).error
    if (left_out := np.flatnonzero(errors != "")).size:
        words = f"{left_out.size} rows of `against` were left out; row {left_out[0]}"
        warnings.warn(f"{words}: {errors[left_out[0]]}", NinefoldWarning, stacklevel=2)
    # The native module numbers the rows of `against` and then those of the puzzles.
    repeats = columns["repeats"]
    is_earlier = repeats >= len(errors)
    flags = {"keep": repeats < 0, "known": (repeats >= 0) & ~is_earlier}
    repeats[is_earlier] -= len(errors)
    return Deduped({**flags, **columns})


def shuffle(
    puzzles: Many,
    solutions: Many | None = None,
    *,
    copies: int = 1,
    seed: int | None = None,
    **options: Unpack[BatchOptions],
) -> Shuffled:
    """Gives `copies` random equivalent puzzles for each row, with `solutions` shuffled alike."""
    if copies < 1:
        raise ValueError("copies: expected 1 or more")
    rows, seed = rows_of(puzzles), seed_or_random(seed)
    job, solution = Job(rows.native, options), None
    columns = job.shuffle(rows.form, None, seed, copies)
    puzzle = rows.restore(columns.pop("grids"), copies)
    if solutions is not None:
        # The same seed moves them the same way. These columns also name an unreadable solution.
        stated = rows_beside(rows, solutions)
        columns = job.shuffle(stated.form, stated.native, seed, copies)
        solution = stated.restore(columns.pop("grids"), copies)
    verdicts = {
        name: (*runs[:2], runs[2].astype(np.int64) * copies) for name, runs in columns.items()
    }
    row = np.arange(len(puzzle)) // copies
    return Shuffled({"puzzle": puzzle, "solution": solution, "row": row, **verdicts})


def minimize(
    puzzles: Many, *, seed: int | None = None, **options: Unpack[BatchOptions]
) -> Minimized:
    """Removes each puzzle's givens in a random order, until none can be spared."""
    rows = rows_of(puzzles)
    columns = Job(rows.native, options).minimize(rows.form, seed_or_random(seed))
    return Minimized({"puzzle": rows.restore(columns.pop("grids")), **columns})
