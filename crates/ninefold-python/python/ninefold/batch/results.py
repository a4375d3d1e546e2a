"""The columns that a batch gives back. Row N answers row N of the input.

A column of grids has the form of the input. Every other column is a NumPy array, with `""`, NaN
or 0 where a row has no value.
"""

from typing import Any, Generic, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

Text: TypeAlias = NDArray[np.str_]
Flags: TypeAlias = NDArray[np.bool_]
Integers: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.float64]
Grids: TypeAlias = Any
"""An array in the input's shape, an array of strings, or a column of the input's library."""

T = TypeVar("T")


class Words:
    """A column of text that is kept as runs of one word, and expanded when it is first used."""

    def __init__(self, words: list[str], codes: Integers, lengths: Integers) -> None:
        self.words, self.codes, self.lengths = words, codes, lengths

    def expand(self, dtype: type) -> NDArray[Any]:
        return np.repeat(np.array(self.words, dtype)[self.codes], self.lengths.astype(np.intp))


class Column(Generic[T]):
    """One column of a result. Sentences have `dtype` object, so that rows can share them."""

    def __init__(self, dtype: type = np.str_) -> None:
        self.dtype = dtype

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, result: None, owner: type) -> "Column[T]": ...
    @overload
    def __get__(self, result: "Result", owner: type) -> T: ...
    def __get__(self, result: "Result | None", owner: type) -> Any:
        if result is None:
            return self
        column = result._columns[self.name]
        if isinstance(column, Words):
            column = result._columns[self.name] = column.expand(self.dtype)
        return column


class Result:
    """The columns that every result has. `dict(result)` gives all of a result's columns by name."""

    status = Column[Text]()
    """The command's word for each row, such as `unique`, `none`, `timeout` or `unreadable`."""
    error = Column[NDArray[np.object_]](object)
    """Why a row has no answer, or only a part of one."""
    warning = Column[NDArray[np.object_]](object)
    """A reason to doubt that a row's puzzle is all that its setter meant."""

    def __init__(self, columns: dict[str, Any]) -> None:
        self._columns = {
            name: Words(*it) if isinstance(it, tuple) else it for name, it in columns.items()
        }

    def keys(self) -> list[str]:
        return [name for name, column in self._columns.items() if column is not None]

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name) if name in self._columns else self._columns[name]

    def __len__(self) -> int:
        return len(self.status)

    # It has rows and it has columns, so a loop over it would be misread.
    __iter__ = None

    def __repr__(self) -> str:
        words, counts = np.unique(self.status, return_counts=True)
        tally = [f"{count} {word}" for word, count in zip(words, counts, strict=True) if word]
        summary = ", ".join([f"{len(self.status)} rows", *tally])
        return f"<{type(self).__name__}: {summary}; columns {', '.join(self.keys())}>"


class Solved(Result):
    solution = Column[Grids]()


class Counted(Result):
    count = Column[Integers]()
    exact = Column[Flags]()
    """Whether the count is all of a row's solutions."""


class Checked(Counted):
    passed = Column[Flags]()
    """Whether the puzzle is sound, and its entries and its answer are right."""
    text = Column[NDArray[np.object_]](object)
    """The findings in words, for a puzzle that has not passed."""


class Rated(Result):
    rating = Column[Floats]()
    pearl = Column[Floats]()
    diamond = Column[Floats]()
    effort = Column[Floats]()
    level = Column[Text]()
    technique = Column[Text]()
    exact = Column[Flags]()


class Canonicalised(Result):
    canonical = Column[Grids]()
    automorphisms = Column[Integers]()


class Minimized(Result):
    puzzle = Column[Grids]()


class Shuffled(Result):
    """It has a row for each copy."""

    puzzle = Column[Grids]()
    solution = Column[Grids]()
    """`None` unless solutions were given."""
    row = Column[Integers]()
    """The row of the input that each was made from, counted from 0."""


class Deduped(Result):
    keep = Column[Flags]()
    """False for a copy of an earlier row, or of a puzzle in `against`."""
    known = Column[Flags]()
    """True for a copy of a puzzle in `against`."""
    repeats = Column[Integers]()
    """The row that it is a copy of, counted from 0, or else -1. If `known`, a row of `against`."""


class Scored(Result):
    """A row whose puzzle is unreadable or has no solution has 0 cells, and counts in no share."""

    passed = Column[Flags]()
    """Whether every cell of the answer is right."""
    mistakes = Column[Flags]()
    """True in each wrong cell."""
    cells = Column[Integers]()
    right_cells = Column[Integers]()
    blanks = Column[Integers]()
    right_blanks = Column[Integers]()

    def keys(self) -> list[str]:
        """All but `mistakes`, which a data frame cannot hold as one column."""
        return [name for name in super().keys() if name != "mistakes"]  # noqa: SIM118

    @property
    def grid_accuracy(self) -> float:
        """The share of the answers that are wholly right."""
        return _share(self.passed, self.cells > 0)

    @property
    def cell_accuracy(self) -> float:
        """The share of all cells that are right, the givens among them."""
        return _share(self.right_cells, self.cells)

    @property
    def blank_accuracy(self) -> float:
        """The share of the puzzles' blanks that are filled rightly."""
        return _share(self.right_blanks, self.blanks)

    def __repr__(self) -> str:
        shares = f"{self.grid_accuracy:.2%} of grids and {self.cell_accuracy:.2%} of cells right"
        return f"{super().__repr__()[:-1]}; {shares}>"


def _share(part: NDArray[Any], whole: NDArray[Any]) -> float:
    total = whole.sum(dtype=np.int64)
    return float(part.sum(dtype=np.int64) / total) if total else float("nan")
