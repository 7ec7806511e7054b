"""Digits as a hand writes them, made by bending a few ways of forming each."""

from random import Random

import numpy as np

from canvas import CELL, Points

# A form is strokes, parted by bars. A stroke is a curve through points, each two figures: how far
# right, and how far down, from 0 to 9.
FORMS = [
    ["50 59", "60 55 49", "23 60|60 69", "05 43 70|70 69", "32 50|50 59|29 89", "07 50|50 79",
     "14 60|60 55 59", "22 50|50 59"],
    ["12 30 60 82 65 19|19 99", "12 40 71 74 47 19 07 37 69 98", "10 80|80 19|19 99",
     "22 50 72 55 28 39 98", "13 21 50 71 63 18|18 48 89", "21 50 72 56 19|19 37 69 98",
     "11 40 62 45 08|08 58 97"],
    ["11 40 71 63 44|44 75 87 59 18", "10 80|80 44|44 75 87 59 18", "21 50 71 53 34|34 65 77 49 29",
     "12 30 60 72 44|44 85 88 49 07", "20 60 72 33|33 74 86 58 19", "21 60 62 44 66 68 39 19"],
    ["20 15|15 95|70 79", "60 06|06 96|60 69", "40 16|16 96|63 69", "10 14 35 74|80 69",
     "50 24 16 46 95|64 59", "30 05 36 86|72 69", "69 60|60 15 26 96", "20 13 14 84|80 89",
     "50 17|17 87|65 69"],
    ["80 20|20 14|14 53 85 78 49 18", "30 24|24 64 86 69 28|30 90", "80 40 22 44 76 68 39 18",
     "20 23 54 76 59 18|21 90", "90 31|31 24|24 65 77 49 19", "31 23 44 66 58 29 08|41 90"],
    ["70 32 15 18 49 77 65 35 17", "60 23 17 39 78 85 55 38", "81 50 22 16 39 69 87 65 26",
     "50 15 28 59 87 65 46 49", "70 43 26 39 68 66 36 17", "40 13 17 49 88 85 45 27"],
    ["10 90|90 49", "10 80|80 49|25 85", "12 10|10 80|80 59", "11 41 80|80 64 49|24 94",
     "02 20 80|80 69|35 95", "11 50 71 64 49|15 95", "10 70|70 65 69", "21 80|80 39|26 75"],
    ["71 40 21 33 66 78 49 18 26 63 71", "40 21 23 44 73 71 40|44 16 28 49 78 76 44",
     "70 30 12 55 68 39 17 45 91", "50 22 44 77 59 27 54 71 50", "61 40 22 55 68 49 28 45 72 80"],
    ["71 40 11 13 44 73 71|71 69", "81 50 21 23 54 82|81 86 68 39 18", "70 30 12 24 53 80|80 49",
     "72 50 21 13 34 72|72 75 79", "61 30 12 34 62|70 75 59 28 17", "70 31 23 44 71|71 66 49 19"],
]  # fmt: skip
LAST = 9
BETWEEN = np.linspace(0, 1, 5)[:, None, None]


def written(random: Random, digit: int, middle: tuple[float, float], height: float) -> list[Points]:
    """The strokes of a digit that is `height` cells high."""
    values = np.random.default_rng(random.getrandbits(32))
    waves, phases = values.normal(0, 3, (2, 2)), values.uniform(0, 2 * np.pi, 2)
    bend = random.uniform(0.02, 0.11)
    turn, slant = random.gauss(0, 0.1), random.gauss(-0.1, 0.17)
    shape = height * CELL * np.array([[random.uniform(0.5, 1.0), slant - turn], [turn, 1]])
    strokes = []
    for stroke in random.choice(FORMS[digit - 1]).split("|"):
        points = np.array([[int(x), int(y)] for x, y in map(tuple, stroke.split())]) / LAST - 0.5
        points = curve(points + values.normal(0, 0.028, points.shape))
        points += bend * np.sin(points @ waves + phases)
        strokes.append(points @ shape.T + middle)
    return strokes


def curve(points: Points) -> Points:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([points[0], points, points[-1]])
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    t = BETWEEN
    spans = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return np.asarray(spans.transpose(1, 0, 2).reshape(-1, 2))
