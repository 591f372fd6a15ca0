"""Seeded two-class data sets in the plane. All are of about unit size, centred on the origin."""

from collections.abc import Callable

import numpy as np

from svm_core.arrays import Floats

Sample = tuple[Floats, Floats]
# Given the labels and a generator, a shape places one noiseless point for each label.
Shape = Callable[[Floats, np.random.Generator], Floats]


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _rings(y: Floats, rng: np.random.Generator) -> Floats:
    return _polar(np.where(y > 0, 0.55, 1.4), rng.uniform(0, 2 * np.pi, len(y)))


def _moons(y: Floats, rng: np.random.Generator) -> Floats:
    arc = _polar(np.ones(len(y)), rng.uniform(0, np.pi, len(y)))
    return y[:, None] * (arc - [0.5, 0.25])


def _xor(y: Floats, rng: np.random.Generator) -> Floats:
    side = rng.choice([-1.0, 1.0], len(y))
    return np.asarray(np.column_stack([side, side * y]) * rng.uniform(0.25, 1.4, (len(y), 2)))


def _spirals(y: Floats, rng: np.random.Generator) -> Floats:
    # The square root spreads the points evenly along the arm, which lengthens outwards.
    along = np.sqrt(rng.uniform(0.02, 1, len(y)))
    return _polar(1.65 * along * y, 2.6 * np.pi * along)


def _blobs(y: Floats, rng: np.random.Generator) -> Floats:
    return y[:, None] * [0.7, 0.5] + rng.normal(0, 0.25, (len(y), 2))


SHAPES: dict[str, Shape] = {
    "rings": _rings,
    "moons": _moons,
    "xor": _xor,
    "spirals": _spirals,
    "blobs": _blobs,
}


def sample(shape: str, size: int = 100, noise: float = 0.15, seed: int = 0) -> Sample:
    """`size` points with alternating labels, each moved by Gaussian noise of this deviation.

    The same seed gives the same points at every noise level, only moved further.
    """
    if shape not in SHAPES:
        raise ValueError(f"Unknown shape {shape!r}; choose from {', '.join(SHAPES)}.")
    place, shake = np.random.default_rng(seed).spawn(2)
    y = np.where(np.arange(size) % 2 == 0, 1.0, -1.0)
    return SHAPES[shape](y, place) + noise * shake.standard_normal((size, 2)), y


def six() -> Sample:
    """The course's running example. Its solution is w = (1, 0), b = -1."""
    X = np.array([[2, 1], [2, 3], [3, 2], [0, 1], [0, 3], [-1, 2]], dtype=float)
    return X, np.array([1, 1, 1, -1, -1, -1], dtype=float)
