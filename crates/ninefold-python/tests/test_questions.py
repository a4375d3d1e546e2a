import collections
import itertools
import json
import pickle
from typing import get_args

import pytest
from samples import (
    BLANK,
    CLASHING,
    EASY,
    EASY_SOLVED,
    HARD,
    HARD_SOLVED,
    SMALL,
    SMALL_SOLVED,
    WINGED,
    numbers,
    solves,
)

import ninefold
from ninefold import Puzzle
from ninefold._types import Variant


def test_solve_gives_each_verdict():
    assert vars(ninefold.solve(HARD)) == {
        "status": "unique",
        "solution": HARD_SOLVED,
        "warnings": [],
    }
    assert ninefold.solve(HARD, first=True).status == "solved"
    assert vars(ninefold.solve(CLASHING)) == {"status": "none", "solution": None, "warnings": []}
    several = ninefold.solve(BLANK)
    assert several.status == "multiple"
    assert solves(numbers(str(several.solution)), numbers(BLANK))


def test_solutions_are_counted_and_listed():
    counted = ninefold.count("." * 16)
    assert (counted.status, counted.count, counted.exact) == ("multiple", 288, True)
    assert ninefold.count(Puzzle("." * 16, boxes="none"), limit=None).count == 576
    limited = ninefold.count(BLANK, limit=5)
    assert (limited.count, limited.exact) == (5, False)
    assert len(set(ninefold.solutions("." * 16))) == 288
    assert len(list(itertools.islice(ninefold.solutions(BLANK), 3))) == 3
    assert ninefold.candidates("12" + "." * 14).candidates[:4] == [[1], [2], [3, 4], [3, 4]]


def test_a_trace_replays_to_the_solution():
    grid, seen = numbers(SMALL), collections.Counter()
    for event in ninefold.trace(SMALL):
        seen[event.event] += 1
        if event.cell:
            index = 4 * (int(event.cell[1]) - 1) + int(event.cell[3]) - 1
            grid[index] = event.digit if event.event == "place" else 0
        elif event.event == "solved":
            assert grid == numbers(SMALL_SOLVED)
            assert event.solution == SMALL_SOLVED
    assert (seen["solved"], seen["exhausted"], seen["place"]) == (1, 1, seen["take back"])


def test_check_finds_a_mistyped_clue_and_a_wrong_answer():
    found = ninefold.check(CLASHING)
    assert (found.status, found.passed) == ("none", False)
    assert ("r1c1", "r1c2") in found.clashes
    repair = next(it for it in found.repairs if it.puzzle == Puzzle(EASY))
    assert repair.edits == [ninefold.Edit(cell="r1c2", from_=5, to=3)]
    assert "r1c2" in repair.text
    assert ninefold.check(EASY, EASY_SOLVED).passed
    assert ninefold.check(EASY, "539" + EASY_SOLVED[3:]).mistakes == ["r1c3"]
    assert "unreadable" in ninefold.check(EASY, "123").error
    assert ninefold.check(HARD, redundant=True).redundant == []
    assert ninefold.check(".AntiKing.~R3C3_1~R4C4_1").breaches[0].cells == ["r3c3", "r4c4"]


def test_check_names_a_variants_spare_and_contradicting_clues():
    sound = ninefold.check(".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~7~R3C1~R3C2.AntiKnight")
    assert (sound.passed, sound.unsettled) == (True, [])
    [cage] = sound.spare
    assert (cage.kind, cage.name, cage.index) == ("rule", "killer cage", 1)
    assert str(cage) == "the killer cage on r3c1 r3c2"
    broken = ninefold.check(".Cage~4~R1C1~R1C2.~R1C9_3~R9C9_5")
    assert broken.irreducible
    assert [(it.kind, it.digits) for it in broken.contradicting] == [("rule", None), ("given", [3])]


def test_candidates_that_are_cut_short_are_kept_apart():
    found = ninefold.candidates("." * 36, timeout=0)
    assert (found.status, found.candidates) == ("timeout", None)
    assert all(found.incomplete_candidates)


def test_hints_start_from_the_players_position():
    placed = ninefold.hint(EASY).step.placements[0]
    assert EASY_SOLVED[9 * int(placed.cell[1]) + int(placed.cell[3]) - 10] == str(placed.digit)
    assert ninefold.hint(Puzzle(EASY, entries="531" + EASY[3:])).mistakes == ["r1c3"]
    assert len(ninefold.hint(EASY, technique="hidden-single", all=True).steps) > 1
    steps = ninefold.explain(WINGED).steps
    assert sum(len(step.placements) for step in steps) == WINGED.count(".")
    assert all(isinstance(link.from_, ninefold.Candidate) for it in steps for link in it.links)
    assert len(ninefold.explain(EASY, each_single=True).steps) == EASY.count(".")


