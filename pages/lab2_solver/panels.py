"""The pair's box and the closing gap. They share one bare figure, whose axes never change."""

import math

import numpy as np

from pages.lab2_solver.recording import Run
from pages.ui.demo import Points, View
from pages.ui.demo.frame import Figure
from pages.ui.figures import lines, marks
from pages.ui.figures.axes import plane
from pages.ui.figures.colours import ACCENT, GOOD, INK, MUTED, PAPER, faded
from pages.ui.figures.marks import Trace
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane

# The box is the unit square, and the chart of the gap stands to its right.
_VIEW = View(-0.36, 2.74, -0.34, 1.44)
_AROUND_BOX = View(-0.3, 1.5, -0.3, 1.38)
_CHART = View(1.66, 2.7, 0, 1.2)


def _box(C: float) -> list[Trace]:
    corners = [(0, 1), (0, 0), (1, 0), (1, 1), (0, 1)]
    walls, top = (corners[:3], "") if math.isinf(C) else (corners, "C")
    return [
        marks.area(corners, faded(INK, 6)),
        marks.line(walls, MUTED, width=1.5),
        marks.labels([(0, 0), (0.5, 0), (1, 0)], ["0", "αᵢ", top], MUTED, side="bottom center"),
        marks.labels([(0, 0.5), (0, 1)], ["αⱼ", top], MUTED, side="middle left"),
    ]


def _move(run: Run, n: int, points: Points, C: float) -> list[Trace]:
    step = run.steps[n - 1]
    pair = [step.i, step.j]
    side = 1.2 * max(each.alpha_after.max() for each in run.steps) if math.isinf(C) else C
    signs = points.y[pair]
    before, after = step.alpha_before[pair] / side, step.alpha_after[pair] / side
    balanced = Hyperplane(signs, -float(signs @ before))
    # A peak far outside the box is only pointed at.
    heading = signs * [1, -1]
    peak = before + min(step.unclipped / side, 3) * heading
    track = lines.level_line(balanced, _AROUND_BOX)
    in_sight = peak if _AROUND_BOX.contains(*peak) else np.empty((0, 2))
    way_out = track[np.argmax(track @ heading)]
    onwards = (
        [] if len(in_sight) else marks.arrow(way_out - 0.15 * heading, way_out, GOOD, head=0.12)
    )
    return [
        marks.line(track, MUTED, width=1.25, dash="dot", name="Σ α y = 0"),
        marks.markers(before, PAPER, size=9, edge=ACCENT, edge_width=2),
        marks.markers(in_sight, GOOD, symbol="diamond", name="peak"),
        *onwards,
        *marks.arrow(before, after, ACCENT, head=0.13),
    ]


def _gap(run: Run, n: int) -> list[Trace]:
    left, right, bottom, top = _CHART
    # An early primal can dwarf the rest. It is then held at the top, and gets no dot.
    ceiling = min(run.primal.max(), 4 * run.dual[-1]) or 1.0
    across = np.linspace(left, right, len(run.dual))[: n + 1]
    primal, dual = (
        np.column_stack([across, top * np.minimum(values[: n + 1] / ceiling, 1)])
        for values in (run.primal, run.dual)
    )
    ticks = [(left, bottom), ((left + right) / 2, bottom), (right - 0.04, bottom)]
    return [
        marks.line([(left, top), (left, bottom), (right, bottom)], MUTED, width=1),
        marks.labels(
            ticks, ["0", "step", numerals.decimal(len(run.steps))], MUTED, side="bottom center"
        ),
        marks.labels(((left + right) / 2, top), "the gap", MUTED),
        marks.area(np.vstack([primal, dual[::-1]]), faded(ACCENT, 14)),
        marks.line(primal, INK, dash="dot", width=1.5, name="primal"),
        marks.line(dual, INK, name="dual"),
        marks.markers([dual[-1], primal[-1]][: 1 + (run.primal[n] <= ceiling)], INK, size=6),
    ]


def panels(run: Run, n: int, points: Points, C: float) -> Figure:
    move = _move(run, n, points, C) if n else []
    return plane(_VIEW, [*_box(C), *move, *_gap(run, n)], titles=None)
