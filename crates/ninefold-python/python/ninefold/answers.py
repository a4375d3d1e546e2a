"""What is said of one puzzle. The attributes are the keys of the command's JSON rows.

A cell is named as in `r4c7`, counted from 1. An attribute that does not apply is `None`.
"""

from typing import Any, Literal, TypeVar

from ._fields import Fields
from ._native import Grid, Puzzle
from ._types import Level, Status

T = TypeVar("T", bound=Fields)


class Solved(Fields):
    """A puzzle's verdict, and a solution if it has one."""

    status: Status
    solution: Grid | None
    warnings: list[str]
    """Reasons to doubt that the puzzle is all that its setter meant."""

    def __init__(self, status: Status, solution: Grid | None, warnings: list[str]) -> None:
        # Taking keywords, as the others do, costs a third of the time for an easy puzzle.
        self.status, self.solution, self.warnings = status, solution, warnings

    def _repr_svg_(self) -> str | None:
        return None if self.solution is None else self.solution._repr_svg_()


class Candidates(Fields):
    """The digits of each cell, in reading order, that occur in some solution."""

    status: Status
    solution: Grid | None
    warnings: list[str]
    candidates: list[list[int]] | None = None
    incomplete_candidates: list[list[int]] | None = None
    """If the time ran out: the digits of the solutions found so far. A cell may have more."""


class Counted(Fields):
    """How many solutions were found."""

    status: Status
    count: int
    exact: bool
    """Whether those are all: the search was not stopped, and did not reach its limit."""
    warnings: list[str]


class Edit(Fields):
    """A change to one cell's given. 0 is a blank."""

    cell: str
    from_: int
    to: int


class Repair(Fields):
    """The undoing of one slip in copying, and the sound puzzle that it gives."""

    text: str
    edits: list[Edit]
    puzzle: Puzzle


class Breach(Fields):
    """Givens that break one of a variant's rules."""

    text: str
    rule: str
    cells: list[str]


class Clue(Fields):
    """A rule, a killer cage's total, a restriction or a given. `str()` gives its words."""

    text: str
    kind: Literal["rule", "total", "restriction", "given"]
    name: str
    """The rule's name, for a rule or a total. Otherwise the same as `kind`."""
    cells: list[str]
    index: int | None = None
    """The rule's place among the puzzle's rules, counted from 0."""
    digits: list[int] | None = None
    """A given's digit, or the digits that a restriction allows."""

    def __str__(self) -> str:
        return self.text


class Checked(Fields):
    """Whether a puzzle is sound, and if not, why. `str()` gives the findings in words."""

    status: Status
    """The verdict on the puzzle alone."""
    passed: bool
    """Whether the puzzle is sound, and every entry and the answer are right."""
    text: str
    warnings: list[str]
    clashes: list[tuple[str, str]]
    """The pairs of equal givens that share a house."""
    count: int | None = None
    exact: bool | None = None
    breaches: list[Breach] | None = None
    contradiction: list[str] | None = None
    """Givens that leave no solution, of which none can be spared."""
    differences: list[str] | None = None
    """The cells in which two solutions differ."""
    mistakes: list[str] | None = None
    """The wrong cells of the entries and of the answer."""
    repairs: list[Repair] | None = None
    """The slips that would explain the fault, the likeliest first."""
    failed: list[str] | None = None
    redundant: list[str] | None = None
    """The givens of which any one could be spared."""
    spare: list[Clue] | None = None
    """In a sound puzzle with rules or restrictions: the clues of which any one could be spared."""
    unsettled: list[Clue] | None = None
    """Beside `spare`: the clues that are not known to be spare or needed."""
    contradicting: list[Clue] | None = None
    """In a puzzle with rules or restrictions: clues that leave no solution between them."""
    irreducible: bool | None = None
    """Whether it was proved that none of `contradicting` can be dropped."""
    error: str | None = None
    """What kept the check from being whole."""

    def __str__(self) -> str:
        return self.text


class Candidate(Fields):
    """A digit in a cell."""

    cell: str
    digit: int


class Link(Fields):
    """If strong, `from_` is false and makes `to` true. If not, it is true and makes `to` false."""

    from_: Candidate
    to: Candidate
    strong: bool


class RuleUse(Fields):
    """A variant's rule that a step uses, and the cells to which it applies it."""

    rule: str
    cells: list[str]


class Step(Fields):
    """One deduction, with its pattern. `str()` gives its words."""

    technique: str
    text: str
    placements: list[Candidate]
    eliminations: list[Candidate]
    cells: list[str]
    houses: list[str]
    rules: list[RuleUse]
    candidates: list[Candidate]
    links: list[Link]

    def __str__(self) -> str:
        return self.text


class Hinted(Fields):
    """The next step, or else the player's mistakes. `str()` gives its words."""

    status: Status
    text: str
    mistakes: list[str]
    struck: list[Candidate]
    """The true digits that the player's notes lack."""
    step: Step | None = None
    obstacle: Step | None = None
    """The step that the text leads up to, if that is not the first."""
    steps: list[Step] | None = None

    def __str__(self) -> str:
        return self.text


class Explained(Fields):
    """A whole solution, as a person would find it. `str()` gives a line for each step."""

    status: Status
    steps: list[Step]

    def __str__(self) -> str:
        return "\n".join(step.text for step in self.steps)


class Rated(Fields):
    """A puzzle's difficulty. Only a classic 9x9 has the four numbers."""

    status: Status
    """`unique`, or `timeout` if the rest is only a lower bound."""
    level: Level
    exact: bool
    rating: float | None = None
    """The hardest step, on Sudoku Explainer's scale."""
    pearl: float | None = None
    """The hardest step up to the first digit."""
    diamond: float | None = None
    """The first step."""
    effort: float | None = None
    """The minutes that a person may take."""
    technique: str | None = None


class Transformation(Fields):
    """What turns a puzzle into its canonical form. Rows and columns count from 1."""

    transposed: bool
    rows: list[int]
    columns: list[int]
    digits: list[int]


class Canonicalised(Fields):
    """The form that a puzzle shares with every equivalent one."""

    canonical: Puzzle
    automorphisms: int
    transformation: Transformation


class Traced(Fields):
    """One event of a textbook search."""

    status: Literal["searching"]
    event: Literal["place", "take back", "solved", "exhausted"]
    cell: str | None = None
    digit: int | None = None
    solution: Grid | None = None


# The type of the objects under each key of a row.
_PARTS: dict[str, type[Fields]] = {
    "breaches": Breach,
    "candidates": Candidate,
    "contradicting": Clue,
    "edits": Edit,
    "eliminations": Candidate,
    "from": Candidate,
    "links": Link,
    "placements": Candidate,
    "repairs": Repair,
    "spare": Clue,
    "step": Step,
    "steps": Step,
    "struck": Candidate,
    "to": Candidate,
    "transformation": Transformation,
    "unsettled": Clue,
}


def typed(kind: type[T], row: dict[str, Any]) -> T:
    """Makes an answer of the keys that the native module gives."""
    return kind(**{"from_" if key == "from" else key: _part(key, it) for key, it in row.items()})


def _part(key: str, value: Any) -> Any:
    if isinstance(value, dict):
        return typed(_PARTS[key], value)
    if isinstance(value, list):
        return [_part(key, item) for item in value]
    return value
