"""The menu of pencil-and-paper problems."""

import math

from pages.ui.demo.declaration import Button, Menu, S
from pages.ui.demo.points import SIX, Points
from svm_core.datasets.small_problems import SMALL_PROBLEMS, SmallProblem


def points_of(problem: SmallProblem) -> Points:
    points = Points.by_class(problem.positive, problem.negative)
    return SIX if points.rows == SIX.rows else points


def examples_menu(state: type[S]) -> Menu[S]:
    """The linear problems, for a state with `points`; without a `C`, the hard-margin ones."""
    has_C = "C" in state.model_fields

    def button(problem: SmallProblem) -> Button[S]:
        changes = {"points": points_of(problem)} | ({"C": problem.C} if has_C else {})
        return Button(problem.name, lambda current: current.but(**changes))

    linear = [problem for problem in SMALL_PROBLEMS if problem.kernel.is_linear]
    return Menu("Load an example", [button(p) for p in linear if has_C or math.inf == p.C])
