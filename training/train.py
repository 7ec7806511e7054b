"""Trains a network on rendered cells, calibrates it, and writes its weights."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import network
import sums
import symbols
import typefaces
from cells import BLACK, CLASSES, EMPTY, Studio

SEED = 1
BATCH = 256
PEAK_RATE = 0.004
WEIGHT_DECAY = 0.03
UPRIGHT_WEIGHT = 0.6
# Calibration uses fonts that training never sees.
HELD_OUT = ("cantarell", "crosextra-caladea")
CALIBRATION_CELLS = 20_000


@dataclass
class Recipe:
    studio: type[Studio]
    convolutions: network.Convolutions
    classes: int
    cells: int
    epochs: int


RECIPES = {
    "digits": Recipe(Studio, network.FOR_HANDWRITING, CLASSES, 400_000, 6),
    "symbols": Recipe(symbols.SymbolStudio, network.FOR_PRINT, symbols.CLASSES, 90_000, 5),
    "sums": Recipe(sums.SumStudio, network.FOR_PRINT, sums.CLASSES, 200_000, 5),
}

# The pictures, their labels, and whether each is upright.
Cells = tuple[Tensor, Tensor, Tensor]


def render(studio: Studio, count: int) -> Cells:
    samples = [studio.sample() for _ in range(count)]
    return (
        torch.from_numpy(np.stack([sample.picture for sample in samples]))[:, None],
        torch.tensor([sample.label for sample in samples]),
        torch.tensor([sample.is_upright for sample in samples]),
    )


def scores(model: nn.Sequential, pictures: Tensor) -> Tensor:
    ink = (pictures.float() / BLACK).contiguous(memory_format=torch.channels_last)
    return model(ink)


def loss(outputs: Tensor, labels: Tensor, is_upright: Tensor) -> Tensor:
    """A turned digit has no class, and an empty cell has no way up."""
    has_digit = labels != EMPTY
    naming = functional.cross_entropy(outputs[is_upright, :-1], labels[is_upright])
    turning = functional.binary_cross_entropy_with_logits(
        outputs[has_digit, -1], is_upright[has_digit].float()
    )
    return naming + UPRIGHT_WEIGHT * turning


def train(cells: Cells, recipe: Recipe) -> nn.Sequential:
    pictures, labels, is_upright = cells
    model, epochs = network.untrained(recipe.convolutions, recipe.classes), recipe.epochs
    model = model.to(memory_format=torch.channels_last)
    batches = len(labels) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, PEAK_RATE, total_steps=epochs * batches, pct_start=0.15
    )
    for epoch in range(1, epochs + 1):
        total = 0.0
        for batch in torch.randperm(len(labels)).split(BATCH)[:batches]:
            error = loss(scores(model, pictures[batch]), labels[batch], is_upright[batch])
            optimiser.zero_grad()
            error.backward()
            optimiser.step()
            schedule.step()
            total += error.item()
        print(f"Epoch {epoch}: loss {total / batches:.4f}", flush=True)
    return model.eval()


def best_temperature(model: nn.Sequential, cells: Cells) -> float:
    """What to divide the scores by, so that the probabilities are borne out."""
    pictures, labels = cells[0][cells[2]], cells[1][cells[2]]
    outputs = torch.cat([scores(model, some) for some in pictures.split(BATCH)])[:, :-1]
    tried = np.linspace(0.5, 3, 51).tolist()
    best = min(tried, key=lambda one: functional.cross_entropy(outputs / one, labels).item())
    right = (outputs.argmax(1) == labels).float().mean().item()
    print(f"{right:.2%} of unseen cells are right. The temperature is {best:.2f}.")
    return float(best)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, required=True, help="holds print/ and hand/")
    parser.add_argument("--weights", type=Path, required=True, help="the folder to write in")
    parser.add_argument("network", choices=RECIPES)
    args = parser.parse_args()
    recipe = RECIPES[args.network]

    # With one thread, a seed gives the same weights on the same kind of processor.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    random = Random(SEED)
    printed = typefaces.families(args.fonts / "print")
    hand = list(typefaces.families(args.fonts / "hand").values())
    unseen = [printed.pop(name) for name in HELD_OUT]

    model = train(render(recipe.studio(random, list(printed.values()), hand), recipe.cells), recipe)
    with torch.no_grad():
        trial = render(recipe.studio(random, unseen, hand), CALIBRATION_CELLS)
        weights = network.as_bytes(model, best_temperature(model, trial))
        (args.weights / f"{args.network}.bin").write_bytes(weights)


if __name__ == "__main__":
    main()
