"""Makes pictures to test on, which the networks aren't trained on: puzzles as Solo prints them,
each as it is and as if photographed. It needs Debian's sgt-puzzles and ghostscript."""

import argparse
import io
import subprocess
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageFilter, ImageOps

SOLO = "/usr/games/sgt-solo"
# Each kind of picture, with the names that Solo has for its puzzles.
KINDS = {
    "small": ("2x2", "2x3", "3x2", "2x4"),
    "jigsaw": ("9j", "9j", "6j", "7j"),
    "killer": ("3x3k", "3x3k", "3x3k", "2x3k"),
    "diagonal": ("3x3x",),
    "large": ("3x4", "4x4"),
    "classic": ("3x3",),
}
DOTS_PER_INCH = 200
MOST_TILT = 0.05


def run(*command: str, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def printed(puzzle: str) -> Image.Image:
    page = run(SOLO, "--print", "1x1", given=f"{puzzle}\n".encode())
    options = ("-q", "-sDEVICE=png16m", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4", "-o-")
    png = run("gs", *options, f"-r{DOTS_PER_INCH}", "-", given=page)
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture = picture.crop(ImageOps.invert(picture).getbbox())
    return ImageOps.expand(picture, picture.width // 7, "white")


def photographed(random: Random, picture: Image.Image) -> Image.Image:
    """At a slant, any way up, partly in shadow, blurred and grainy."""
    side = random.randint(1000, 1500)
    corners = [at + random.uniform(-MOST_TILT, MOST_TILT) for at in (0, 0, 0, 1, 1, 1, 1, 0)]
    picture = picture.transform(
        (side, side),
        Image.Transform.QUAD,
        [at * picture.width for at in corners],
        Image.Resampling.BICUBIC,
        fillcolor="white",
    )
    picture = picture.rotate(random.choice((0, 0, 0, 90, 180, 270)))
    picture = picture.filter(ImageFilter.GaussianBlur(random.uniform(0.6, 1.5)))
    y, x = np.mgrid[:side, :side] / side - 0.5
    along = x * random.uniform(-1, 1) + y * random.uniform(-1, 1)
    light = 0.75 + random.uniform(0.05, 0.2) * np.tanh(along * random.uniform(2, 12))
    grain = np.random.default_rng(random.getrandbits(32)).normal(0, 4, (side, side, 1))
    pixels = (40 + 0.84 * np.asarray(picture)) * light[..., None] * (1, 0.97, 0.9) + grain
    return Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the pictures and truth.tsv are written")
    parser.add_argument("--each", type=int, default=12, help="how many puzzles of each kind")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    random, rows = Random(args.seed), ["file\tkind\tpuzzle"]
    for kind, names in KINDS.items():
        for number in range(args.each):
            name = f"{names[number % len(names)]}#{args.seed}-{number}"
            puzzle = run(SOLO, "--generate", "1", name).decode().strip()
            picture, stem = printed(puzzle), f"{kind}-{number}"
            picture.save(args.folder / f"{stem}.png")
            photographed(random, picture).save(args.folder / f"{stem}.jpg", quality=80)
            rows += [
                f"{stem}.png\t{kind}, printed\t{puzzle}",
                f"{stem}.jpg\t{kind}, warped\t{puzzle}",
            ]
    (args.folder / "truth.tsv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