def test_rate():
    rated = ninefold.rate(EASY)
    assert (rated.status, rated.rating, rated.level, rated.exact) == ("unique", 1.2, "easy", True)
    assert ninefold.rate(SMALL).rating is None


def test_a_shuffle_keeps_the_canonical_form():
    shuffled = ninefold.shuffle(HARD, seed=7)
    assert shuffled == ninefold.shuffle(HARD, seed=7) != Puzzle(HARD)
    assert ninefold.canonical(shuffled).canonical == ninefold.canonical(HARD).canonical
    assert sorted(ninefold.canonical(HARD).transformation.rows) == list(range(1, 10))


def test_minimize_keeps_the_solution():
    minimal = ninefold.minimize(EASY_SOLVED, seed=1)
    assert ninefold.solve(minimal).solution == EASY_SOLVED
    assert ninefold.check(minimal, redundant=True).redundant == []


def test_generate_meets_its_wishes_on_any_number_of_threads():
    wishes = {"level": "medium", "clues": (26, 30), "seed": 3}
    puzzles = ninefold.generate(5, **wishes, threads=1)
    assert puzzles == ninefold.generate(5, **wishes, threads=3)
    assert len(set(puzzles)) == 5
    assert all(ninefold.rate(it).level == "medium" and 26 <= it.clues <= 30 for it in puzzles)


@pytest.mark.parametrize("variant", get_args(Variant))
def test_generate_makes_each_variant_that_its_types_name(variant):
    puzzle = ninefold.generate(size=6, variant=variant, seed=1)
    assert puzzle.rules
    assert ninefold.solve(puzzle).status == "unique"


def test_answers_pickle():
    answers = [ninefold.solve(EASY), ninefold.check(CLASHING), ninefold.explain(WINGED)]
    assert pickle.loads(pickle.dumps(answers)) == answers


def test_prose_that_may_hold_rules_withholds_the_verdict():
    story = json.loads(ninefold.convert(EASY, "fpuzzles"))
    puzzle = Puzzle(json.dumps(story | {"ruleset": "Cells a knight's move apart must differ."}))
    for twin in puzzle, str(puzzle), pickle.loads(pickle.dumps(puzzle)):
        with pytest.raises(ninefold.UnsupportedError, match="ignore_prose"):
            ninefold.solve(twin)
    assert ninefold.batch.solve([puzzle]).status.tolist() == ["unsupported"]
    answer = ninefold.solve(puzzle, ignore_prose=True)
    assert answer.status == "unique"
    assert answer.warnings


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: ninefold.rate(BLANK), ninefold.MultipleSolutionsError),
        (lambda: ninefold.hint(CLASHING), ninefold.NoSolutionError),
        (lambda: ninefold.shuffle(".AntiKnight"), ninefold.UnsupportedError),
        (lambda: ninefold.explain(HARD, timeout=0), ninefold.TimedOutError),
        (lambda: ninefold.generate(clues=5), ninefold.ImpossibleError),
        (lambda: ninefold.generate(10**6, size=4, timeout=0.05), ninefold.TimedOutError),
        (lambda: ninefold.convert(".AntiKnight", "line"), ninefold.UnwritableError),
        (lambda: ninefold.generate(level="tricky"), ValueError),
        (lambda: ninefold.generate(size=9, boxes="2x3"), ValueError),
        (lambda: ninefold.generate(levle="easy"), TypeError),
        (lambda: ninefold.hint(EASY, depth=4), ValueError),
        (lambda: ninefold.solve(EASY, timeout=-1), ValueError),
        (lambda: ninefold.shuffle(EASY, seed=-1), ValueError),
    ],
)
def test_errors_are_specific(call, error):
    with pytest.raises(error) as raised:
        call()
    assert type(pickle.loads(pickle.dumps(raised.value))) is error


def test_every_key_of_an_answer_is_declared():
    def check(answer):
        if isinstance(answer, list):
            for item in answer:
                check(item)
        elif hasattr(answer, "__dict__"):
            declared = type(answer).__annotations__
            assert set(vars(answer)) <= set(declared)
            check([getattr(answer, name) for name in declared])

    for ask in ninefold.solve, ninefold.count, ninefold.candidates, ninefold.check:
        check([ask(it) for it in (EASY, CLASHING, "." * 16, ".AntiKing.~R3C3_1~R4C4_1")])
    for ask in ninefold.hint, ninefold.explain, ninefold.rate, ninefold.canonical:
        check([ask(WINGED), ask(SMALL)])
    check([*ninefold.trace(SMALL), *ninefold.read(f"{EASY}\n{EASY[1:]}".encode())])
