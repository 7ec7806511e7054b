"""Digits and letters set in type."""

from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from canvas import CELL, Ink, as_ink, warped

CHARACTERS = "1234567890ABCDEFGHIJKLMNOPabcdefghijklmnop"
# The `CHARACTERS` of one font, each in the middle of a square in which an 8 is `HEIGHT` high.
Face = list[Ink]

SQUARE = 64
HEIGHT = 36
TRIAL_SIZE = 200
# Fonts with these in their names are never used for a puzzle.
UNSUITED = (
    "italic",
    "oblique",
    "hairline",
    "thin",
    "initials",
    "math",
    "chorus",
    "_k",
    "_i",
    "ri.",
)


def families(folder: Path) -> dict[str, list[Face]]:
    """The faces under each folder in `folder`."""
    found = {}
    for family in sorted(path for path in folder.iterdir() if path.is_dir()):
        files = sorted(family.rglob("*.[ot]tf"))
        suited = [file for file in files if not any(word in file.name.lower() for word in UNSUITED)]
        found[family.name] = [face(file) for file in suited]
    return found


def face(file: Path) -> Face:
    _, top, _, bottom = ImageFont.truetype(file, TRIAL_SIZE).getbbox("8")
    font = ImageFont.truetype(file, TRIAL_SIZE * HEIGHT / (bottom - top))
    _, top, _, bottom = font.getbbox("8", anchor="ms")
    glyphs = []
    for character in CHARACTERS:
        image = Image.new("L", (SQUARE, SQUARE))
        baseline = (SQUARE - top - bottom) / 2
        ImageDraw.Draw(image).text((SQUARE / 2, baseline), character, 255, font, anchor="ms")
        glyphs.append(as_ink(np.asarray(image)))
    return glyphs


def set_text(random: Random, face: Face, text: str) -> Ink:
    """One character, or two side by side with any usual spacing."""
    first, *rest = (face[CHARACTERS.index(character)] for character in text)
    if not rest:
        return first
    widths = [int((glyph.max(0) > 0.5).sum()) for glyph in (first, rest[0], face[0], face[7])]
    pitch = (widths[0] + widths[1]) / 2 if random.random() < 0.35 else max(widths[2:])
    shift = min(round((pitch + random.uniform(0.5, 7)) / 2), (SQUARE - max(widths)) // 2)
    return np.maximum(np.roll(first, -shift, 1), np.roll(rest[0], shift, 1))


def placed(
    random: Random, glyph: Ink, middle: tuple[float, float], height: float, unruliness: float = 1
) -> Ink:
    """`height` is in cells. `unruliness` multiplies the slight slant and turn of a photograph."""
    scale = height * CELL / HEIGHT
    turn, slant = (random.gauss(0, 0.025 * unruliness) for _ in range(2))
    shape = scale * np.array([[random.triangular(0.6, 1.25, 1), slant - turn], [turn, 1]])
    shift = np.array(middle) - shape @ np.full(2, (SQUARE - 1) / 2)
    return warped(glyph, np.column_stack([shape, shift]))
