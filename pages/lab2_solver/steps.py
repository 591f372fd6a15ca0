"""The solver's own SMO steps, forwards and back."""

import inspect
import math
from functools import cache
from typing import Annotated

import numpy as np

from pages.lab2_solver.panels import panels
from pages.lab2_solver.recording import MOST_POINTS, MOST_STEPS, TEN, Run, smo_run
from pages.ui.demo import Code, Demo, Frame, Numbers, PointEditor, Points, Slider, State, ValueTable
from pages.ui.demo.edits import PLAY
from pages.ui.demo.examples import examples_menu
from pages.ui.figures import lines, marks, svm
from pages.ui.figures.axes import plane
from pages.ui.figures.bounds import bounds_and_gap
from pages.ui.figures.colours import ACCENT, INK, faded
from pages.ui.figures.marks import Trace
from svm_core.solver import SmoStep, choose_pair, smo_step
from svm_core.text import numerals
from svm_core.theory.textbook_smo import PairStep


class Stepping(State):
    step: Annotated[int, Slider("Step", 0, MOST_STEPS, 1, playable=True)] = 5
    C: Annotated[float, Slider("C", 0.01, 100, 0.05, log=True, per_area=True, infinite=True)] = 1
    points: Annotated[Points, PointEditor(limit=MOST_POINTS)] = TEN


@cache
def _source() -> Code:
    source = "\n\n".join(inspect.getsource(function) for function in (choose_pair, smo_step))
    return Code("The source of the step", source)


def _is_clipped(step: SmoStep) -> bool:
    return step.clipped < step.unclipped and not math.isclose(step.clipped, step.unclipped)


def _picture(state: Stepping, run: Run, n: int) -> list[Trace]:
    points, view, line = state.points, state.points.view, run.lines[n]
    if n == 0:
        return svm.data_points(points)
    step = run.steps[n - 1]
    alpha, pair = step.alpha_after, points.X[[step.i, step.j]]
    support, bounded = alpha > 0, np.equal(alpha, state.C)
    values = [f"α = {numerals.decimal(value, 2)}" for value in alpha[support]]
    return [
        *(lines.sides(line, view) + lines.street(line, view, points.X) if line.norm else []),
        marks.line(pair, faded(ACCENT, 60)),
        marks.markers(pair, faded(ACCENT, 22), size=38, edge=ACCENT),
        *svm.rings(points.X, support & ~bounded, None if math.isinf(state.C) else bounded),
        *svm.data_points(points),
        marks.labels(pair, ["i", "j"], ACCENT, side="middle left", clearance=34, size=17),
        marks.labels(points.X[support], values, INK, side="bottom center", clearance=24, size=13),
    ]


def _ending(run: Run, C: float) -> str:
    if run.converged:
        return "No pair can raise the dual now: this is the optimum."
    if len(run.steps) < MOST_STEPS:
        return "A point has both labels, so the next step would be endless: no hard margin exists."
    doubt = " If no line separates the classes, it never will." if math.isinf(C) else ""
    return f"The recording stops here, before SMO has finished.{doubt}"


def _story(run: Run, n: int, C: float) -> str:
    if n == 0:
        story = "At the start every α is 0, so w = 0 and there is no boundary yet."
    else:
        step = run.steps[n - 1]
        pair = [step.i, step.j]
        fractions = map(numerals.as_fraction, [*step.alpha_before[pair], *step.alpha_after[pair]])
        exact = None not in fractions

        def change(k: int) -> str:
            ends = step.alpha_before[k], step.alpha_after[k]
            places = numerals.places_apart(*ends)
            first, last = (numerals.text(v) if exact else numerals.decimal(v, places) for v in ends)
            return f"point {k + 1} from {first} to {last}"

        changes = " and ".join(map(change, pair))
        fate = "It is clipped before the peak." if _is_clipped(step) else "It reaches the peak."
        story = f"Step {n} takes α of {changes}. {fate}"
    return f"{story} {_ending(run, C)}" if n == len(run.steps) else story


def _in_textbook_terms(run: Run, n: int, state: Stepping) -> ValueTable:
    headings = ("Eᵢ", "Eⱼ", "η", "peak", "L", "H")
    if n == 0:
        return ValueTable(headings, [["–"] * len(headings)])
    taken, points = run.steps[n - 1], state.points
    before = taken.alpha_before, run.lines[n - 1].b
    step = PairStep(points.X, points.y, state.C, *before, taken.i, taken.j)
    values = *step.errors, step.eta, step.peak, *step.limits
    return ValueTable(headings, [[*map(numerals.decimal, values)]])


def draw_steps(state: Stepping) -> Frame:
    points = state.points
    if reason := points.missing_class:
        return Frame([plane(points.view, svm.data_points(points))], reason)
    run = smo_run(points, state.C)
    n = min(state.step, len(run.steps))
    step = run.steps[n - 1] if n else None
    return Frame(
        [plane(points.view, _picture(state, run, n)), panels(run, n, points, state.C)],
        _story(run, n, state.C),
        [
            Numbers(bounds_and_gap(run.dual[n], run.primal[n], places=4)),
            _in_textbook_terms(run, n, state),
            _source(),
        ],
        achieved={
            "same-class": step is not None and bool(points.y[step.i] == points.y[step.j]),
            "dropped": step is not None and bool(step.alpha_before[step.alpha_after == 0].any()),
            "closed": run.converged and n == len(run.steps),
        },
        slider_ends={"step": len(run.steps)},
    )


STEPS = Demo(
    "smo-steps",
    "SMO, one step at a time",
    Stepping,
    draw_steps,
    actions=[examples_menu(Stepping)],
    opens_with=["step", "Figure", "ValueTable"],
    done_by={"same-class": ("step",), "dropped": ("step",), "closed": ("step", PLAY)},
)
