import pickle

import numpy as np
import pandas as pd
import pytest
from samples import (
    BLANK,
    CLASHING,
    EASY,
    EASY_SOLVED,
    HARD,
    HARD_SOLVED,
    SMALL,
    WINGED,
    numbers,
    solves,
)

import ninefold
from ninefold import batch

MIXED = [EASY, WINGED, BLANK, CLASHING, None, SMALL]


@pytest.fixture(scope="module")
def puzzles():
    """Sound puzzles, with one cell of every third changed at random."""
    made = np.array(ninefold.generate(30, seed=1)).reshape(-1, 81)
    grids, random = batch.shuffle(made, copies=100, seed=1).puzzle, np.random.default_rng(1)
    grids[np.arange(0, 3000, 3), random.integers(0, 81, 1000)] = random.integers(0, 10, 1000)
    return grids


def test_a_batch_agrees_with_single_calls_and_a_plain_checker(puzzles):
    result = batch.solve(puzzles)
    assert set(result.status) == {"unique", "multiple", "none"}
    for puzzle, status, solution in zip(puzzles, result.status, result.solution, strict=True):
        assert status == ninefold.solve(puzzle).status
        assert (
            not solution.any() if status == "none" else solves(solution.tolist(), puzzle.tolist())
        )


@pytest.mark.parametrize("ask", [batch.solve, batch.count, batch.canonical, batch.dedupe])
def test_results_do_not_depend_on_threads(puzzles, ask):
    np.testing.assert_equal(dict(ask(puzzles, threads=1)), dict(ask(puzzles, threads=5)))


def test_count():
    result = batch.count(["." * 16, BLANK, CLASHING, None], limit=1000)
    assert result.count.tolist() == [288, 1000, 0, 0]
    assert result.exact.tolist() == [True, False, True, False]


def test_rate():
    result = batch.rate(MIXED)
    assert result.status.tolist() == [
        "unique",
        "unique",
        "multiple",
        "none",
        "unreadable",
        "unique",
    ]
    single = ninefold.rate(WINGED)
    for name in "rating", "pearl", "diamond", "effort", "level", "technique", "exact":
        assert result[name][1] == getattr(single, name)
    assert np.isnan(result.rating[2:]).all()
    assert result.level[2:].tolist() == ["", "", "", ninefold.rate(SMALL).level]
    assert pickle.loads(pickle.dumps(result)).technique[1] == single.technique


def test_check():
    result = batch.check([EASY, EASY, EASY, CLASHING], [EASY_SOLVED, HARD_SOLVED, None, None])
    assert result.passed.tolist() == [True, False, False, False]
    assert "wrong in r1c1" in result.text[1]
    assert "null" in result.error[2]
    assert "likeliest repair" in result.text[3]
    with pytest.raises(ValueError, match="2 puzzles, but 1"):
        batch.check([EASY, HARD], [EASY_SOLVED])


def test_score_by_grid_and_by_cell():
    grids = np.array([numbers(it) for it in (EASY, EASY, BLANK, CLASHING)]).reshape(-1, 9, 9)
    answers = np.array([numbers(it) for it in (EASY_SOLVED, EASY_SOLVED, HARD_SOLVED, EASY_SOLVED)])
    # A given, a blank that is left, and a value that would wrap to the right digit.
    answers[1, [0, 2, 3]] = 1, 0, 256 + 6
    result = batch.score(grids, answers)
    assert result.passed.tolist() == [True, False, True, False]
    assert np.argwhere(result.mistakes).tolist() == [[1, 0, 0], [1, 0, 2], [1, 0, 3]]
    assert (result.grid_accuracy, result.cell_accuracy) == (2 / 3, 240 / 243)
    assert result.blank_accuracy == 181 / 183
    in_words = batch.score([EASY, EASY, EASY], [EASY_SOLVED, "I give up.", None])
    assert in_words.right_cells.tolist() == [81, 0, 0]
    assert "unreadable" in in_words.error[1]


def test_canonical():
    result = batch.canonical([HARD, ninefold.shuffle(HARD), ".AntiKnight", None])
    assert result.canonical.tolist() == [str(ninefold.canonical(HARD).canonical)] * 2 + ["", ""]
    assert result.status.tolist() == ["", "", "unsupported", "unreadable"]


def test_dedupe():
    rows = [EASY, HARD, ninefold.shuffle(EASY), None, None, ninefold.shuffle(HARD)]
    result = batch.dedupe(rows, against=np.array([numbers(WINGED), numbers(HARD)]))
    assert result.keep.tolist() == [True, False, False, True, True, False]
    assert result.known.tolist() == [False, True, False, False, False, True]
    assert result.repeats.tolist() == [-1, 1, 0, -1, -1, 1]
    with pytest.warns(ninefold.NinefoldWarning, match="against"):
        batch.dedupe(rows, against=[EASY[1:]])


def test_shuffle_moves_the_solutions_alike():
    lines = pd.Series([EASY.replace(".", "0"), None, HARD], index=[7, 8, 9])
    stated = np.array([numbers(it) for it in (EASY_SOLVED, EASY_SOLVED, HARD_SOLVED)])
    result = batch.shuffle(lines, stated, copies=3, seed=5)
    assert result.row.tolist() == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    assert result.puzzle.index.tolist() == [7, 7, 7, 8, 8, 8, 9, 9, 9]
    assert result.status.tolist() == [""] * 3 + ["unreadable"] * 3 + [""] * 3
    assert result.puzzle.nunique() == 6
    assert result.puzzle.iloc[0] == str(ninefold.shuffle(EASY, seed=5)).replace(".", "0")
    assert (batch.score(result.puzzle, result.solution).passed == (result.status == "")).all()


def test_minimize():
    result = batch.minimize([EASY_SOLVED, BLANK], seed=2)
    assert result.puzzle.tolist() == [str(ninefold.minimize(EASY_SOLVED, seed=2)), ""]
    assert result.status[1] == "multiple"


@pytest.mark.parametrize(
    ("options", "error"),
    [({"threads": 0}, ValueError), ({"timeout": "1"}, TypeError), ({"thread": 2}, TypeError)],
)
def test_a_bad_option_is_named(options, error):
    with pytest.raises(error, match=next(iter(options))):
        batch.solve([EASY], **options)


def test_one_slip_in_an_answer_to_an_ambiguous_puzzle_is_one_cell():
    answers = np.tile(numbers(HARD_SOLVED), (81, 1))
    answers[np.arange(81), np.arange(81)] = np.array(numbers(HARD_SOLVED)) % 9 + 1
    assert (batch.score([BLANK] * 81, answers).mistakes == np.eye(81)).all()


def test_series_in_different_orders_are_not_paired():
    frame = pd.DataFrame({"puzzle": [EASY, HARD], "answer": [EASY_SOLVED, HARD_SOLVED]})
    assert frame.assign(**batch.score(frame.puzzle, frame.answer)).passed.all()
    with pytest.raises(ValueError, match="indexes differ"):
        batch.score(frame.puzzle, frame.answer[::-1])
