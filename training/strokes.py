"""Digits as a pen draws them. MNIST is American, and has few crossed 7s or 1s with a flag."""

import random

import numpy as np

from canvas import WHITE, Floats, Image, between, line

# For each digit, ways to write it. A `|` starts a new curve. Each point is two digits, x then y, on
# a square that is 6 wide and 9 high.
WAYS = {
    1: [
        "30 39",
        "04 22 40|40 39",
        "12 30|30 39",
        "06 23 40|40 49",
        "12 30|30 39|19 59",
        "05 40|40 45 39",
    ],
    2: [
        "02 20 41 43 26 09|09 69",
        "12 30 52 36 19 08 17 38 59 68",
        "01 30 51 44 09|09 28 49 68",
        "11 40 52 25 08 29 68",
    ],
    3: [
        "01 30 52 24|24 55 58 29 08",
        "00 50|50 24|24 55 57 29 08",
        "11 40 51 34|34 56 48 19",
        "01 20 41 33 24|24 45 57 39 09",
    ],
    4: [
        "20 06|06 66|43 49",
        "40 06|06 66|40 49",
        "10 04 15 55|50 49",
        "30 13 06 26 65|44 39",
        "00 04|04 54|50 59",
        "20 05 16 45|53 45 49",
    ],
    5: [
        "10 04|04 33 56 48 29 08|10 60",
        "60 10|10 14|14 44 57 39 08",
        "20 13|13 45 47 29 08|21 60",
        "50 20 12 24 46 48 19",
        "21 14 45 47 19|11 60",
    ],
    6: [
        "50 21 05 18 39 57 45 25 07",
        "40 13 07 29 58 55 26 18",
        "30 04 18 39 57 35 06",
        "51 30 12 06 29 57 44 15",
    ],
    7: [
        "00 60|60 29",
        "00 50|50 29|15 65",
        "01 20 50|50 35 29|05 54",
        "02 00|00 50|50 39",
        "01 10|10 31 60|60 34 29|14 65",
        "11 50|50 44 39|25 65",
        "21 30|30 41 50|50 35 29|06 35 64",
        "01 30 41 35 29|29 16|06 64",
        "20 50|50 19|05 64",
        "00 21 50|50 34 19|15 54",
    ],
    8: [
        "51 30 11 23 46 48 29 07 25 52 50",
        "30 11 13 34 53 51 30|34 16 18 39 58 56 34",
        "40 11 24 57 39 17 34 60",
        "50 20 12 45 48 19 17 43 51",
    ],
    9: [
        "51 30 02 14 43 51|51 49",
        "51 30 11 13 34 52|50 55 48 29 08",
        "50 20 02 24 52|51 46 29",
        "41 20 02 14 43 50|50 57 39 18",
        "52 30 11 03 24 53 51|51 54 59",
        "60 30 12 23 43 56 38 09",
        "50 21 13 34 42|42 56 38 08",
        "40 11 13 33 41|41 44 37 09",
        "61 40 21 23 44 53|53 47 29 08",
    ],
}


def curve(points: Floats) -> Floats:
    """A smooth curve through the points (Catmull and Rom's spline)."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 6, dtype=np.float32)[:, None]
    spline = 2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2
    return np.asarray((spline + (3 * (b - c) + d - a) * t**3).reshape(-1, 2) / 2, np.float32)


def written(digit: int, width: float) -> Image:
    """A mask of the digit, about 54 pixels high, from a pen of this width in pixels."""
    image = np.zeros((88, 80), np.uint8)
    unsteadiness = between(0.15, 0.5)
    # A point that two curves share moves alike in both, so that they still meet.
    moved: dict[str, list[float]] = {}
    for stroke in random.choice(WAYS[digit]).split("|"):
        for point in stroke.split():
            moved.setdefault(point, [int(it) + random.gauss(0, unsteadiness) for it in point])
        points = np.array([moved[point] for point in stroke.split()], np.float32)
        line(image, curve(points) * 6 + (22, 17), width, WHITE)
    return image
