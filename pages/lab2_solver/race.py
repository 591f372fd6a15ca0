"""SMO on the dual and subgradient descent on the primal, measured by the same yardstick."""

import math
from functools import lru_cache
from typing import Annotated

import numpy as np

from pages.lab2_solver.recording import MOST_POINTS, MOST_STEPS, TEN, smo_run
from pages.ui.demo import (
    Button,
    Demo,
    Formula,
    Frame,
    Menu,
    Numbers,
    PointEditor,
    Points,
    Slider,
    State,
    Unsolved,
    solve,
)
from pages.ui.demo.examples import points_of
from pages.ui.demo.frame import Figure
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import Axis, chart, plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, faded
from pages.ui.figures.marks import Dash, Symbol
from svm_core.arrays import Floats
from svm_core.datasets.small_problems import SMALL_PROBLEMS, SmallProblem
from svm_core.text import numerals
from svm_core.theory.descent import subgradient_descent
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.objective import Objective

_EXCESS_AXIS = Axis("over optimum", -4.3, 2.3, {-4: "≤ 0.0001", -2: "0.01", 0: "1", 2: "100"})
_STYLES: dict[str, tuple[str, Dash, Symbol]] = {
    "SMO": (INK, "solid", "circle"),
    "descent": (ACCENT, "dash", "diamond"),
}


class Race(State):
    step: Annotated[int, Slider("Step", 0, MOST_STEPS, 1, playable=True)] = 20
    rate: Annotated[float, Slider("Learning rate", 0.001, 1, 0.05, log=True)] = 0.5
    C: Annotated[float, Slider("C", 0.01, 100, 0.05, log=True, per_area=True)] = 1
    points: Annotated[Points, PointEditor(limit=MOST_POINTS)] = TEN


_optimum = lru_cache(maxsize=64)(solve)


@lru_cache(maxsize=64)
def descent_run(points: Points, C: float, rate: float) -> tuple[list[Hyperplane], Floats]:
    """The line after each step, and its primal objective."""
    path = subgradient_descent(points.X, points.y, C, rate, MOST_STEPS)
    return path, np.array([Objective.of(line, points.X, points.y, C).value for line in path])


def _progress(excess: dict[str, Floats], step: int) -> Figure:
    traces = []
    for name, values in excess.items():
        colour, _, symbol = _STYLES[name]
        heights, n = np.log10(values.clip(1e-4, 200)), min(step, len(values) - 1)
        traces += [
            marks.curve(range(len(values)), heights, faded(colour, 25), width=1.25),
            marks.curve(range(n + 1), heights[: n + 1], colour, width=1.75),
            marks.markers((n, heights[n]), colour, symbol=symbol, size=9, name=name),
        ]
    return chart(traces, Axis("step", -2, MOST_STEPS + 2), _EXCESS_AXIS)


def draw_race(state: Race) -> Frame:
    points, view, step = state.points, state.points.view, state.step
    best = _optimum(points, state.C)
    if isinstance(best, Unsolved):
        return Frame([plane(view, svm.data_points(points))], best.sentence)
    smo, (path, values) = smo_run(points, state.C), descent_run(points, state.C, state.rate)
    n, least = min(step, len(smo.steps)), best.primal_objective
    optimum = lines.level_line(svm.hyperplane_of(best), view)
    traces = [marks.line(optimum, faded(GOOD, 28), width=11, name="optimum")]
    for name, line in {"SMO": smo.lines[n], "descent": path[step]}.items():
        colour, dash, _ = _STYLES[name]
        traces.append(marks.line(lines.level_line(line, view), colour, dash=dash, name=name))
    done = smo.converged and n == len(smo.steps)
    smo_news = (
        f"finished at step {n}" if done else f"is {numerals.decimal(smo.primal[n] - least)} over"
    )
    sentence = (
        f"At step {step} descent is {numerals.decimal(values[step] - least)} over the least "
        f"possible objective, and SMO {smo_news}."
    )
    sentence += "" if best.w_norm else " The best w is 0, so the optimum has no boundary."
    sentence += "" if best.b_unique else " Other values of b are just as good."
    totals = {"SMO": smo.primal[n], "Descent": values[step], "Optimum": least}
    return Frame(
        [
            plane(view, traces + svm.data_points(points)),
            _progress({"SMO": smo.primal - least, "descent": values - least}, step),
        ],
        sentence,
        [
            Formula(
                rf"\text{{descent: }} w {numerals.equals_vector(path[step].w, 2)}, "
                rf"\ b {numerals.equals(path[step].b, 2)}"
            ),
            Numbers({name: numerals.decimal(value, 4) for name, value in totals.items()}),
        ],
        achieved={
            "close": bool(values[step] <= 1.005 * least),
            "crawl": bool((np.diff(values) < 0).all() and values[-1] > 1.1 * least),
        },
    )


def _example(problem: SmallProblem) -> Button[Race]:
    return Button(problem.name, lambda state: state.but(points=points_of(problem), C=problem.C))


# The hinge loss has no hard margin.
_EXAMPLES = [_example(problem) for problem in SMALL_PROBLEMS if math.isfinite(problem.C)]
RACE = Demo(
    "smo-against-descent",
    "SMO against subgradient descent",
    Race,
    draw_race,
    actions=[Menu("Load an example", _EXAMPLES)],
    opens_with=["step", "Figure", "Numbers"],
    done_by={"close": ("step", "rate"), "crawl": ("rate",)},
)
