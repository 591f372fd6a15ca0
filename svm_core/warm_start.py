"""Turn the model of a nearby problem into a first guess at alpha.

Undoing a bad guess costs more than starting from nothing, so a distant model is ignored.
"""

import numpy as np

from svm_core.arrays import Floats
from svm_core.kernels import Kernel
from svm_core.model import Model
from svm_core.solver.start import rescaled

_NEAR_C = 3.0  # as a factor
_NEAR_SETTING = 1.6  # of the kernel, as a factor
_NEAR_MOVE = 0.03  # as a share of the data's extent
_FEW_CHANGES = 0.05  # as a share of the rows


def guess_alpha(earlier: Model, X: Floats, y: Floats, C: float, kernel: Kernel) -> Floats | None:
    """A guess at alpha for the new problem, or None if the earlier model would not help."""
    features = X.shape[1]
    comparable = earlier.optimal and earlier.X.shape[1] == features
    if not (comparable and _near_kernel(earlier.kernel, kernel, features)):
        return None
    if not _near_penalty(earlier, C):
        return None
    alpha = _by_position(earlier, X, y) if len(earlier.y) == len(y) else None
    if alpha is None:
        alpha = _by_value(earlier, X, y)
    if alpha is None or C == earlier.C:
        return alpha
    return rescaled(alpha, earlier.C, C)


def _near_kernel(old: Kernel, new: Kernel, features: int) -> bool:
    if old == new:
        return True
    same_space = old.name == new.name and old.dimensions(features) == new.dimensions(features)
    if not (same_space and old.parameters):
        return False
    return all(
        _within(_NEAR_SETTING, value, new.parameters[name])
        for name, value in old.parameters.items()
    )


def _near_penalty(earlier: Model, C: float) -> bool:
    if _within(_NEAR_C, earlier.C, C):
        return True
    largest = earlier.alpha.max()
    # While no multiplier reaches it, C makes no difference.
    return bool(largest < min(earlier.C, C)) or _within(_NEAR_C, largest, C)


def _within(factor: float, old: float, new: float) -> bool:
    return old <= factor * new and new <= factor * old


def _by_position(earlier: Model, X: Floats, y: Floats) -> Floats | None:
    """If the rows are still in their places, each keeps its alpha, even when dragged."""
    same_label = earlier.y == y
    moved = earlier.X != X
    if not _few(np.count_nonzero(moved) / X.shape[1], len(y)):
        moved = np.abs(X - earlier.X) > _NEAR_MOVE * np.ptp(X, axis=0)
    changes = np.count_nonzero(moved) / X.shape[1] + len(y) - np.count_nonzero(same_label)
    return earlier.alpha * same_label if _few(changes, len(y)) else None


def _by_value(earlier: Model, X: Floats, y: Floats) -> Floats | None:
    """Find each row among the earlier ones. A new row starts at 0."""
    known = dict(zip(_keys(earlier.X, earlier.y), earlier.alpha.tolist(), strict=True))
    alpha = np.array([known.get(key, -1.0) for key in _keys(X, y)])
    added = int(np.count_nonzero(alpha < 0))
    removed = len(earlier.y) - (len(y) - added)
    return np.maximum(alpha, 0.0) if _few(max(added, removed), len(y)) else None


def _keys(X: Floats, y: Floats) -> list[bytes]:
    table = np.column_stack([X, y]).copy(order="C")
    keys: list[bytes] = table.view(f"V{table[0].nbytes}").ravel().tolist()
    return keys


def _few(changes: float, rows: int) -> bool:
    return changes <= 1 + _FEW_CHANGES * rows
