"""Prepares a column for the native module, and gives grids back in the form that it came in."""

import math
import sys
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from .._native import Grid

SIDES = range(4, 37)


class Rows:
    """A list, or any other iterable. Its grids come back as an array of strings or of numbers."""

    form: int | Literal["padded", "arrow"] = "padded"

    def __init__(self, native: Any) -> None:
        self.native = native

    def restore(self, grids: Any, copies: int = 1) -> Any:
        """Turns what the native module gives for `form` into the user's kind of column."""
        if grids.dtype == np.uint32:
            return grids.view(f"U{grids.shape[1]}")[:, 0]
        return self.shaped(grids)

    def shaped(self, grids: NDArray[Any]) -> NDArray[Any]:
        """Gives each flat grid its rows, if the user's grids are lists of rows."""
        lists = self.native if isinstance(self.native, list) else []
        sides = {
            len(it)
            for it in lists
            if _is_list(it) and len(it) and _is_list(it[0]) and len(it) == len(it[0])
        }
        side = math.isqrt(grids.shape[1])
        return grids.reshape(-1, side, side) if sides == {side} and side > 1 else grids


def _is_list(item: object) -> bool:
    return isinstance(item, list | tuple) or (isinstance(item, np.ndarray) and item.ndim > 0)


class ArrayRows(Rows):
    """An array of numbers. It is read in place, whatever its type and layout."""

    def __init__(self, array: NDArray[Any]) -> None:
        self.grid_shape = array.shape[1:]
        cells = math.prod(self.grid_shape)
        side = math.isqrt(cells)
        if side not in SIDES or self.grid_shape not in [(side * side,), (side, side)]:
            raise ValueError(
                f"expected an array of N x 81 or N x 9 x 9, or the like, but it is {array.shape}"
            )
        if not (array.dtype.isnative and array.flags.aligned and array.dtype.char not in "eg"):
            array = array.astype(np.float64)
        super().__init__(array if array.ndim == 3 else array[:, np.newaxis, :])
        self.form = cells

    def shaped(self, grids: NDArray[Any]) -> NDArray[Any]:
        return grids.reshape(-1, *self.grid_shape)


class ArrowRows(Rows):
    """A column of Polars, of PyArrow, or of another library that speaks Arrow."""

    form = "arrow"

    def __init__(self, column: Any) -> None:
        self.library = type(column).__module__.partition(".")[0]
        # Polars does not export these two types as Arrow has them.
        kind = str(column.dtype) if self.library == "polars" else ""
        super().__init__(column.to_list() if "Null" in kind or "Object" in kind else column)

    def restore(self, grids: Any, copies: int = 1) -> Any:
        if self.library == "polars":
            return sys.modules["polars"].Series(grids)
        if self.library == "pyarrow":
            return sys.modules["pyarrow"].array(grids)
        return grids


class PandasRows(Rows):
    """A Series, whose grids come back with its index. Without PyArrow they are Python objects."""

    def __init__(self, series: Any) -> None:
        has_arrow = bool(sys.modules.get("pyarrow")) and hasattr(series, "__arrow_c_stream__")
        is_typed = has_arrow and series.dtype != object and series.notna().any()
        super().__init__(
            series if is_typed else series.astype(object).where(series.notna(), None).tolist()
        )
        self.form = "arrow" if has_arrow else "padded"
        self.index = series.index

    def restore(self, grids: Any, copies: int = 1) -> Any:
        pandas = sys.modules["pandas"]
        if self.form == "arrow":
            array = sys.modules["pyarrow"].array(grids)
            is_text = array.type == "large_string"
            # pandas cannot read a column of Arrow's lists back from Parquet, so each is an array.
            values = pandas.array(array, "string[pyarrow]") if is_text else array.to_pandas().array
        else:
            values = [row if any(row) else None for row in super().restore(grids).tolist()]
        return pandas.Series(values, index=self.index.repeat(copies) if copies > 1 else self.index)


def rows_of(column: Any) -> Rows:
    """Raises `TypeError` or `ValueError` if no row of it could be a puzzle."""
    if isinstance(column, str | bytes | Grid | Mapping):
        raise TypeError(f"expected many puzzles, such as a list, but found {type(column).__name__}")
    is_table = hasattr(column, "columns")
    if isinstance(column, getattr(sys.modules.get("pandas"), "Series", ())):
        return PandasRows(column)
    if not is_table and (
        hasattr(column, "__arrow_c_stream__") or hasattr(column, "__arrow_c_array__")
    ):
        return ArrowRows(column)
    if isinstance(column, np.ma.MaskedArray) and column.mask.any():
        hidden = np.nan if column.dtype.kind in "iuf" else None
        return _rows_of_array(np.where(column.mask, np.array(hidden), column.data))
    if hasattr(column, "__array__"):
        return _rows_of_array(np.asarray(column))
    if isinstance(column, Iterable):
        return Rows(list(column))
    raise TypeError(f"expected an array, a list or a column, but found {type(column).__name__}")


def _rows_of_array(array: NDArray[Any]) -> Rows:
    kind = array.dtype.kind
    if kind in "iuf":
        return ArrayRows(array)
    if kind not in "OSTU":
        raise TypeError(f"expected an array of numbers or of text, but its type is {array.dtype}")
    if array.ndim == 0 or (array.ndim == 2 and array.shape[1] < min(SIDES) ** 2):
        raise TypeError("expected one column of puzzles, or a table with a column for each cell")
    if array.ndim == 1 and kind in "SU" and array.size and array.dtype.isnative:
        codes = np.require(array, requirements=["C", "A"]).view(
            np.uint32 if kind == "U" else np.uint8
        )
        return Rows(codes.reshape(len(array), -1))
    return Rows(array.tolist())


def rows_beside(puzzles: Rows, column: Any) -> Rows:
    """For grids that go with the puzzles, row by row."""
    rows = rows_of(column)
    if isinstance(puzzles, PandasRows) and isinstance(rows, PandasRows):
        is_reordered = not rows.index.equals(puzzles.index) and rows.index.isin(puzzles.index).all()
        if is_reordered and len(rows.index) == len(puzzles.index):
            raise ValueError("rows are paired by position, but the two indexes differ in order")
    return rows
