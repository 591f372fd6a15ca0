"""Training time against the number of points, as measured on the machine that serves the page."""

import math
from collections.abc import Callable

import numpy as np

from pages.ui.demo import Frame, Numbers, ValueTable
from pages.ui.figures import marks
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, GOOD
from svm_core.selection.timing import Timing, growth_exponent, time_fit

SIZES = (250, 500, 1000, 2000, 4000)
DISTANCES = {"overlapping": 1.0, "well apart": 6.0}
Timings = dict[str, list[Timing]]


def measure(progress: Callable[[float, str], None]) -> Timings:
    timings: Timings = {name: [] for name in DISTANCES}
    for done, size in enumerate(SIZES):
        progress(done / len(SIZES), f"Timing {size:,} points")
        for name, distance in DISTANCES.items():
            timings[name].append(time_fit(size, distance))
    return timings


def draw(timings: Timings) -> Frame:
    traces, heights = [], []
    styles: list[tuple[str, marks.Dash]] = [(ACCENT, "solid"), (GOOD, "dash")]
    for (name, series), (colour, dash) in zip(timings.items(), styles, strict=True):
        path = np.log10([(timing.size, 1000 * timing.seconds) for timing in series])
        traces += [marks.line(path, colour, dash=dash, name=name), marks.markers(path, colour)]
        heights += path[:, 1].tolist()
    low, high = math.floor(min(heights)), math.ceil(max(heights))
    sizes = {math.log10(size): f"{size:,}" for size in SIZES}
    milliseconds = {float(power): f"{10.0**power:,g}" for power in range(low, high + 1)}
    figure = chart(
        traces,
        Axis("training points N (log scale)", min(sizes) - 0.1, max(sizes) + 0.1, sizes),
        Axis("milliseconds (log scale)", low - 0.1, high + 0.1, milliseconds),
    )
    rows = [
        [f"{size:,}", *(f"{1000 * t.seconds:,.1f} ({t.support_vectors:,})" for t in pair)]
        for size, *pair in zip(SIZES, *timings.values(), strict=True)
    ]
    powers = {name: growth_exponent(series) for name, series in timings.items()}
    return Frame(
        [figure],
        f"Here, doubling N multiplies the time by about {2 ** powers['overlapping']:.1f} when the "
        f"classes overlap, and by about {2 ** powers['well apart']:.1f} when they are well apart.",
        [
            Numbers({f"Exponent r, {name}": f"{power:.1f}" for name, power in powers.items()}),
            ValueTable(["N", *timings], rows, caption="Milliseconds (support vectors)"),
        ],
    )
