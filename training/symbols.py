"""Cells of a grid that is larger than 9×9, which hold a number up to 16 or a letter."""

import numpy as np

import surroundings
from canvas import CELL, MIDDLE, Ink, blank, blurred, resized, spot
from cells import EMPTY, Sample, Studio, as_sample
from typefaces import placed, set_text

# What src/vision/symbols.rs expects: after the empty cell, these in order.
SYMBOLS = [*map(str, range(17)), *"ABCDEFGHIJKLMNOP"]
CLASSES = 1 + len(SYMBOLS)
# Most large grids end at F or G, so later letters are drawn less often.
WEIGHTS = [3] * 17 + [5] * 7 + [1] * 9

SHARE_EMPTY = 0.2
SHARE_TURNED = 0.15


class SymbolStudio(Studio):
    def sample(self) -> Sample:
        random = self.random
        label, ink = EMPTY, self.tiny_marks() if random.random() < 0.7 else blank()
        if random.random() > SHARE_EMPTY:
            (label,) = random.choices(range(1, CLASSES), WEIGHTS)
            ink = self.symbol(SYMBOLS[label - 1])
        is_upright = label == EMPTY or random.random() > SHARE_TURNED
        if not is_upright:
            ink = np.rot90(ink, random.randint(1, 3))
        is_screen = random.random() < 0.6
        blur = random.uniform(0.35, 1) * random.choice((1.1, 1.1, 2.4))
        gain = 1 / max(0.5, float(blurred(ink, blur).max())) if label != EMPTY else 1
        ink = (self.on_screen(ink) if is_screen else self.on_paper(ink)) * gain
        if random.random() < 0.4:
            # A large grid leaves few pixels to a cell.
            ink = resized(resized(ink, random.randint(24, 44)), len(ink))
        ink = blurred(ink, blur) if is_screen else surroundings.photographed(random, ink, blur)
        ink = (ink - surroundings.paper_of(ink)) * random.triangular(0.5, 1.25, 1)
        return as_sample(ink, label, is_upright)

    def symbol(self, text: str) -> Ink:
        random = self.random
        glyph = set_text(random, self.face(), text.lower() if random.random() < 0.5 else text)
        height = random.triangular(0.27, 0.78 if len(text) == 1 else 0.66, 0.5)
        return placed(random, glyph, spot(random, 0.05), height)

    def tiny_marks(self) -> Ink:
        """Candidates, each in its own place among four by four."""
        random, face, ink = self.random, self.face(), blank()
        height, pitch = random.uniform(0.1, 0.2), random.uniform(0.19, 0.24) * CELL
        for place in random.sample(range(16), random.choice((1, 2, 2, 3, 4, 6, 9))):
            at = (MIDDLE + (place % 4 - 1.5) * pitch, MIDDLE + (place // 4 - 1.5) * pitch)
            glyph = set_text(random, face, random.choice(SYMBOLS))
            ink += placed(random, blurred(glyph, 1.5), at, height)
        return ink * random.uniform(0.4, 1.2)
