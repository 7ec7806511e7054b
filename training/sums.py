"""The top left corner of a killer's cell, with or without its cage's sum. Sizes are in pixels."""

import numpy as np

import surroundings
from canvas import CELL, SIDE, Ink, blank, blurred, resized
from cells import EMPTY, Sample, Studio, as_sample
from typefaces import placed, set_text

# What src/vision/sums.rs expects: a sum is its own class, and the cell's corner is here.
CLASSES = 46
CORNER = SIDE / 8
SHARE_EMPTY = 0.25

Y, X = np.mgrid[:SIDE, :SIDE].astype(np.float32) - CORNER


def band(across: Ink, middle: float, width: float) -> Ink:
    return np.asarray(np.clip(width / 2 + 0.5 - np.abs(across - middle), 0, 1), np.float32)


class SumStudio(Studio):
    def sample(self) -> Sample:
        random = self.random
        cell = random.uniform(95, 165)
        label = EMPTY if random.random() < SHARE_EMPTY else self.total()
        ink, height = self.cage_lines(cell, label != EMPTY), random.triangular(10, 35, 19)
        if label != EMPTY:
            ink = self.with_sum(ink, label, cell, height)
        ink = np.where(ink == 0, self.contents(cell), ink) + self.grid_lines(cell)
        blur = random.uniform(0.35, max(0.5, height / 13))
        if random.random() < 0.45:
            ink = resized(resized(ink, int(SIDE * min(1, random.uniform(6.5, 14) / height))), SIDE)
            blur *= 0.6
        is_screen = random.random() < 0.7 or height < 15
        ink = blurred(ink, blur) if is_screen else surroundings.photographed(random, ink, blur)
        inside = ink[SIDE // 4 :, SIDE // 4 :]
        ink = (ink - float(np.median(inside))) * random.triangular(0.6, 1.7, 1.1)
        return as_sample(ink, label, is_upright=True)

    def total(self) -> int:
        random = self.random
        return random.randint(1, 45) if random.random() < 0.65 else random.randint(3, 24)

    def with_sum(self, ink: Ink, total: int, cell: float, height: float) -> Ink:
        random, text = self.random, str(total)
        width = 0.74 * height * len(text)
        room = SIDE - CORNER - 1
        left = random.uniform(0.01 * cell, max(0.02 * cell, min(0.19 * cell, room - width)))
        top = random.uniform(0.005 * cell, max(0.02 * cell, min(0.19 * cell, room - height)))
        middle = (CORNER + left + width / 2, CORNER + top + height / 2)
        glyph = placed(
            random, blurred(set_text(random, self.face(), text), 0.7), middle, height / CELL
        )
        glyph = np.clip(glyph / max(0.3, float(glyph.max())) * random.uniform(1, 1.4), 0, 1)
        if random.random() < 0.65:
            # Most programs clear the cage's line behind the sum, and some leave a paler patch.
            margin = random.uniform(-1, 5)
            behind = (left + width + margin > X) & (top + height + margin > Y) & (X > 0) & (Y > 0)
            ink = np.where(behind, -random.uniform(0.1, 0.6) * (random.random() < 0.15), ink)
        return np.asarray(ink + (random.uniform(0.6, 1.1) - ink) * glyph, np.float32)

    def cage_lines(self, cell: float, has_sum: bool) -> Ink:
        """Dashed, dotted or solid, and set in from the cell's sides or lying on them."""
        random, ink = self.random, blank()
        if random.random() < 0.12:
            return ink
        inset, width = random.uniform(0.035, 0.15) * cell, random.uniform(0.8, 3.6)
        if random.random() < 0.1:
            inset, width = random.uniform(0, 0.05) * cell, random.uniform(4, 11)
        pitch, share = random.uniform(4, 22), random.choice((1, random.uniform(0.3, 0.75), 0.55))
        sides = [has_sum or random.random() < 0.5 for _ in range(2)]
        has_notch = not any(sides) and random.random() < 0.4
        for at, (across, along) in enumerate(((X, Y), (Y, X))):
            dashes = np.clip((share - ((along / pitch + random.random()) % 1)) * pitch + 1, 0, 1)
            start = inset if sides[1 - at] else random.choice((-inset, -SIDE))
            own = band(across, inset, width) * (
                along >= start if sides[at] else has_notch & (along <= inset)
            )
            ink = np.maximum(ink, (own + band(across, -inset, width) * sides[at]) * dashes)
        return np.asarray(ink * random.uniform(0.2, 1.2), np.float32)

    def grid_lines(self, cell: float) -> Ink:
        random, ink = self.random, blank()
        has_fills = random.random() < 0.3
        for across in (X, Y):
            is_thick, middle = random.random() < 0.35, random.gauss(0, 1.6)
            width = cell * (random.uniform(0.02, 0.1) if is_thick else random.uniform(0.005, 0.03))
            if has_fills or is_thick and random.random() < 0.3:
                ink += random.uniform(-0.5, 0.9) * (across < middle)
            line = band(across, middle, width)
            ink += (random.uniform(0.7 if is_thick else 0.05, 1.6) - ink) * line
        return ink

    def contents(self, cell: float) -> Ink:
        """A part of the cell's own digit, or its pencil marks."""
        random, face, ink = self.random, self.face(), blank()
        kind = random.random()
        if kind < 0.4:
            middle = [CORNER + random.gauss(0.51, 0.03) * cell for _ in range(2)]
            height = random.uniform(0.35, 0.7) * cell / CELL
            ink = placed(random, face[random.randrange(9)], (middle[0], middle[1]), height)
        elif kind < 0.6:
            height, left = random.uniform(0.13, 0.22) * cell / CELL, random.uniform(0.18, 0.3)
            top, pitch = random.uniform(0.16, 0.4), random.uniform(0.23, 0.32)
            for x, y in random.sample([(1, 0), (0, 1), (1, 1)], random.randint(1, 3)):
                at = (
                    CORNER + (left + max(x * pitch, x * (0.48 - left))) * cell,
                    CORNER + (top + max(y * pitch, y * (0.48 - top))) * cell,
                )
                ink += placed(random, face[random.randrange(9)], at, height)
        return ink * random.uniform(0.6, 1.3)
