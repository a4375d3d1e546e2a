"""What each network is shown of a page, and what it should say."""

import random
from collections.abc import Callable

import cv2
import numpy as np

from camera import spoiled
from canvas import Floats, Image, between, blurred, chance, log_between, smooth_noise
from page import Page, draw_page

# These agree with the crate `ninefold-pictures`.
FINDER_STRIDE = 8
CELL_PIXELS = 32

FINDER_VIEW = 256
READER_VIEW = 10 * CELL_PIXELS
# The finder need not find cells with a pitch of fewer pixels.
LEAST_PITCH = 12

# A view, and the truth about it.
Sample = tuple[Image, Image | Floats]
Sampler = Callable[[Page, bool], Sample]


def remapped(page: Page, xs: Floats, ys: Floats, shrink: float, is_cut: bool) -> Image:
    """The page's pixels at these places. `is_cut` crops the page close to the grid first."""
    grid, image = page.grids[0], page.image
    if is_cut:
        start = grid.corner[0]
        end = start + grid.side * grid.pitch
        for places in (xs, ys):
            before, after = (between(-0.12, 0.4) * grid.pitch for _ in range(2))
            np.clip(places, start - before, end + after, places)
    if shrink > 1.2:
        image = blurred(image, shrink * between(0.25, 0.45))
    view = cv2.remap(image, xs - 0.5, ys - 0.5, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(view, np.uint8)


def reader_sample(page: Page, is_photo: bool) -> Sample:
    """The straightened grid and half a cell around it, as far off as the finder may put it."""
    grid = page.grids[0]
    size = (grid.side + 1) * CELL_PIXELS
    steps = (np.arange(size, dtype=np.float32) + 0.5) / CELL_PIXELS - 0.5
    error = between(0, 0.1 if is_photo else 0.06)
    xs, ys = (
        grid.corner[0]
        + (cells + smooth_noise(size, size, random.randint(2, 5)) * error) * grid.pitch
        for cells in np.meshgrid(steps, steps)
    )
    view = remapped(page, xs, ys, grid.pitch / CELL_PIXELS, chance(0.2))
    view = spoiled(view, CELL_PIXELS, is_photo)
    # A smaller grid is repeated, so that every view has one size.
    return np.tile(view, (2, 2, 1))[:READER_VIEW, :READER_VIEW], grid.labels()


def finder_targets(page: Page, xs: Floats, ys: Floats, shrink: Floats) -> Floats:
    """Five planes, for the places on the page at which the finder answers.

    They are: how central in a cell the place is, from 0 to 1; the way to that cell's centre, as x
    and y in cells along the view's axes; the logarithm of the pitch; and whether the place counts.
    """
    targets = np.zeros((5, *xs.shape), np.float32)
    targets[4] = 1
    # How the page's coordinates change along the view's axes.
    slopes = np.stack([np.dstack([*np.gradient(it, FINDER_STRIDE)][::-1]) for it in (xs, ys)], -2)
    for grid in page.grids:
        cells = (np.stack([xs, ys], -1) - grid.corner) / grid.pitch
        is_inside = ((cells >= 0) & (cells < grid.side)).all(-1)
        to_centre = 0.5 - cells % 1
        pitch = grid.pitch / shrink
        way = np.linalg.solve(slopes, to_centre[..., None] * grid.pitch)[..., 0] / pitch[..., None]
        centrality = np.clip(2.5 - 5.5 * np.abs(to_centre).max(-1), 0, 1)
        planes = np.stack(
            [centrality, way[..., 0], way[..., 1], np.log(pitch), pitch >= LEAST_PITCH]
        )
        targets[:, is_inside] = planes[:, is_inside]
    return targets


def finder_sample(page: Page, is_photo: bool) -> Sample:
    """A part of the page, at any scale; in a photo also turned, tilted and curved."""
    grid, size = page.grids[0], FINDER_VIEW
    pitch = log_between(12, 110)
    steps = (np.arange(size, dtype=np.float32) + 0.5) / size - 0.5
    xs, ys = np.meshgrid(steps, steps)
    angle = random.randrange(4) * np.pi / 2 if chance(0.3) else 0
    if is_photo:
        angle += between(-0.8, 0.8) if chance(0.25) else random.gauss(0, 0.07)
        tilt = min(0.45, 8 / pitch) * random.random()
        depth = 1 + xs * between(-tilt, tilt) * 1.5 + ys * between(-tilt, tilt) * 1.5
        bend = between(0, 0.3) * pitch / size if chance(0.5) else 0
        waves = 3 if pitch > 30 else 4
        xs = xs / depth * log_between(0.85, 1.18) + smooth_noise(size, size, waves) * bend
        ys = ys / depth * log_between(0.85, 1.18) + smooth_noise(size, size, waves) * bend
        xs += ys * random.gauss(0, 0.06)
    elif chance(0.15):
        ys *= log_between(0.8, 1.25)
    scale, reach = size * grid.pitch / pitch, (grid.side / 2 + 0.5) * grid.pitch
    cos, sin, middle = (
        float(np.cos(angle)) * scale,
        float(np.sin(angle)) * scale,
        len(page.image) / 2,
    )
    xs, ys = (
        xs * cos - ys * sin + middle + between(-reach, reach),
        xs * sin + ys * cos + middle + between(-reach, reach),
    )
    coarse = [it[::FINDER_STRIDE, ::FINDER_STRIDE].copy() for it in (xs, ys)]
    (x_down, x_across), (y_down, y_across) = (np.gradient(it, FINDER_STRIDE) for it in coarse)
    shrink = np.sqrt(np.abs(x_across * y_down - x_down * y_across))
    targets = finder_targets(page, coarse[0], coarse[1], shrink)
    is_beyond = np.maximum(np.abs(coarse[0] - middle), np.abs(coarse[1] - middle)) > middle
    targets[:4, is_beyond] = 0
    return spoiled(remapped(page, xs, ys, grid.pitch / pitch, False), pitch, is_photo), targets


def draw_sample(sampler: Sampler, seed: int) -> Sample:
    random.seed(seed)
    np.random.seed(seed)
    page = draw_page(random.choices([9, 6, 4], [8, 1.2, 0.8])[0])
    return sampler(page, chance(0.12 if page.is_screen else 0.88))
