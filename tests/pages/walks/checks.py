"""What must hold of every scene of every demo."""

import numpy as np

from pages.ui.demo import Code, Formula, Handle, PointEditor, Slider, View, edits
from tests.pages.demo_checks import achieved
from tests.pages.walks import calculator
from tests.pages.walks.student import control_of, reach


def _window(figure):
    return View(*figure["layout"]["xaxis"]["range"], *figure["layout"]["yaxis"]["range"])


def arithmetic_adds_up(scene):
    for readout in scene.frame.readouts:
        text = readout.latex if isinstance(readout, Formula) else ""
        if isinstance(readout, Code) and "import " not in readout.source:
            text = "" if "def " in readout.source else readout.source
        for line in text.splitlines():
            assert not list(calculator.faults_in(line)), line


def points_are_in_view(scene):
    field, _ = control_of(scene.state, PointEditor)
    if field is None or not len(X := getattr(scene.state, field).X):
        return
    figure = scene.frame.figures[0]
    window = _window(figure)
    assert all(window.contains(*x) for x in X)
    markers = [trace for trace in figure["data"] if trace.get("mode") == "markers"]
    drawn = np.vstack([np.column_stack([trace["x"], trace["y"]]) for trace in markers])
    assert np.abs(X[:, None] - drawn).max(axis=2).min(axis=1).max() < window.size / 2000
    if scene.edit == edits.TYPE and (spread := np.ptp(X, axis=0).max()):
        assert spread > window.size / 16, "the points are one blob"


def controls_can_be_reached(scene):
    for field, control in scene.state.controls().items():
        value = getattr(scene.state, field)
        if isinstance(control, Handle) and control.figure < len(scene.frame.figures):
            area, window = reach(scene.state, control), _window(scene.frame.figures[control.figure])
            assert area.contains(*value), field
            assert window.contains(*area[::2]), field
            assert window.contains(*area[1::2]), field
        if isinstance(control, Slider) and np.isfinite(value):
            low, high = scene.frame.slider_ranges.get(field, (control.low, control.high))
            assert low <= value <= high, field


def going_back_does_no_task(scene):
    assert scene.edit or not achieved(scene.frame)


CHECKS = [arithmetic_adds_up, points_are_in_view, controls_can_be_reached, going_back_does_no_task]
