"""Labelled points in the plane, and the window through which a demo shows them."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from svm_core.arrays import Floats
from svm_core.datasets import shapes

MAX_POINTS = 300
MAX_COORDINATE = 1000

Position = tuple[float, float]
_Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Row = tuple[_Coordinate, _Coordinate, Literal[-1, 1]]


class View(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @classmethod
    def around(cls, X: Floats) -> Self:
        """A window of about 4:3 with room on every side of these points."""
        low, high = (X.min(axis=0), X.max(axis=0)) if len(X) else (np.zeros(2), np.zeros(2))
        (x, y), (width, height) = (low + high) / 2, high - low
        half_height = max(0.65 * height, 0.5 * width, 1.5) + 0.5
        half_width = half_height * 4 / 3
        return cls(
            math.floor(2 * (x - half_width)) / 2,
            math.ceil(2 * (x + half_width)) / 2,
            math.floor(2 * (y - half_height)) / 2,
            math.ceil(2 * (y + half_height)) / 2,
        )

    @property
    def size(self) -> float:
        return max(self.right - self.left, self.top - self.bottom)

    @property
    def centre(self) -> Floats:
        return np.array([(self.left + self.right) / 2, (self.bottom + self.top) / 2])

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top


class Points(BaseModel):
    """Rows of (x1, x2, label). The view stays put until a point is placed outside it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    rows: tuple[_Row, ...] = Field(max_length=MAX_POINTS)
    view: View

    @field_validator("view")
    @classmethod
    def _show_every_point(cls, view: View, info: ValidationInfo) -> View:
        sides = view.right - view.left, view.top - view.bottom
        if not (min(sides) >= 0.1 and all(abs(edge) <= 4 * MAX_COORDINATE for edge in view)):
            raise ValueError("the window is too small or too large")
        rows = info.data.get("rows", ())
        if all(view.contains(x, y) for x, y, _ in rows):
            return view
        return View.around(np.array(rows)[:, :2])

    @classmethod
    def of(cls, X: ArrayLike, y: ArrayLike, view: View | None = None, places: int = 2) -> Self:
        """Rounded, so that what a student reads off the page is what the solver is given."""
        X = np.round(np.asarray(X, dtype=float).reshape(-1, 2), places) + 0.0
        labels = np.asarray(y).astype(int).tolist()
        rows = [(*position, label) for position, label in zip(X.tolist(), labels, strict=True)]
        return cls.model_validate({"rows": rows, "view": view or View.around(X)})

    @classmethod
    def by_class(
        cls, positive: Iterable[Position], negative: Iterable[Position], view: View | None = None
    ) -> Self:
        positive, negative = list(positive), list(negative)
        return cls.of(positive + negative, [1] * len(positive) + [-1] * len(negative), view)

    def keeping(self, mask: Iterable[bool]) -> Self:
        rows = tuple(row for row, kept in zip(self.rows, mask, strict=True) if kept)
        return type(self)(rows=rows, view=self.view)

    @cached_property
    def _table(self) -> Floats:
        return np.array(self.rows, dtype=float).reshape(-1, 3)

    @property
    def X(self) -> Floats:
        return self._table[:, :2]

    @property
    def y(self) -> Floats:
        return self._table[:, 2]

    def __len__(self) -> int:
        return len(self.rows)

    def __eq__(self, other: object) -> bool:
        # Pydantic's own comparison would trip over the cached array.
        return isinstance(other, Points) and (self.rows, self.view) == (other.rows, other.view)

    def __hash__(self) -> int:
        return hash((self.rows, self.view))

    @property
    def missing_class(self) -> str | None:
        """A sentence on why there is nothing to separate, or None if both classes are present."""
        labels = {label for _, _, label in self.rows}
        if len(labels) == 2:
            return None
        if not labels:
            return "There are no points. Add at least one of each class."
        present, absent = ("+1", "−1") if 1 in labels else ("−1", "+1")
        return f"Every point is {present}, so there is nothing to separate. Add a {absent} point."


SIX = Points.of(*shapes.six(), View(-2.5, 4.5, -0.5, 4.5))
