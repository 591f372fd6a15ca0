"""The many lines that separate two classes in the plane, and how to compare them."""

import numpy as np
from numpy.typing import ArrayLike

from svm_core.arrays import Floats, Mask
from svm_core.theory.geometry import Hyperplane, angle_of, street_along, unit_vector

_NOISE = 1e-9


def line_through(p: ArrayLike, q: ArrayLike, X: Floats, y: Floats) -> Hyperplane:
    """The line through two different positions, facing the way that gets more of X right."""
    across, up = np.subtract(q, p)
    w = np.array([up, -across]) / np.hypot(across, up)
    line = Hyperplane(w, -float(w @ np.asarray(p)))
    turned = Hyperplane(-line.w, -line.b)
    return min(line, turned, key=lambda side: int(mistakes(side, X, y).sum()))


def mistakes(line: Hyperplane, X: Floats, y: Floats) -> Mask:
    """Which rows are not on their own side. A point on the line is on neither."""
    return y * line.signed_distance(X) < _NOISE


def clearance(line: Hyperplane, X: Floats, y: Floats) -> float:
    """The distance from a separating line to its nearest point; 0 if it makes a mistake."""
    least = float((y * line.signed_distance(X)).min())
    return least if least >= _NOISE else 0.0


def separating_angles(positive: Floats, negative: Floats) -> tuple[float, float] | None:
    """The open range of angles of w at which some line separates the sets, if there is one.

    w must be within 90 degrees of every step from a negative point to a positive one.
    """
    steps = (positive[:, None] - negative).reshape(-1, 2)
    if not steps.any(axis=1).all():
        return None
    reference = angle_of(steps[0])
    turns = (np.degrees(np.arctan2(steps[:, 1], steps[:, 0])) - reference + 180) % 360 - 180
    low, high = reference + float(turns.max()) - 90, reference + float(turns.min()) + 90
    return (low, high) if high - low > _NOISE else None


def random_separator(X: Floats, y: Floats, seed: int) -> Hyperplane:
    """A line that separates the classes, at a random angle and a random place in the gap."""
    angles = separating_angles(X[y > 0], X[y < 0])
    if angles is None:
        raise ValueError("No line separates these classes.")
    # Keeping off the ends leaves a clearance that can be seen.
    turn, shift = np.random.default_rng(seed).uniform(0.1, 0.9, 2).tolist()
    street = street_along(X, y, unit_vector(angles[0] + turn * (angles[1] - angles[0])))
    return Hyperplane(street.direction, -(street.negative_edge + shift * street.width))


def inside_other_hull(X: Floats, y: Floats) -> Mask:
    """Which points lie in the other class's convex hull, or on its edge. Needs both classes."""
    others = {label: X[y != label] for label in (1.0, -1.0)}
    ranges = (separating_angles(x[None], others[label]) for x, label in zip(X, y, strict=True))
    return np.array([angles is None for angles in ranges])
