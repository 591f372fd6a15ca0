"""The playground's fit as a script that holds its own points, so that it runs anywhere."""

from functools import lru_cache

from pages.ui.demo import Code, Points
from svm_core import Kernel

_POINTS_PER_LINE = 5
_SCRIPT = """\
import numpy as np
{imports}

# x1, x2 and the label of each point
data = np.array([
{rows}
]).reshape(-1, 3)
X, y = data[:, :2], data[:, 2]

model = {model}
print("training accuracy:", (model.predict(X) == y).mean())
print("support vectors:", {count})
"""


@lru_cache(maxsize=64)
def _rows(points: Points) -> str:
    rows = [f"[{x1!r}, {x2!r}, {label}]," for x1, x2, label in points.rows]
    starts = range(0, len(rows), _POINTS_PER_LINE)
    return "\n".join("    " + " ".join(rows[k : k + _POINTS_PER_LINE]) for k in starts)


def _sklearn_arguments(kernel: Kernel) -> str:
    settings = [f"{name}={value!r}" for name, value in kernel.parameters.items()]
    return ", ".join([f'kernel="{kernel.name}"', *settings])


def listings(points: Points, C: float, kernel: Kernel) -> list[Code]:
    ours = _SCRIPT.format(
        imports=f"from svm_core import {type(kernel).__name__}, fit",
        rows=_rows(points),
        model=f"fit(X, y, C={C!r}, kernel={kernel!r})",
        count="model.support.sum()",
    )
    theirs = _SCRIPT.format(
        imports="from sklearn.svm import SVC",
        rows=_rows(points),
        model=f"SVC(C={C!r}, {_sklearn_arguments(kernel)}, tol=1e-6).fit(X, y)",
        count="len(model.support_)",
    )
    return [Code("This fit in svm_core", ours), Code("This fit in scikit-learn", theirs)]
