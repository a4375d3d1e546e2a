"""Where a player's pencil marks stand in the empty cells."""

import random
from collections.abc import Iterator

from canvas import Point, between, chance
from grid import Grid


def pencil_marks(grid: Grid, height: float) -> Iterator[tuple[int, Point]]:
    """Each mark's digit and centre. `height` is a mark's, as a share of a cell."""
    layout = random.choices(["keypad", "row", "corners"], [5, 3, 2])[0]
    share, most, spread = between(0.05, 1), random.randint(1, 7), between(0.26, 0.33)
    level = random.choice([0, 0, height / 2 - 0.42, height / 2 - 0.42, 0.42 - height / 2])
    is_centred = level == 0 or chance(0.3)
    corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0)]
    for cell in grid.cells:
        if grid.digits[cell] or not chance(share):
            continue
        digits = sorted(random.sample(range(1, 10), random.randint(1, most)))
        if layout == "row":
            digits = digits[: int(1.1 / height)]
        for index, digit in enumerate(digits):
            if layout == "keypad":
                dx, dy = ((digit - 1) % 3 - 1) * spread, ((digit - 1) // 3 - 1) * spread
            elif layout == "corners":
                dx, dy = corners[index][0] * spread, corners[index][1] * spread
            else:
                first = -(len(digits) - 1) * height * 0.4 if is_centred else height * 0.4 - 0.42
                dx, dy = first + index * height * 0.8, level
            yield digit, grid.centre(cell, dx, dy)
