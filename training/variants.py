"""Cages, lines and dots: the signs of a puzzle with further rules, which must be refused."""

import random

import numpy as np

from canvas import (
    Colour,
    any_colour,
    between,
    chance,
    line,
    log_between,
    mix,
    rectangle,
    ring,
    stamp,
    tile,
)
from glyphs import print_font, printed
from grid import Cell, Grid


def walk(grid: Grid, length: int) -> list[Cell]:
    """A path of touching cells."""
    path = [random.choice(grid.cells)]
    for _ in range(length - 1):
        row, column = path[-1]
        corners = [(row + dy, column + dx) for dy in (-1, 1) for dx in (-1, 1)]
        steps = grid.neighbours(path[-1]) + (corners if chance(0.3) else [])
        if steps := [it for it in steps if it in grid.cells and it not in path]:
            path.append(random.choice(steps))
    return path


def draw_cages(grid: Grid, ink: Colour, paper: Colour) -> None:
    free, pitch = set(grid.cells), grid.pitch
    font, height = print_font(), between(0.13, 0.24) * pitch
    reach, dashes, width = between(0.38, 0.45), random.choice([1, 4, 5, 7, 9]), between(0.5, 1.6)
    is_coloured, share = chance(0.2), 1 if chance(0.4) else log_between(0.02, 0.6)
    while len(free) > (1 - share) * len(grid.cells):
        cage = [random.choice(sorted(free))]
        for _ in range(random.randint(1, 4)):
            near = [it for cell in cage for it in grid.neighbours(cell) if it in free]
            cage = sorted({*cage, random.choice(near or cage)})
        free -= set(cage)
        tint = mix(paper, any_colour(), 0.3)
        for cell in cage:
            grid.is_marked[cell] = not is_coloured or cell == cage[0]
            if is_coloured:
                rectangle(grid.image, grid.centre(cell), pitch, pitch, tint)
                continue
            for dy, dx in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                if (cell[0] + dy, cell[1] + dx) in cage:
                    continue
                dash = 2 * reach * pitch / dashes * (1 if dashes == 1 else 0.55)
                for along in (np.arange(dashes) + 0.5) / dashes * 2 * reach - reach:
                    at = grid.centre(cell, dx * reach or along, dy * reach or along)
                    rectangle(grid.image, at, *((width, dash) if dx else (dash, width)), ink)
        total = printed(font, str(random.randint(3, 35)), height)
        at = grid.centre(cage[0], total.shape[1] / pitch / 2 - 0.43, height / pitch / 2 - 0.43)
        if not is_coloured:
            rectangle(grid.image, at, total.shape[1] + 2, height + 2, paper)
        stamp(grid.image, total, at, ink)


def draw_paths(grid: Grid, ink: Colour, paper: Colour) -> None:
    """Thermometers, arrows, coloured lines, or the two diagonals."""
    kind, pitch = random.choice(["thermometer", "arrow", "line", "diagonals"]), grid.pitch
    colour = mix(paper, ink if chance(0.6) else any_colour(), between(0.25, 0.7))
    width = pitch * (between(0.1, 0.35) if kind in ("thermometer", "line") else between(0.02, 0.07))
    paths = [walk(grid, random.randint(2, 7)) for _ in range(round(log_between(1, 7)))]
    if kind == "diagonals":
        down = [(it, it) for it in range(grid.side)]
        paths = [down, [(row, grid.side - 1 - row) for row, _ in down]]
    for path in paths:
        points = [grid.centre(cell) for cell in path]
        if kind == "diagonals":
            outward = 0.5 if path[0][1] else -0.5
            points = [grid.centre(path[0], outward, -0.5), grid.centre(path[-1], -outward, 0.5)]
        line(grid.image, points, width, colour)
        if kind == "thermometer":
            tile(grid.image, points[0], pitch * 0.8, 1, colour)
        if kind == "arrow":
            tile(grid.image, points[0], pitch * 0.8, 1, paper)
            ring(grid.image, points[0], pitch * 0.4, width, colour)
        for cell in path:
            grid.is_marked[cell] = True


def draw_edge_signs(grid: Grid, ink: Colour, paper: Colour) -> None:
    """Kropki's dots, X and V, or signs for greater and less."""
    signs, font = random.choice(["", "", "XV", "<>"]), print_font()
    size = grid.pitch * between(0.18, 0.32)
    for _ in range(round(log_between(1, grid.side**2 / 2))):
        cell = random.choice(grid.cells)
        other = random.choice(grid.neighbours(cell))
        at = grid.centre(cell, (other[1] - cell[1]) / 2, (other[0] - cell[0]) / 2)
        grid.is_marked[cell] = grid.is_marked[other] = True
        tile(grid.image, at, size, 1, paper if signs or chance(0.6) else ink)
        if signs:
            sign = printed(font, random.choice(signs), size * 1.2)
            stamp(grid.image, sign.T if signs == "<>" and other[0] != cell[0] else sign, at, ink)
        else:
            ring(grid.image, at, size / 2, 1, ink)


def draw_variant(grid: Grid, ink: Colour, paper: Colour) -> None:
    if chance(0.2):
        grid.digits *= np.random.random(grid.digits.shape) < between(0, 0.3)
        # A few digits are too few to tell givens from entries.
        grid.digits *= ~grid.is_entry
    random.choices([draw_cages, draw_paths, draw_edge_signs], [3, 4, 2])[0](grid, ink, paper)
