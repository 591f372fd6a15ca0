"""The active-set method: finish the solve exactly.

If we knew which support vectors are free, the optimum would follow from linear equations: each
of them lies on its gutter. So keep a guess, the basis, and solve for it. Then bring in the
point that breaks its KKT condition most, and drop any member whose multiplier reaches a bound.
No step lowers the objective, and there are only finitely many guesses.
"""

import math

import numpy as np

from svm_core.arrays import Floats, Indices
from svm_core.errors import BeyondPrecision
from svm_core.solver.basis import Basis
from svm_core.solver.dual import Dual
from svm_core.solver.kernel_rows import EPS
from svm_core.solver.watch import Watch

WORST_ERROR = 1e-3  # in a functional margin; an answer any rougher is refused


def optimise(dual: Dual, watch: Watch, tolerance: float = 0.0) -> Basis:
    """Reach the optimum, to within rounding or `tolerance`. Returns the final basis."""
    free = dual.free_support()
    basis = Basis(dual.K, free if len(free) else np.array(dual.most_demanding()[:1]))
    best, allowance = -math.inf, 1.0
    while True:
        _settle(dual, basis, watch)
        for _ in range(len(dual.v) + 10):
            outsider, pull = _worst_violator(dual, basis)
            watch.tick("active set", abs(pull))
            if not 2 * abs(pull) > max(tolerance, allowance * dual.rounding):
                break
            if outsider in basis.members.tolist():
                break  # rounding has let the members drift apart, so settle them again
            _bring_in(dual, basis, outsider, math.copysign(1.0, pull))

        dual.refresh()
        if not allowance * dual.rounding < WORST_ERROR / 4:
            raise BeyondPrecision
        if dual.violation() <= max(tolerance, allowance * dual.rounding):
            return basis
        # A round that gained no more than rounding error was chasing noise: ask for less.
        objective = dual.objective()
        if not objective > best + dual.rounding * np.abs(dual.v).sum():
            allowance *= 2
        best = max(best, objective)


def _worst_violator(dual: Dual, basis: Basis) -> tuple[int, float]:
    """The point least content with the basis's b, and how much higher it wants b."""
    b = dual.wanted_b.item(basis.members[0])
    i, j = dual.most_demanding()
    up, down = dual.wanted_b.item(i) - b, dual.wanted_b.item(j) - b
    return (i, up) if up > -down else (j, down)


def _settle(dual: Dual, basis: Basis, watch: Watch) -> None:
    """Put every member on its gutter, dropping those that reach a bound on the way."""
    # A lone member at its bound has nothing to solve: all it could pick up is rounding.
    while len(basis.members) > 1 or _is_free(dual, basis.members.item(0)):
        changes = basis.correction(dual.wanted_b, total=-float(dual.v.sum()))
        blocked = _advance(dual, basis.members, changes, 1.0)
        if blocked is None or len(basis.members) == 1:
            return
        basis.remove(blocked)
        watch.check()


def _is_free(dual: Dual, i: int) -> bool:
    return bool(dual.low.item(i) < dual.v.item(i) < dual.high.item(i))


def _bring_in(dual: Dual, basis: Basis, outsider: int, sign: float) -> None:
    """Move the outsider's v until it reaches its gutter and joins, or reaches its bound."""
    while True:
        response = basis.response(outsider)
        moving = np.concatenate((basis.members, (outsider,)))
        direction = np.concatenate((response.changes, (1.0,)))
        direction *= sign
        slope = max(float(direction.dot(dual.wanted_b[moving])), 0.0)
        blocked = _advance(dual, moving, direction, slope / response.curvature)
        dual.place(outsider, dual.v.item(outsider))
        if blocked is None:
            if response.corner:
                basis.add(moving, response)
            return
        if blocked == len(basis.members):
            return
        if len(basis.members) == 1:
            basis.restart(outsider)
            return
        basis.remove(blocked)


def _advance(dual: Dual, moving: Indices, direction: Floats, step: float) -> int | None:
    """Move v along the direction. If a bound cuts the step short, say whose it was."""
    v = dual.v[moving]
    walls = np.where(direction > 0.0, dual.high[moving], dual.low[moving])
    speed_over_room = np.abs(direction) / (np.abs(walls - v) + 1e-300)
    first = int(speed_over_room.argmax())
    blocked = speed_over_room.item(first) * step >= 1
    if blocked:
        step = 1 / speed_over_room.item(first)
    changes = step * direction
    # The rounding in a step this long would be as wide as the street.
    if not EPS * abs(changes.item(-1)) * dual.K.lengths.item(moving[-1]) ** 2 < 1:
        raise BeyondPrecision
    dual.v[moving] = v + changes
    dual.wanted_b -= dual.K.combine(moving, changes)
    if not blocked:
        return None
    dual.place(moving.item(first), walls.item(first))
    return first
