"""A grid's cells, its lines, and what the reader should say of each cell."""

import random
from dataclasses import dataclass

import numpy as np

from canvas import Colour, Image, Point, between, chance, rectangle

Cell = tuple[int, int]
# A cell shows nothing (0), a digit from 1 to 9, or something else, such as a letter.
FOREIGN = 10
BOXES = {4: [(2, 2)], 6: [(2, 3), (2, 3), (3, 2)], 9: [(3, 3)]}


class Grid:
    """Its digits are random and break the rules, so that the reader must look at each one."""

    def __init__(self, image: Image, side: int, corner: Point, pitch: float) -> None:
        self.image, self.side, self.corner, self.pitch = image, side, corner, pitch
        self.cells = [(row, column) for row in range(side) for column in range(side)]
        height, width = random.choice(BOXES[side])
        rows, columns = np.indices((side, side))
        self.regions = rows // height * side + columns // width
        self.is_alternate_box = (rows // height + columns // width) % 2 == 1
        self.is_marked = np.zeros((side, side), bool)

        is_given = np.random.random((side, side)) < (1 if chance(0.03) else between(0.2, 0.55))
        progress = random.choices([0, between(0, 0.12), random.random(), 1], [5, 2, 7, 4])[0]
        self.is_entry = ~is_given & (np.random.random((side, side)) < progress)
        highest = 9 if chance(0.3) else side
        self.digits = np.random.randint(1, highest + 1, (side, side)) * (is_given | self.is_entry)

    def centre(self, cell: Cell, dx: float = 0, dy: float = 0) -> Point:
        """The cell's centre, or the point that is `dx` and `dy` cells from it."""
        x, y = self.corner
        return x + (cell[1] + 0.5 + dx) * self.pitch, y + (cell[0] + 0.5 + dy) * self.pitch

    def neighbours(self, cell: Cell) -> list[Cell]:
        row, column = cell
        near = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        return [it for it in near if min(it) >= 0 and max(it) < self.side]

    def make_jigsaw(self) -> None:
        for _ in range(round(self.side**2 * between(0.15, 0.7))):
            cell = random.choice(self.cells)
            self.regions[cell] = self.regions[random.choice(self.neighbours(cell))]

    def borders(self) -> tuple[Image, Image]:
        """Whether a region ends to the right of each cell, and whether one ends below it."""
        right, below = np.ones((2, self.side, self.side), np.uint8)
        right[:, :-1] = self.regions[:, :-1] != self.regions[:, 1:]
        below[:-1] = self.regions[:-1] != self.regions[1:]
        return right, below

    def labels(self) -> Image:
        """Five planes of 9 by 9. The digit is 255 beyond a smaller grid."""
        planes = np.full((5, 9, 9), 255, np.uint8)
        planes[:, : self.side, : self.side] = [
            self.digits,
            self.is_entry,
            *self.borders(),
            self.is_marked,
        ]
        return planes


@dataclass
class Line:
    width: float
    colour: Colour
    # The share of each cell's side that is drawn: some apps leave the corners open.
    length: float = 1


def draw_lines(grid: Grid, thin: Line | None, thick: Line | None, outer: Line | None) -> None:
    right, below = grid.borders()
    last = grid.side - 1
    edges: list[tuple[Line | None, Point, bool]] = []
    for cell in grid.cells:
        row, column = cell
        kind = outer if column == last else thick if right[cell] else thin
        edges.append((kind, grid.centre(cell, 0.5, 0), True))
        kind = outer if row == last else thick if below[cell] else thin
        edges.append((kind, grid.centre(cell, 0, 0.5), False))
        if column == 0:
            edges.append((outer, grid.centre(cell, -0.5, 0), True))
        if row == 0:
            edges.append((outer, grid.centre(cell, 0, -0.5), False))
    for style, centre, is_upright in sorted(edges, key=lambda edge: edge[0] is not thin):
        if style:
            length = grid.pitch * style.length + max(style.width, 1)
            size = (style.width, length) if is_upright else (length, style.width)
            rectangle(grid.image, centre, *size, style.colour)
