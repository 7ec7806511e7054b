"""The networks, which src/vision/network.rs repeats, and the file of each one's weights."""

import struct
from collections.abc import Iterator

import torch
from torch import Tensor, nn

from cells import SEEN_SIDE

# Each 3×3 convolution's channels, and whether the picture is halved after it.
Convolutions = tuple[tuple[int, bool], ...]
FOR_HANDWRITING = ((16, True), (32, True), (48, False), (64, True))
FOR_PRINT = ((16, True), (32, True), (48, True))
HIDDEN = 80
LARGEST_BYTE = 127


def untrained(convolutions: Convolutions, classes: int) -> nn.Sequential:
    """Its outputs are the classes, and then whether the picture is upright."""
    layers: list[nn.Module] = []
    channels, side = 1, SEEN_SIDE
    for width, halves in convolutions:
        layers.append(nn.Conv2d(channels, width, 3, padding=1, bias=False))
        if halves:
            layers.append(nn.MaxPool2d(2))
        layers += [nn.BatchNorm2d(width), nn.ReLU()]
        channels, side = width, side // 2 if halves else side
    layers += [nn.Conv2d(channels, HIDDEN, side, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(HIDDEN, classes + 1, 1), nn.Flatten())


def layers(network: nn.Sequential, temperature: float) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """Each layer's weights, and then the gain and the bias of each of its outputs."""
    *hidden, last = [layer for layer in network if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    for layer, norm in zip(hidden, norms, strict=True):
        gains = norm.weight / torch.sqrt(norm.running_var + norm.eps)
        yield layer.weight, gains, norm.bias - norm.running_mean * gains
    yield last.weight, torch.ones(last.out_channels) / temperature, last.bias / temperature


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
