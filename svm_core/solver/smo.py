"""Sequential minimal optimisation (SMO): improve two multipliers at a time.

Two is the fewest that can move while sum(v) stays 0. The method is Platt's (1998), and the
choice of pair is that of Fan, Chen and Lin (2005), which LIBSVM also uses.
"""

import math

import numpy as np

from svm_core.solver.dual import Dual
from svm_core.solver.watch import Watch

_CLOSE_ENOUGH = 1e-9


def choose_pair(dual: Dual) -> tuple[int, int]:
    """The point i that forces b highest, and the partner j with which it gains most."""
    K, wanted_b = dual.K, dual.wanted_b
    i = int((wanted_b + dual.if_can_rise).argmax())
    slopes = wanted_b[i] - (wanted_b + dual.if_can_fall)
    curvatures = K.diagonal[i] + K.diagonal - 2.0 * K.row(i)
    # An unclipped step gains slope^2 / (2 curvature).
    j = int((slopes / np.sqrt(np.maximum(curvatures, 1e-300))).argmax())
    return i, j


def smo_step(dual: Dual, i: int, j: int) -> tuple[float, float]:
    """Raise v[i] and lower v[j] by the best step. Returns that step, unclipped and clipped."""
    v, K_i, K_j = dual.v, dual.K.row(i), dual.K.row(j)

    # Along this line the objective is a parabola, whose top is at slope / curvature.
    slope = dual.wanted_b[i] - dual.wanted_b[j]
    curvature = K_i[i] + K_j[j] - 2 * K_i[j]
    unclipped = slope / curvature if curvature > 0 else math.inf

    # Stop at the wall of the box, if that comes first.
    room_i, room_j = dual.high[i] - v[i], v[j] - dual.low[j]
    step = min(unclipped, room_i, room_j)

    if step < math.inf:
        dual.place(i, dual.high[i] if step == room_i else v[i] + step)
        dual.place(j, dual.low[j] if step == room_j else v[j] - step)
        dual.wanted_b -= step * (K_i - K_j)
    return unclipped, step


def find_support(dual: Dual, watch: Watch) -> None:
    """Take SMO steps for as long as they keep moving multipliers on or off their bounds.

    SMO sorts the points quickly, and then zigzags among the free ones for a very long time.
    Each change saves the active-set method a step, and so earns SMO more patience.
    """
    v, low, high = dual.v, dual.low, dual.high
    free = int(np.count_nonzero(dual.free()))
    patience = _active_set_cost(dual, free)
    for _ in range(20 * len(v)):
        i, j = choose_pair(dual)
        slope = dual.wanted_b.item(i) - dual.wanted_b.item(j)
        watch.tick("SMO", slope)
        if not slope > _CLOSE_ENOUGH:
            return
        freed = (v.item(i) == low.item(i)) + (v.item(j) == high.item(j))
        smo_step(dual, i, j)
        stopped = (v.item(i) == high.item(i)) + (v.item(j) == low.item(j))
        free += freed - stopped
        cost = _active_set_cost(dual, free)
        patience = min(patience - 1 + (freed + stopped) * cost, 2 * cost)
        if patience <= 0:
            return


def _active_set_cost(dual: Dual, free: int) -> float:
    """Roughly how many SMO steps take as long as one active-set step, as measured."""
    return 3 + min(free, dual.K.greatest_rank) / 20


def find_stationary_point(dual: Dual, watch: Watch) -> None:
    """Take SMO steps until none helps. With an indefinite K, nothing better can be promised."""
    dual.start_at(np.zeros(len(dual.targets)))
    for _ in range(1000 + 50 * len(dual.v)):
        violation = dual.violation()
        watch.tick("SMO", violation)
        if not violation > _CLOSE_ENOUGH:
            break
        smo_step(dual, *choose_pair(dual))
    dual.refresh()
