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
        first = next((it for it in lists if isinstance(it, list | tuple | np.ndarray)), [])
        side = len(first)
        return grids.reshape(-1, side, side) if side * side == grids.shape[1] else grids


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

    def restore(self, grids: Any, copies: int = 1) -> Any:
        library = type(self.native).__module__.partition(".")[0]
        if library == "polars":
            return sys.modules["polars"].Series(grids)
        if library == "pyarrow":
            return sys.modules["pyarrow"].array(grids)
        return grids


class PandasRows(Rows):
    """A Series, whose grids come back with its index. Without PyArrow they are Python objects."""

    def __init__(self, series: Any) -> None:
        has_arrow = bool(sys.modules.get("pyarrow")) and hasattr(series, "__arrow_c_stream__")
        is_typed = has_arrow and series.dtype != object and series.notna().any()
        super().__init__(series if is_typed else series.tolist())
        self.form = "arrow" if has_arrow else "padded"
        self.index = series.index

    def restore(self, grids: Any, copies: int = 1) -> Any:
        pandas = sys.modules["pandas"]
        if self.form == "arrow":
            array = sys.modules["pyarrow"].array(grids)
            is_text = array.type == "large_string"
            values = pandas.array(
                array, "string[pyarrow]" if is_text else pandas.ArrowDtype(array.type)
            )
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
    if isinstance(column, np.ma.MaskedArray) and column.dtype.kind in "iuf" and column.mask.any():
        return ArrayRows(np.where(column.mask, np.nan, column.data))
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
