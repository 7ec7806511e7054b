"""Pictures of single cells, with what each holds. Sizes are in cells."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

import surroundings
from canvas import CELL, MIDDLE, Ink, blank, blurred, noise, resized, spot, stroked
from handwriting import written
from typefaces import Face, placed

# What src/vision/network.rs expects: its input's side, and classes in this order.
SEEN_SIDE = 32
EMPTY = 0
BEFORE_PRINTED = 0
BEFORE_WRITTEN = 9
CLASSES = 19
# Pictures are kept as bytes, with this for black.
BLACK = 50

SHARE_EMPTY = 0.24
SHARE_PRINTED = 0.38
SHARE_TURNED = 0.2
# A clue's stroke, in pixels, and the least that a written digit shows of a clue's black.
USUAL_STROKE = 5
FAINTEST_ENTRY = 0.35


@dataclass
class Sample:
    picture: NDArray[np.int8]
    label: int
    is_upright: bool


def as_sample(ink: Ink, label: int, is_upright: bool) -> Sample:
    seen = resized(ink, SEEN_SIDE)
    return Sample(np.clip(seen * BLACK, -BLACK, 2 * BLACK).astype(np.int8), label, is_upright)


@dataclass
class Studio:
    """Fonts by family, so that a family with many weights counts only once."""

    random: Random
    print_fonts: list[list[Face]]
    hand_fonts: list[list[Face]]

    def sample(self) -> Sample:
        random = self.random
        digit, kind = random.randint(1, 9), random.random()
        is_screen = random.random() < 0.2
        if kind < SHARE_EMPTY:
            label, ink = EMPTY, self.notes(is_screen) if random.random() < 0.6 else blank()
        elif kind < SHARE_EMPTY + SHARE_PRINTED:
            label, ink = BEFORE_PRINTED + digit, self.printed(digit)
        else:
            label, ink, is_screen = BEFORE_WRITTEN + digit, self.entry(digit), False
        is_upright = label == EMPTY or random.random() > SHARE_TURNED
        if not is_upright:
            ink = np.rot90(ink, random.randint(1, 3))

        is_crisp = is_screen and random.random() < 0.75
        blur = random.uniform(0.35, 1) * (1.1 if is_crisp else random.choice((1.2, 2.2, 4.0)))
        # The reader scales a board so that its clues are about 1, however blurred they are.
        gain = 1 / math.erf(USUAL_STROKE / (blur * math.sqrt(8)))
        peak = float(blurred(ink, blur).max())
        if label > BEFORE_WRITTEN:
            ink = ink * max(1, FAINTEST_ENTRY / (peak * gain))
        elif label != EMPTY:
            gain = random.triangular(0.45, 1.25, 1) / peak
        ink = (self.on_screen(ink) if is_screen else self.on_paper(ink)) * gain
        ink = blurred(ink, blur) if is_crisp else surroundings.photographed(random, ink, blur)
        ink = (ink - surroundings.paper_of(ink)) * random.uniform(0.8, 1.25)
        return as_sample(ink, label, is_upright)

    def on_screen(self, ink: Ink) -> Ink:
        random = self.random
        ink = ink + surroundings.ruling(random)
        if random.random() < 0.3:
            ink += surroundings.highlight(random)
        return ink

    def on_paper(self, ink: Ink) -> Ink:
        random = self.random
        lines = surroundings.ruling(random)
        ink = ink + lines * (1 - np.clip(ink, 0, 1))
        if random.random() < 0.2:
            ink += self.show_through()
        if random.random() < 0.25:
            ink += surroundings.blemishes(random)
        return ink

    def face(self) -> Face:
        return self.random.choice(self.random.choice(self.print_fonts))

    def printed(self, digit: int) -> Ink:
        random = self.random
        height = max(0.25, random.triangular(0.17, 0.85, 0.55))
        ink = placed(random, self.face()[digit - 1], spot(random, 0.045), height)
        if random.random() < 0.3:
            # Ink spreads in newsprint.
            ink = np.clip(blurred(ink, 1) * random.uniform(1.2, 2.5), 0, 1)
        ink = ink / max(float(ink.max()), 0.5)
        if random.random() < 0.2:
            ink *= np.clip(1 + 0.15 * noise(random, 24), 0, 1.1)
        return ink

    def entry(self, digit: int) -> Ink:
        random = self.random
        middle, height = spot(random, 0.065), random.triangular(0.3, 0.95, 0.55)
        if random.random() < 0.12:
            face = random.choice(random.choice(self.hand_fonts))
            ink = placed(random, face[digit - 1], middle, height, unruliness=5)
        else:
            width = random.choice((2.5, 4, 6, 8)) * random.uniform(0.5, 1)
            ink = stroked(written(random, digit, middle, height), min(width, height * 13))
        ink *= np.clip(1 + random.uniform(0, 0.3) * noise(random, 10), 0.2, 1.3)
        ink *= random.uniform(0.35, 1.4)
        if random.random() < 0.15:
            ink = np.maximum(ink, self.pencil_marks(random.randint(1, 2)) * ink.max())
        if random.random() < 0.1:
            ink += self.rubbed_out()
        return ink

    def notes(self, is_screen: bool) -> Ink:
        random = self.random
        if is_screen:
            return self.typed_marks() * random.uniform(0.4, 1.1)
        kind = random.random()
        if kind < 0.15:
            return self.rubbed_out()
        marks = self.pencil_row() if kind < 0.55 else self.pencil_marks(random.randint(1, 5))
        return marks * random.uniform(0.3, 1.2)

    def typed_marks(self) -> Ink:
        random, face, ink = self.random, self.face(), blank()
        height, pitch = random.uniform(0.12, 0.25), random.uniform(0.26, 0.33) * CELL
        digits = sorted(random.sample(range(9), random.choice((1, 1, 2, 2, 3, 3, 4, 5, 7, 9))))
        is_row = len(digits) < 6 and random.random() < 0.3
        row_y = MIDDLE - random.choice((0, 0, pitch))
        for place, digit in enumerate(digits):
            at = (MIDDLE + (digit % 3 - 1) * pitch, MIDDLE + (digit // 3 - 1) * pitch)
            if is_row:
                at = (MIDDLE + (place - (len(digits) - 1) / 2) * height * CELL * 0.75, row_y)
            ink += placed(random, blurred(face[digit], 1.5), at, height)
        return ink

    def pencil_marks(self, count: int) -> Ink:
        """Small digits round the edge of the cell."""
        random, strokes = self.random, []
        height = random.uniform(0.17, 0.34)
        places = [(x, y) for x in (-1, 0, 1) for y in (-1, -1, 1)] + [(-1, 0), (1, 0)]
        for x, y in set(random.sample(places, count)):
            reach = (0.44 - height / 2) * CELL
            at = (random.gauss(MIDDLE + x * reach, 2), random.gauss(MIDDLE + y * reach, 2))
            strokes += written(random, random.randint(1, 9), at, height)
        return stroked(strokes, random.uniform(1, 2.8))

    def pencil_row(self) -> Ink:
        """Two to four digits side by side."""
        random, strokes = self.random, []
        count = random.choice((2, 2, 2, 3, 3, 4))
        height = random.uniform(0.22, 1.1 / count)
        pitch = min(height * random.uniform(0.8, 1.2), 0.85 / count) * CELL
        x, y = spot(random, 0.04)
        y -= random.uniform(0, 0.42 - height / 2) * CELL
        for place, digit in enumerate(sorted(random.sample(range(1, 10), count))):
            at = (x + (place - (count - 1) / 2) * pitch, random.gauss(y, 1.5))
            strokes += written(random, digit, at, height)
        return stroked(strokes, random.uniform(1, 3))

    def rubbed_out(self) -> Ink:
        random = self.random
        strokes = written(
            random, random.randint(1, 9), spot(random, 0.12), random.uniform(0.3, 0.8)
        )
        return blurred(stroked(strokes, 3), random.uniform(1, 3)) * random.uniform(0.05, 0.2)

    def show_through(self) -> Ink:
        """Type on the other side of the page."""
        random, face, ink = self.random, self.face(), blank()
        count, height = random.choice(((1, 0.6), (1, 0.9), (7, 0.25)))
        for _ in range(count):
            ink += placed(random, random.choice(face[:9]), spot(random, 0.25), height)
        return blurred(np.fliplr(np.clip(ink, 0, 1)), 1.3) * random.triangular(0.04, 0.4, 0.1)
