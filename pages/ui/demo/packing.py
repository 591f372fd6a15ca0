"""Makes a frame small for the network. packing.js reads it.

Most of a picture is the corners of its curves. Each is rounded to a grid far finer than the
screen, and written as the steps from the corner before. Those are small numbers, so one character
holds each: 0, -1, 1, -2, 2, ... are the characters from `#` on, and `!` is a gap in the path.
"""

from typing import Any

import numpy as np

from pages.ui.demo.frame import Figure

_GRID = 4096  # steps across an axis: a corner moves by at most a quarter of a pixel in 2048
_FEWEST_CORNERS = 24
_GAP, _FIRST = ord("!"), ord("#")
_LAST = 0xD7FF  # beyond it are the surrogates, which are not characters


def packed(frame: dict[str, Any], *, at_rest: bool) -> dict[str, Any]:
    """A described frame. A listing that starts closed is left out until the gesture is over."""
    readouts = [
        readout if at_rest or readout.get("open", True) else readout | {"html": None}
        for readout in frame["readouts"]
    ]
    return frame | {"figures": list(map(_figure, frame["figures"])), "readouts": readouts}


def _figure(figure: Figure) -> Figure:
    ranges = {axis: figure["layout"][f"{axis}axis"]["range"] for axis in "xy"}
    traces = [
        trace | {axis: _coordinates(trace[axis], *ranges[axis]) for axis in "xy"}
        if trace.get("mode") == "lines" and len(trace["x"]) >= _FEWEST_CORNERS
        else trace
        for trace in figure["data"]
    ]
    return figure | {"data": traces}


def _coordinates(values: Any, low: float, high: float) -> object:
    unit = (high - low) / _GRID
    places = np.rint((np.asarray(values, dtype=float) - low) / unit)
    drawn = np.isfinite(places)
    steps = np.diff(places[drawn], prepend=0)
    codes = np.full(len(places), float(_GAP))
    codes[drawn] = _FIRST + 2 * abs(steps) - (steps < 0)
    if codes.max() > _LAST:  # the path runs far outside the picture
        return values
    text = codes.astype("<u4").tobytes().decode("utf-32-le")
    return {"from": float(low), "unit": float(unit), "steps": text}
