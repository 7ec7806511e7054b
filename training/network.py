"""The network, which src/vision/network.rs repeats, and the file of its weights."""

import struct
from collections.abc import Iterator

import torch
from torch import Tensor, nn

from cells import CLASSES, SEEN_SIDE

# Each 3×3 convolution's channels, and whether the picture is halved after it.
CONVOLUTIONS = ((16, True), (32, True), (48, False), (64, True))
HIDDEN = 80
# The classes, and then whether the digit is upright.
OUTPUTS = CLASSES + 1
LARGEST_BYTE = 127


def untrained() -> nn.Sequential:
    layers: list[nn.Module] = []
    channels, side = 1, SEEN_SIDE
    for width, halves in CONVOLUTIONS:
        layers.append(nn.Conv2d(channels, width, 3, padding=1, bias=False))
        if halves:
            layers.append(nn.MaxPool2d(2))
        layers += [nn.BatchNorm2d(width), nn.ReLU()]
        channels, side = width, side // 2 if halves else side
    layers += [nn.Conv2d(channels, HIDDEN, side, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(HIDDEN, OUTPUTS, 1), nn.Flatten())


def layers(network: nn.Sequential, temperature: float) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """Each layer's weights, and then the gain and the bias of each of its outputs."""
    *hidden, last = [layer for layer in network if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    for layer, norm in zip(hidden, norms, strict=True):
        gains = norm.weight / torch.sqrt(norm.running_var + norm.eps)
        yield layer.weight, gains, norm.bias - norm.running_mean * gains
    yield last.weight, torch.ones(OUTPUTS) / temperature, last.bias / temperature


def as_bytes(network: nn.Sequential, temperature: float) -> bytes:
    """For each layer: its gains and biases as floats, then its weights as signed bytes, by row,
    column, input and output."""
    file = b""
    for weights, gains, biases in layers(network, temperature):
        steps = weights.abs().amax((1, 2, 3)) / LARGEST_BYTE
        file += struct.pack(f"<{2 * len(biases)}f", *(gains * steps).tolist(), *biases.tolist())
        whole = (weights.permute(2, 3, 1, 0) / steps).round().to(torch.int8)
        file += whole.contiguous().numpy().tobytes()
    return file
