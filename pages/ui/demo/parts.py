"""The names of the parts of a card that fold away, for `Demo.opens_with` and a task's needs.

A control is named by its field, and a button or a menu by its label. The field of a handle or of
the points names the bar for typing, adding and removing; dragging always works. "Figure 2" is the
first side figure. "Formula" is every readout of that class, and "Formula 2" is the second alone.
"""

import re
from collections.abc import Iterable
from typing import Any, get_args

from pages.ui.demo.controls import Handle, PointEditor
from pages.ui.demo.declaration import Demo
from pages.ui.demo.frame import Frame, Readout

_READOUTS = [kind.__name__ for kind in get_args(Readout)]
_SHOWN = ["Figure", *_READOUTS]
_NUMBERED = re.compile(rf"({'|'.join(_SHOWN)}) [1-9]")


def check(demo: Demo[Any], names: Iterable[str]) -> None:
    """Raises ValueError for a name that is no part of this demo."""
    known = [*demo.state.controls(), *(action.label for action in demo.actions), *_SHOWN]
    for name in names:
        if name not in known and not _NUMBERED.fullmatch(name):
            raise ValueError(f"{demo.name} has no part '{name}'; it has {', '.join(known)}")


def opening(demo: Demo[Any], frame: Frame, *, whole: bool) -> list[str]:
    """What the demo declares. Or else a small figure is `whole`, and a card opens with little."""
    if demo.opens_with is not None:
        return list(demo.opens_with)
    controls = demo.state.controls().items()
    fields = [field for field, c in controls if not isinstance(c, Handle | PointEditor)]
    if whole:
        return [*fields, *(action.label for action in demo.actions), *_SHOWN]
    readouts = [type(readout).__name__ for readout in frame.readouts]
    return [*fields[:2], "Figure", *(["Numbers"] if "Numbers" in readouts else readouts[:1])]
