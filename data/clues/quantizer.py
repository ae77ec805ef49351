"""Product quantisation: a byte for every four dimensions names the nearest of 256 points."""

import numpy as np
from numpy.typing import NDArray

from .encoder import Floats
from .vectors import DIMENSIONS

_WIDTH = 4
_PARTS = DIMENSIONS // _WIDTH
# Dealt out in turn, so that each part has about as much variance as the next.
ORDER = np.arange(DIMENSIONS).reshape(_WIDTH, _PARTS).T.ravel()


class Quantizer:
    def __init__(self, vectors: Floats) -> None:
        chosen = np.random.default_rng(0).permutation(len(vectors))[:25_000]
        points = np.stack([_k_means(part) for part in _parts(vectors[chosen])])
        self._step = np.abs(points).max() / 127
        self.points = (points / self._step).round().astype(np.int8)

    def encode(self, vectors: Floats) -> NDArray[np.uint8]:
        pairs = zip(_parts(vectors / self._step), self.points.astype(np.float32), strict=True)
        return np.stack([_nearest(*pair) for pair in pairs], axis=1).astype(np.uint8)

    def decode(self, codes: NDArray[np.uint8]) -> Floats:
        """In the units of `points`, with the dimensions in `ORDER`, as the engine has them."""
        parts: Floats = self.points[np.arange(_PARTS), codes].astype(np.float32)
        return parts.reshape(-1, DIMENSIONS)

    def rescale(self, vector: Floats) -> Floats:
        """Into the units and order of `decode`."""
        scaled: Floats = vector[ORDER] / self._step
        return scaled


def _parts(vectors: Floats) -> Floats:
    return np.ascontiguousarray(vectors[:, ORDER].reshape(-1, _PARTS, _WIDTH).swapaxes(0, 1))


def _nearest(samples: Floats, points: Floats) -> NDArray[np.intp]:
    halves = (points**2).sum(axis=1) / 2
    blocks = np.array_split(samples, 1 + len(samples) // 1000)
    return np.concatenate([(block @ points.T - halves).argmax(axis=1) for block in blocks])


def _k_means(samples: Floats) -> Floats:
    points = samples[:256].copy()
    for _ in range(12):
        nearest = _nearest(samples, points)
        sums = np.stack([np.bincount(nearest, column, 256) for column in samples.T], axis=1)
        counts = np.bincount(nearest, minlength=256)
        points[counts > 0] = sums[counts > 0] / counts[counts > 0, None]
    return points
