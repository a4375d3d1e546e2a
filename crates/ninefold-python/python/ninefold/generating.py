"""New puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict, overload

from . import _native
from ._native import Puzzle
from ._types import Level, Variant
from .questions import seed_or_random

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Wishes(TypedDict, total=False):
    """The options of the command's `generate`. A range is its lowest and its highest value."""

    size: int | None
    boxes: str | None
    variant: Variant | str | None
    level: Level | None
    rating: float | tuple[float, float] | None
    technique: str | None
    clues: int | tuple[int, int] | None
    symmetry: str | None
    minimal: bool
    seed: int | None
    timeout: float | None
    threads: int | None


@overload
def generate(count: None = None, **wishes: Unpack[Wishes]) -> Puzzle: ...
@overload
def generate(count: int, **wishes: Unpack[Wishes]) -> list[Puzzle]: ...
def generate(count: int | None = None, **wishes: Unpack[Wishes]) -> Puzzle | list[Puzzle]:
    """Makes a puzzle with exactly one solution, or a list of `count` different ones.

    The wishes are `size`, `boxes`, `variant`, `level`, `rating`, `technique`, `clues`, `symmetry`
    and `minimal`, as in `generate(10, level="hard", clues=(24, 28))`. The same `seed` gives the
    same puzzles on any number of `threads`. It raises `TimedOutError` when no new puzzle has come
    for `timeout` seconds, which is 30 by default.

    A `variant` is `diagonal`, `jigsaw`, `killer`, `windoku`, `odd-even`, `thermo`, `kropki` or
    `anti-knight`.
    """
    if count is not None and count < 0:
        raise ValueError("count: expected 0 or more")
    size, boxes = wishes.pop("size", None), wishes.pop("boxes", None)
    seed = seed_or_random(wishes.pop("seed", None))
    timeout, threads = wishes.pop("timeout", 30), wishes.pop("threads", None)
    wanted = 1 if count is None else count
    puzzles = _native.generate(wanted, size, boxes, wishes, seed, timeout, threads)
    return puzzles[0] if count is None else puzzles
