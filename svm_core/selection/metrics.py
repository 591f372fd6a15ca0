"""How good some predictions are: overall, and class by class."""

from dataclasses import dataclass

import numpy as np

from svm_core.arrays import Indices


@dataclass(frozen=True, eq=False)
class Outcome:
    classes: int
    y: Indices
    """A negative one is a class that the classifier never saw, so it is always missed."""
    predicted: Indices

    @property
    def correct(self) -> int:
        return int(np.sum(self.y == self.predicted))

    @property
    def accuracy(self) -> float:
        return self.correct / len(self.y)

    @property
    def confusion(self) -> Indices:
        """At [i, j], the number of rows of class i that were predicted to be class j."""
        cells = (self.y * self.classes + self.predicted)[self.y >= 0]
        return np.bincount(cells, minlength=self.classes**2).reshape(self.classes, self.classes)

    @property
    def precision(self) -> list[float | None]:
        """Of the rows predicted to be each class, the share that are. None if there are none."""
        return self._right_among(self.predicted)

    @property
    def recall(self) -> list[float | None]:
        """Of the rows of each class, the share that were found. None if there are none."""
        return self._right_among(self.y)

    @property
    def balanced_accuracy(self) -> float:
        """The mean recall, in which a rare class counts as much as a common one."""
        recalls = [recall for recall in self.recall if recall is not None]
        return sum(recalls) / len(recalls) if recalls else 0.0

    def _right_among(self, classes: Indices) -> list[float | None]:
        groups = ((self.y == self.predicted)[classes == k] for k in range(self.classes))
        return [float(right.mean()) if len(right) else None for right in groups]
