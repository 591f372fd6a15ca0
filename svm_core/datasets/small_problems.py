"""Problems small enough for pencil and paper, each of which shows one thing."""

import math
from dataclasses import dataclass, field

from svm_core.kernels import Kernel, Linear, Polynomial

Coordinates = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class SmallProblem:
    """The +1 points, the -1 points and the settings. A problem on a line has x2 = 0."""

    name: str
    positive: Coordinates
    negative: Coordinates
    C: float = math.inf
    kernel: Kernel = field(default_factory=Linear)


_SIX = ((2, 1), (2, 3), (3, 2)), ((0, 1), (0, 3), (-1, 2))
_XOR = ((-1, 1), (1, -1)), ((-1, -1), (1, 1))
_CORNER = ((1.5, 2.5), (2.5, 1.5)), ((2.5, 2.5),)

SMALL_PROBLEMS = (
    SmallProblem("Six points", *_SIX),
    SmallProblem("Six points, all bounded", *_SIX, C=0.01),
    SmallProblem("Three points", ((2, 3),), ((1, 1), (2, 0))),
    SmallProblem(
        "Eight points, three support vectors",
        ((3, 1), (3, -1), (6, 1), (6, -1)),
        ((1, 0), (0, 1), (0, -1), (-1, 0)),
    ),
    SmallProblem("XOR, quadratic kernel", *_XOR, kernel=Polynomial(degree=2)),
    SmallProblem("XOR, linear: w = 0", *_XOR, C=1),
    SmallProblem("Separable, yet one error is optimal", *_CORNER, C=1),
    SmallProblem("The same three points, hard margin", *_CORNER),
    SmallProblem("One point with both labels", ((0, 0),), ((0, 0),), C=1),
    SmallProblem("No free support vector", ((1, 0),), ((0, 0),), C=1),
    SmallProblem("Repeated points", ((10, 10), (10, 10)), ((-5, -5), (-5, -5))),
)
