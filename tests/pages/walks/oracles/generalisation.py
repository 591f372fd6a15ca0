"""The lab on why margins generalise."""

import itertools
import math
from fractions import Fraction

import numpy as np
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel

from pages.lab5_generalisation import mistakes_and_margin
from pages.lab5_generalisation.beside_the_svm import MOST_UPDATES
from tests.pages.demo_checks import formulas, numbers
from tests.pages.walks.calculator import value_of
from tests.pages.walks.reference import Doubtful, fit_of, linear_svm, oracle, says, shows, ticks


def mistakes_of(K, y, limit=MOST_UPDATES):
    """The rule as the lesson words it. Gives one mistake past the limit if there is one."""
    made, margins, right_in_a_row = [], np.zeros(len(y)), 0
    for row in itertools.cycle(range(len(y))):
        if right_in_a_row == len(y) or len(made) > limit:
            break
        if 0 < abs(margins[row]) < 1e-10 * K.max():
            raise Doubtful
        right_in_a_row += 1
        if margins[row] <= 0:
            made.append(row)
            margins, right_in_a_row = margins + y[row] * y * K[row], 0
    return made


def follows_the_run(scene, made):
    stopped, updates = len(made) > MOST_UPDATES, scene.state.updates
    total = f"over {MOST_UPDATES}" if stopped else str(len(made))
    assert numbers(scene.frame)["Mistakes in all"] == total
    if len(set(scene.state.points.y)) == 2:
        says(scene, "every point is right", updates >= len(made))
        ticks(scene, "finish", updates >= len(made), by=["updates"])
        if updates < min(len(made), MOST_UPDATES):
            says(scene, f"the next mistake is point {made[updates] + 1}.")


@oracle("perceptron")
def perceptron(scene):
    X, y = scene.state.points.X, scene.state.points.y
    follows_the_run(scene, made := mistakes_of(X @ X.T + 1, y))
    assert f"b = {Fraction(y[made[: scene.state.updates]].sum())}" in formulas(scene.frame)
    line = fit_of(scene)
    says(scene, "No line separates", line is None and len(set(y)) == 2)
    if line:
        shows(scene, "SVM's margin", line.width / 2)
        bound = ((X**2).sum(axis=1).max() + 1) * (line.w @ line.w + line.b**2)
        shown = value_of(formulas(scene.frame).replace(r"\approx", "=").rpartition("=")[2])
        assert math.isclose(shown, bound, rel_tol=2e-3 if bound < 1e6 else 0.05)
        assert len(made) <= shown


@oracle("kernel-perceptron")
def kernel_perceptron(scene):
    state, X = scene.state, scene.state.points.X
    if not len(X):
        return
    if state.kernel == "rbf":
        K = rbf_kernel(X - X[0], gamma=state.gamma)
    else:
        K = polynomial_kernel(X, degree={"linear": 1, "quadratic": 2}[state.kernel], gamma=1)
    follows_the_run(scene, made := mistakes_of(K, state.points.y))
    assert numbers(scene.frame)["Points with α > 0"].startswith(
        f"{len(set(made[: state.updates]))} "
    )


@oracle("mistakes-and-margin")
def against_the_bound(scene):
    state = scene.state
    X, y = mistakes_and_margin.sample(state.margin, state.size, state.seed)
    made = mistakes_of(X @ X.T, y, limit=math.inf)
    shows(scene, "Mistakes", len(made))
    shows(scene, "Bound (R/ρ)²", 1 / state.margin**2)
    assert len(made) <= 1 / state.margin**2


@oracle("lines-shatter")
@oracle("shattering-with-a-margin")
def shattering(scene):
    X, margin = scene.state.points.X, getattr(scene.state, "margin", 0)
    if not len(X):
        return
    # Each mixed labelling stands for its opposite too, and the two unmixed ones always work.
    mixed = [np.array([1, *y]) for y in itertools.product((1, -1), repeat=len(X) - 1) if -1 in y]
    widest = [line.width / 2 for y in mixed if (line := linear_svm(X, y))]
    if any(math.isclose(best, margin, rel_tol=1e-4) for best in widest):
        raise Doubtful
    count = 2 + 2 * sum(best > margin for best in widest)
    assert numbers(scene.frame)["Possible labellings"] == f"{count} of {2 ** len(X)}"
    says(scene, "do not shatter", count < 2 ** len(X))
