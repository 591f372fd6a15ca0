"""What to draw for a classifier with any number of features, and what exactly the drawing means."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from svm_core.arrays import Floats
from svm_core.selection.multiclass import Classifier
from svm_core.tables import Dataset

_PADDING = 0.06
_RESOLUTION = 120


@dataclass(frozen=True, eq=False)
class Picture:
    kind: Literal["line", "plane", "projection"]
    """For one feature, for two, and for more."""
    axes: tuple[str, str]
    points: Floats
    """Where to draw each row of the data set."""
    xs: Floats
    ys: Floats
    scores: Floats
    """At [i, j, k], machine k's score of the point (xs[j], ys[i])."""
    description: str
    """Holds none of the user's text."""


def picture(dataset: Dataset, classifier: Classifier, standardised: bool) -> Picture:
    if len(dataset.features) == 1:
        return _line(dataset, classifier)
    if len(dataset.features) > 2:
        return _projection(dataset.X, classifier, standardised)
    xs, ys = (_axis(values) for values in dataset.X.T)
    return Picture(
        kind="plane",
        axes=(dataset.features[0], dataset.features[1]),
        points=dataset.X,
        xs=xs,
        ys=ys,
        scores=classifier.score_grid(xs, ys),
        description="Both features are shown in their own units, so this is the whole classifier: "
        "every point of the plane is coloured by the class that it would be given.",
    )


def _axis(values: Floats) -> Floats:
    padding = _PADDING * np.ptp(values)
    return np.linspace(values.min() - padding, values.max() + padding, _RESOLUTION)


def _line(dataset: Dataset, classifier: Classifier) -> Picture:
    xs = _axis(dataset.X[:, 0])
    return Picture(
        kind="line",
        axes=(dataset.features[0], dataset.label),
        points=np.column_stack([dataset.X[:, 0], dataset.y]),
        xs=xs,
        ys=np.array([-0.5, len(dataset.classes) - 0.5]),
        scores=np.stack([classifier.scores(xs[:, None])] * 2),
        description="There is one feature, so the classifier cuts a line into intervals, each "
        "coloured by the class that it would be given. Each true class is drawn on its own row.",
    )


def _projection(X: Floats, classifier: Classifier, standardised: bool) -> Picture:
    scaled = classifier.scaler.transform(X)
    centred = scaled - scaled.mean(axis=0)
    directions = np.linalg.eigh(centred.T @ centred).eigenvectors[:, [-1, -2]]
    # An eigenvector's sign is arbitrary; fixing it keeps the picture from flipping.
    directions *= np.sign(directions[np.abs(directions).argmax(axis=0), [0, 1]])
    points = centred @ directions
    shares = np.sum(points**2, axis=0) / np.sum(centred**2)
    # Features that are multiples of each other lie on a line, which has no height of its own.
    heights = points[:, 1] if shares[1] > 1e-12 else points[:, 0]
    xs, ys = _axis(points[:, 0]), _axis(heights)
    plane = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    on_plane = scaled.mean(axis=0) + plane @ directions.T
    scores = [machine.decision_function(on_plane) for machine in classifier.machines]
    features = f"{scaled.shape[1]} {'standardised' if standardised else 'unscaled'}"
    return Picture(
        kind="projection",
        axes=(
            f"principal component 1 ({shares[0]:.0%})",
            f"principal component 2 ({shares[1]:.0%})",
        ),
        points=points,
        xs=xs,
        ys=ys,
        scores=np.stack(scores, axis=-1).reshape(len(ys), len(xs), -1),
        description=f"The classifier uses all {features} features. The picture is the plane "
        "through their mean along the two directions in which the rows vary most (the first two "
        f"principal components, with {shares.sum():.0%} of the variance). The colours are the "
        "classifier's predictions for points that lie exactly in that plane. Each row is drawn at "
        "its nearest point in the plane, so a correctly classified row can appear on another "
        "class's colour.",
    )
