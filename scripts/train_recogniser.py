"""Train the recogniser on rendered fonts: `python -m scripts.train_recogniser`.

It needs Debian 12's `apt-get`, and PyTorch, which nothing else in the project uses.
"""

import random
import tempfile
from pathlib import Path

import numpy as np
import torch
from torch import nn

from scripts.recogniser import fonts, patches
from wordtools.vision.recogniser import (
    CONVOLUTIONS,
    HIDDEN_NUMBER,
    NO_LETTER,
    WEIGHTS,
    normalised,
)

SAMPLES = 120_000
EPOCHS = 7
BATCH = 96
HIDDEN = 128
CLASSES = (NO_LETTER + 1, HIDDEN_NUMBER + 1)


class Network(nn.Module):
    """The network of `recogniser._scores`, with batch normalisation while it learns."""

    def __init__(self) -> None:
        super().__init__()
        self.layers, before = nn.Sequential(), 1
        for channels, size, stride in CONVOLUTIONS:
            convolution = nn.Conv2d(before, channels, size, stride, size // 2, bias=False)
            self.layers.append(nn.Sequential(convolution, nn.BatchNorm2d(channels), nn.ReLU(True)))
            before = channels
        self.hidden = nn.Linear(2 * before, HIDDEN)
        self.output = nn.Linear(HIDDEN, sum(CLASSES))

    def forward(self, pixels: torch.Tensor) -> tuple[torch.Tensor, ...]:
        maps = self.layers(pixels[:, None].contiguous(memory_format=torch.channels_last))
        pooled = torch.cat([maps.amax((2, 3)), maps.mean((2, 3))], 1)
        return self.output(self.hidden(pooled).relu()).split(CLASSES, 1)

    def save(self) -> None:
        arrays = {}
        for index, (convolution, norm, _) in enumerate(self.layers):
            scale = norm.weight / (norm.running_var + norm.eps).sqrt()
            arrays[f"kernel{index}"] = convolution.weight.permute(2, 3, 1, 0) * scale
            arrays[f"bias{index}"] = norm.bias - norm.running_mean * scale
        for name, layer in (("hidden", self.hidden), ("output", self.output)):
            arrays[name], arrays[f"{name}_bias"] = layer.weight.T, layer.bias
        np.savez_compressed(WEIGHTS, **{k: v.detach().half().numpy() for k, v in arrays.items()})


def rendered(faces: list[Path]) -> tuple[np.ndarray, np.ndarray]:
    """The patches, and for each its letter class and number class."""
    rng = random.Random(0)
    samples = [patches.sample(faces, rng) for _ in range(SAMPLES)]
    pixels = np.stack([sample.pixels for sample in samples])
    inputs = [normalised(part).astype(np.float16) for part in np.array_split(pixels, 100)]
    return np.concatenate(inputs), np.array([sample[1:] for sample in samples])


def train(inputs: torch.Tensor, labels: torch.Tensor) -> None:
    torch.manual_seed(0)
    network = Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = EPOCHS * (len(inputs) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.15)
    loss_of = nn.CrossEntropyLoss(label_smoothing=0.005)
    for epoch in range(EPOCHS):
        right = torch.zeros(2)
        for batch in torch.randperm(len(inputs)).view(-1, BATCH):
            heads = list(zip(network(inputs[batch].float()), labels[batch].T, strict=True))
            optimiser.zero_grad()
            torch.stack([loss_of(scores, truth) for scores, truth in heads]).sum().backward()
            optimiser.step()
            schedule.step()
            right += torch.stack([(scores.argmax(1) == truth).sum() for scores, truth in heads])
        letters, numbers = right / len(inputs)
        print(f"epoch {epoch + 1}: letters {letters:.2%}, numbers {numbers:.2%}", flush=True)
        network.save()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        inputs, labels = rendered(fonts.fetch(Path(scratch)))
    train(torch.from_numpy(inputs), torch.from_numpy(labels))


if __name__ == "__main__":
    main()
