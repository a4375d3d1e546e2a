"""Every kind of column gives the same answers, and gets its grids back in its own form."""

import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from samples import (
    CLASHING,
    EASY,
    EASY_SOLVED,
    HARD,
    HARD_SOLVED,
    SMALL,
    SMALL_SOLVED,
    numbers,
    rows,
)

from ninefold import Puzzle, batch

ARRAY = np.array([numbers(it) for it in (EASY, CLASHING, HARD)])
SOLVED = np.array([numbers(EASY_SOLVED), [0] * 81, numbers(HARD_SOLVED)])
LINES = [EASY, None, HARD, "oops", CLASHING, SMALL]
STATUSES = ["unique", "unreadable", "unique", "unreadable", "none", "unique"]
SOLUTIONS = [EASY_SOLVED, None, HARD_SOLVED, None, None, SMALL_SOLVED]

LAYOUTS = {
    "plain": lambda it: it,
    "square": lambda it: it.reshape(-1, 9, 9),
    "fortran": np.asfortranarray,
    "square fortran": lambda it: np.asfortranarray(it.reshape(-1, 9, 9)),
    "strided": lambda it: np.repeat(it, 2, axis=1)[:, ::2],
    "backwards": lambda it: it[::-1, ::-1].copy()[::-1, ::-1],
    "swapped bytes": lambda it: it.astype(it.dtype.newbyteorder()),
    "unaligned": lambda it: np.frombuffer(b"." + it.tobytes(), it.dtype, offset=1).reshape(-1, 81),
    "data frame": pd.DataFrame,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", "bBhHiIlLqQefd")
def test_arrays(dtype, layout):
    array = LAYOUTS[layout](ARRAY.astype(dtype))
    result = batch.solve(array)
    assert result.status.tolist() == ["unique", "none", "unique"]
    assert (result.solution.dtype, result.solution.shape) == (np.uint8, array.shape)
    assert (result.solution.reshape(-1, 81) == SOLVED).all()
    assert (np.asarray(array).reshape(-1, 81) == ARRAY).all()


@pytest.mark.parametrize("value", [10, -3, -251, 255, 256 + 5, 2**32 + 5, 5.5, float("nan")])
def test_a_value_is_never_wrapped(value):
    array = ARRAY.astype(type(value))
    array[0, 0] = value
    for column in array, array.tolist(), pa.array(array.tolist()):
        result = batch.solve(column)
        assert result.status.tolist() == ["unreadable", "none", "unique"]
        assert f"r1c1 holds {value}" in result.error[0].lower()
        assert result.error[2] == ""


def test_a_masked_cell_is_not_read():
    array = np.ma.array(ARRAY, mask=False)
    array[0, 0] = np.ma.masked
    assert batch.solve(array).status.tolist() == ["unreadable", "none", "unique"]


def test_other_sizes():
    assert batch.solve(np.array([rows(SMALL)])).solution.tolist() == [rows(SMALL_SOLVED)]
    assert batch.count(np.zeros((1, 16), int), boxes="none").count.tolist() == [576]


@pytest.mark.parametrize(
    "make",
    [
        list,
        tuple,
        iter,
        lambda it: np.array(it, object),
        lambda it: np.array([x or "" for x in it]),
        lambda it: np.array([x or "" for x in it], "S"),
    ],
)
def test_strings(make):
    result = batch.solve(make(LINES))
    assert result.status.tolist() == STATUSES
    assert result.solution.tolist() == [it or "" for it in SOLUTIONS]


def test_lists_of_grids_and_of_puzzles():
    result = batch.solve([None, rows(EASY), rows(EASY)[1:]])
    assert result.status.tolist() == ["unreadable", "unique", "unreadable"]
    assert result.solution[1].tolist() == rows(EASY_SOLVED)
    mostly_text = batch.solve([Puzzle(EASY), numbers(HARD), 5, EASY])
    assert mostly_text.solution.tolist() == [EASY_SOLVED, HARD_SOLVED, "", EASY_SOLVED]


@pytest.mark.parametrize(
    "kind",
    [
        pa.string(),
        pa.large_string(),
        pa.string_view(),
        pa.binary(),
        pa.dictionary(pa.int8(), pa.string()),
    ],
)
def test_arrow_text(kind):
    array = pa.array([HARD, *LINES], kind)[1:]
    for column in array, pa.chunked_array([array[:1], array[:0], array[1:]]):
        result = batch.solve(column)
        assert result.status.tolist() == STATUSES
        assert result.solution.to_pylist() == SOLUTIONS


@pytest.mark.parametrize(
    ("kind", "grid"),
    [
        (pa.list_(pa.int64()), numbers),
        (pa.large_list(pa.uint8()), numbers),
        (pa.list_(pa.int8(), 81), numbers),
        (pa.list_(pa.list_(pa.int32())), rows),
        (pa.list_(pa.list_(pa.float32(), 9), 9), rows),
    ],
)
def test_arrow_lists(kind, grid):
    result = batch.solve(pa.array([grid(CLASHING), grid(EASY), None, grid(HARD)], kind)[1:])
    assert result.status.tolist() == ["unique", "unreadable", "unique"]
    assert result.solution.to_pylist() == [numbers(EASY_SOLVED), None, numbers(HARD_SOLVED)]


def test_arrow_lists_that_are_no_grids():
    flat = pa.array([[None, *numbers(EASY)[1:]], numbers(EASY)[1:], [], numbers(EASY)])
    assert batch.solve(flat).status.tolist() == ["unreadable"] * 3 + ["unique"]
    uneven = pa.array([[numbers(EASY)[:8], numbers(EASY)[8:18], *rows(EASY)[2:]]])
    assert "row 1 has 8 cells" in batch.solve(uneven).error[0]


@pytest.mark.parametrize("dtype", [object, "string[python]", "string[pyarrow]", "category"])
def test_pandas_keeps_its_index(dtype):
    frame = pd.DataFrame({"puzzle": pd.Series(LINES, dtype=dtype)}).set_axis([5, 3, 3, 9, 0, 1])
    frame = frame.assign(**batch.solve(frame.puzzle))
    assert frame.status.tolist() == STATUSES
    assert frame.solution.fillna("").tolist() == [it or "" for it in SOLUTIONS]


def test_polars(tmp_path):
    pl.DataFrame({"puzzle": LINES}).write_parquet(tmp_path / "puzzles.parquet")
    frame = pl.read_parquet(tmp_path / "puzzles.parquet")
    frame = frame.with_columns(**batch.solve(frame["puzzle"]))
    assert (frame["status"].to_list(), frame["solution"].to_list()) == (STATUSES, SOLUTIONS)
    assert frame["error"].dtype == pl.String
    grids = pl.Series(ARRAY.reshape(-1, 9, 9))
    assert batch.solve(grids).solution[0].to_list() == numbers(EASY_SOLVED)


def test_pandas_and_polars_need_no_pyarrow():
    code = f"""
import sys
sys.modules["pyarrow"] = None
import pandas, polars, ninefold
for library in pandas, polars:
    solutions = ninefold.batch.solve(library.Series({LINES})).solution
    assert [it if isinstance(it, str) else None for it in solutions] == {SOLUTIONS}
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "empty",
    [
        [],
        np.zeros((0, 9, 9), int),
        np.array([], "U81"),
        pa.chunked_array([], pa.string()),
        pd.Series([]),
        pl.Series([], dtype=pl.String),
    ],
)
def test_no_rows(empty):
    for ask in batch.solve, batch.rate, batch.canonical, batch.shuffle, batch.dedupe:
        assert all(len(column) == 0 for column in dict(ask(empty)).values())
    assert np.isnan(batch.score(empty, empty).grid_accuracy)


@pytest.mark.parametrize(
    ("column", "error"),
    [
        (EASY, TypeError),
        (None, TypeError),
        (np.array(rows(EASY)), ValueError),
        (np.zeros((2, 80), int), ValueError),
        (np.zeros((2, 81, 9), int), ValueError),
        (np.zeros((2, 81), bool), TypeError),
        (pa.array([1.5e80]), TypeError),
        (pd.DataFrame({"puzzle": [EASY]}), TypeError),
        (pa.table({"puzzle": [EASY]}), TypeError),
    ],
)
def test_what_is_no_column_of_puzzles_is_refused(column, error):
    with pytest.raises(error, match="expected"):
        batch.solve(column)


def test_lists_in_pandas_survive_parquet(tmp_path):
    frame = pd.DataFrame({"puzzle": ARRAY.tolist()})
    frame.assign(**batch.solve(frame.puzzle)).to_parquet(tmp_path / "solved.parquet")
    assert pd.read_parquet(tmp_path / "solved.parquet").solution[0].tolist() == SOLVED[0].tolist()


@pytest.mark.parametrize(
    "column",
    [
        pl.Series([None]),
        pa.array([None]),
        pd.Series([np.nan], dtype=object),
        np.ma.array([EASY], mask=[1]),
    ],
)
def test_a_column_of_nulls(column):
    assert batch.solve(column).error.tolist() == ["the row is null"]


def test_an_odd_row_does_not_change_the_form_of_the_others():
    assert batch.solve([rows(EASY), ""]).solution.shape == (2, 9, 9)
    mixed = batch.solve([rows(EASY), rows(SMALL)]).solution
    assert mixed[1].tolist() == numbers(SMALL_SOLVED) + [0] * 65
    assert batch.solve(np.array([EASY.replace(".", "·").encode()])).solution == [EASY_SOLVED]
