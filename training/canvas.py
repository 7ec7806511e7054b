"""The square that one cell is drawn on. Its values are ink: 0 is paper, and 1 is a clue's black."""

from random import Random

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Ink = NDArray[np.float32]
Points = NDArray[np.float64]

# In pixels, at twice the size that the network sees.
SIDE = 64
CELL = 56
MARGIN = (SIDE - CELL) / 2
MIDDLE = (SIDE - 1) / 2

# OpenCV takes points as whole numbers, with so many binary places.
PLACES = 4


def blank() -> Ink:
    return np.zeros((SIDE, SIDE), np.float32)


def as_ink(shades: ArrayLike) -> Ink:
    """From bytes, in which 255 is black."""
    return np.divide(shades, 255, dtype=np.float32)


def blurred(ink: Ink, radius: float) -> Ink:
    return np.asarray(cv2.GaussianBlur(ink, (0, 0), radius), np.float32)


def resized(ink: Ink, side: int) -> Ink:
    method = cv2.INTER_AREA if side < len(ink) else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(ink, (side, side), interpolation=method), np.float32)


def warped(ink: Ink, matrix: Points) -> Ink:
    return np.asarray(cv2.warpAffine(ink, matrix, (SIDE, SIDE)), np.float32)


def noise(random: Random, grain: int) -> Ink:
    """Values about 0, with `grain` bumps across the canvas."""
    values = np.random.default_rng(random.getrandbits(32))
    return resized(values.standard_normal((grain, grain), np.float32), SIDE)


def stroked(lines: list[Points], width: float) -> Ink:
    """Drawn at double size, as OpenCV's lines have whole widths."""
    large = np.zeros((2 * SIDE, 2 * SIDE), np.uint8)
    points = [np.round((line * 2 + 0.5) * 2**PLACES).astype(np.int32) for line in lines]
    cv2.polylines(large, points, False, (255,), max(1, round(2 * width)), cv2.LINE_8, PLACES)
    return resized(as_ink(large), SIDE)


def spot(random: Random, spread: float) -> tuple[float, float]:
    """A point about `spread` cells from the middle."""
    return (random.gauss(MIDDLE, spread * CELL), random.gauss(MIDDLE, spread * CELL))
