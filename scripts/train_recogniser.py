"""Train the screenshot reader on rendered fonts: `python -m scripts.train_recogniser cells lines`.

It fetches the fonts with Debian 12's `apt-get`, and needs `pip install torch==2.13.0`, which
nothing else in the project uses.
"""

import argparse
import random
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn

from scripts.recogniser import fonts, lines, patches
from wordtools.vision import line_reader, recogniser
from wordtools.vision.network import Convolution

CELLS, CELL_EPOCHS = 240_000, 6
LINES, LINE_EPOCHS = 96_000, 5
BATCH = 96
HIDDEN = 160


class Network(nn.Module):
    """The layers of `network.convolved`, with batch normalisation while they learn."""

    def __init__(self, layers: Sequence[Convolution]) -> None:
        super().__init__()
        self.layers, before = nn.Sequential(), 1
        for channels, *shape in layers:
            convolution = nn.Conv2d(before, channels, *shape, bias=False)
            self.layers.append(nn.Sequential(convolution, nn.BatchNorm2d(channels), nn.ReLU(True)))
            before = channels

    def maps(self, pixels: torch.Tensor) -> torch.Tensor:
        return self.layers(pixels[:, None].float().contiguous(memory_format=torch.channels_last))

    def save(self, path: Path) -> None:
        arrays = {}
        for index, (convolution, norm, _) in enumerate(self.layers):
            scale = norm.weight / (norm.running_var + norm.eps).sqrt()
            arrays[f"kernel{index}"] = convolution.weight.permute(2, 3, 1, 0) * scale
            arrays[f"bias{index}"] = norm.bias - norm.running_mean * scale
        for name, layer in self.named_children():
            if isinstance(layer, nn.Linear):
                arrays[name], arrays[f"{name}_bias"] = layer.weight.T, layer.bias
        np.savez_compressed(path, **{k: v.detach().half().numpy() for k, v in arrays.items()})


class CellNetwork(Network):
    def __init__(self) -> None:
        super().__init__(recogniser.LAYERS)
        self.hidden = nn.Linear(2 * recogniser.LAYERS[-1].channels, HIDDEN)
        self.output = nn.Linear(HIDDEN, sum(recogniser.CLASSES))

    def forward(self, pixels: torch.Tensor) -> tuple[torch.Tensor, ...]:
        maps = self.maps(pixels)
        peaks = nn.functional.max_pool2d(maps, maps.shape[2:]).flatten(1)
        pooled = torch.cat([peaks, maps.mean((2, 3))], 1)
        return self.output(self.hidden(pooled).relu()).float().split(recogniser.CLASSES, 1)


class LineNetwork(Network):
    def __init__(self) -> None:
        super().__init__(line_reader.LAYERS)
        self.output = nn.Linear(line_reader.LAYERS[-1].channels, len(line_reader.CHARACTERS))

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        """By column, strip and character, as `ctc_loss` takes them."""
        return self.output(self.maps(pixels)[:, :, 0].permute(2, 0, 1)).float().log_softmax(2)


def train(
    network: Network,
    loss_of: Callable[[torch.Tensor], torch.Tensor],
    count: int,
    epochs: int,
    path: Path,
) -> None:
    """`loss_of` takes the indexes of a batch, out of `count` samples."""
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = count // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, epochs * steps, pct_start=0.15)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(count).view(-1, BATCH):
            optimiser.zero_grad()
            with torch.autocast("cpu", torch.bfloat16):
                loss = loss_of(batch)
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"{path.stem}, epoch {epoch + 1}: loss {total / steps:.4f}", flush=True)
        network.save(path)


def train_cells(faces: list[Path]) -> None:
    rng, network = random.Random(0), CellNetwork()
    samples = [patches.sample(faces, rng) for _ in range(CELLS)]
    parts = np.array_split(np.stack([sample.pixels for sample in samples]), 100)
    inputs = torch.cat([torch.from_numpy(recogniser.normalised(part)).half() for part in parts])
    labels = torch.tensor([sample[1:] for sample in samples])
    entropy = nn.CrossEntropyLoss(label_smoothing=0.003)

    def loss_of(batch: torch.Tensor) -> torch.Tensor:
        letter, number, premium = map(entropy, network(inputs[batch]), labels[batch].T)
        return letter + 0.7 * number + 0.4 * premium

    train(network, loss_of, CELLS, CELL_EPOCHS, recogniser.WEIGHTS)


def train_lines(faces: list[Path]) -> None:
    rng, network = random.Random(0), LineNetwork()
    inputs = np.zeros((LINES, line_reader.HEIGHT, lines.MAX_WIDTH), np.float16)
    texts = np.zeros((LINES, lines.MAX_WIDTH // line_reader.STRIDE), int)
    columns = torch.zeros(LINES, dtype=torch.long)
    for index in range(LINES):
        strip, text = lines.sample(faces, rng)
        inputs[index, :, : strip.shape[1]] = line_reader.normalised(strip)
        texts[index, : len(text)] = text
        columns[index] = -(-strip.shape[1] // line_reader.STRIDE)

    def loss_of(batch: torch.Tensor) -> torch.Tensor:
        chances, text = network(torch.from_numpy(inputs)[batch]), torch.from_numpy(texts)[batch]
        lengths = text.count_nonzero(1)
        return nn.functional.ctc_loss(chances, text, columns[batch], lengths, zero_infinity=True)

    train(network, loss_of, LINES, LINE_EPOCHS, line_reader.WEIGHTS)


def main() -> None:
    trainers = {"cells": train_cells, "lines": train_lines}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="+", choices=trainers)
    names = parser.parse_args().networks
    with tempfile.TemporaryDirectory() as scratch:
        faces = fonts.fetch(Path(scratch))
        for name in names:
            torch.manual_seed(0)
            trainers[name](faces)


if __name__ == "__main__":
    main()
