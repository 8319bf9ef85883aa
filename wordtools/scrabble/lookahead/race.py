"""Estimates from trials, and which plays deserve more of them.

Every play meets the same draws in the same order, so two plays are compared on the draws that both
have met, where most of the luck cancels. A few trials say less than equity does. So a play starts
at its equity, which counts for `prior_trials`, and its trials gradually take over.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

CHANCE, SPREAD = 0, 1
# A point of spread in terms of the chance to win. It only decides between plays in a settled game.
POINT = 2e-5
# By how many points two plays usually differ on one draw, and for how many trials that counts.
# Without it, a few trials that happened to agree would seem to prove something.
USUAL_NOISE, USUAL_TRIALS = 22.0, 20


class Standings(NamedTuple):
    chance: Floats
    spread: Floats
    behind: Floats
    """How far each play is behind the best, in standard errors."""


class Race:
    def __init__(self, equities: Floats, draws: int, prior_trials: float, scale: float) -> None:
        """`scale` is that of the curve from a lead to a chance, at this stage of the game."""
        self._equities, self._prior_trials, self._scale = equities, prior_trials, scale
        self.results = np.zeros((len(equities), draws, 2))
        self.counts = np.zeros(len(equities), np.int64)
        """How many of the draws each play has met."""

    def enter(self, equity: float) -> None:
        """Add a play."""
        self._equities, self.counts = np.append(self._equities, equity), np.append(self.counts, 0)
        self.results = np.append(self.results, np.zeros_like(self.results[:1]), axis=0)

    def standings(self, exhaustive: bool) -> Standings:
        """`exhaustive` says that the draws are all there are, so no luck is left after them."""
        counts, most = self.counts, int(self.counts.max())
        yardstick = self.results[counts.argmax(), :most]
        met = np.arange(most) < counts[:, None]
        gaps = (self.results[:, :most] - yardstick) * met[..., None]
        mean_gaps = gaps.sum(axis=1) / np.maximum(counts, 1)[:, None]
        means = yardstick.mean(axis=0) + mean_gaps

        unmet = 1 - counts / self.results.shape[1] if exhaustive else 1.0
        trust = counts / (counts + self._prior_trials * unmet)
        chance = means[trust > 0, CHANCE].max().clip(0, 1)
        slope = chance * (1 - chance) / self._scale
        priors = self._equities[:, None] * (slope, 1)
        priors += np.average(means - priors, axis=0, weights=trust)
        estimates = priors + trust[:, None] * (means - priors)

        merit = estimates @ (1, POINT)
        deviations = ((gaps - mean_gaps[:, None]) @ (1, POINT))[met]
        degrees = len(deviations) - most - np.count_nonzero(counts) + 1
        usual = USUAL_TRIALS * (USUAL_NOISE * (slope + POINT)) ** 2
        noise = np.sqrt((deviations @ deviations + usual) / (degrees + USUAL_TRIALS))
        error = noise * np.sqrt(np.maximum(1 - trust, 1e-9) / self._prior_trials)
        behind = (merit.max() - merit) / error
        return Standings(estimates[:, CHANCE], estimates[:, SPREAD], behind)
