"""The lab on regression."""

import warnings

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import linear_kernel, polynomial_kernel, rbf_kernel
from sklearn.svm import SVR

from pages.lab7_regression.by_hand import T, X
from tests.pages.demo_checks import column, numbers
from tests.pages.walks.calculator import value_of
from tests.pages.walks.reference import MOVE, Doubtful, is_rounded, oracle, says, shows, ticks


@oracle("drag-the-tube")
def dragged_tube(scene):
    state = scene.state
    line = np.poly1d(np.polyfit(*zip(state.left, state.right, strict=True), deg=1))
    slack = np.maximum(np.abs(T - line(X)) - state.epsilon, 0).sum().round(9)
    shows(scene, "Total slack", slack)
    says(scene, "Every point is inside", not slack)
    ticks(scene, "inside", not slack and state.epsilon <= 1)
    assert np.isclose(state.edge[1], line(state.edge[0]) + state.epsilon)


def best_tube(scene, kernel):
    """scikit-learn's residuals, where it closes its own duality gap and b is unique."""
    state, (x, t) = scene.state, scene.state.points.X.T
    if not len(x) or "more digits" in scene.frame.sentence:
        raise Doubtful
    centred = x[:, None] - x.mean()
    K = {
        "linear": lambda: linear_kernel(centred),
        "cubic": lambda: polynomial_kernel(x[:, None], degree=3, gamma=1),
        "rbf": lambda: rbf_kernel(centred, gamma=state.gamma),
    }[kernel]()
    svr = SVR(kernel="precomputed", C=state.C, epsilon=state.epsilon, tol=1e-9, max_iter=50_000)
    with warnings.catch_warnings(action="ignore"):
        svr.fit(K, t)
    v = np.zeros(len(x))
    v[svr.support_] = svr.dual_coef_[0]
    residuals, half_norm = t - K @ v - svr.intercept_, v @ K @ v / 2
    slacks = np.maximum(np.abs(residuals) - state.epsilon, 0)
    primal, dual = (
        half_norm + state.C * slacks.sum(),
        t @ v - state.epsilon * np.abs(v).sum() - half_norm,
    )
    if svr.fit_status_ or abs(primal - dual) > 1e-6 * min(primal, 100):
        raise Doubtful
    return residuals, slacks


def follows_the_table(scene, kernel):
    residuals, slacks = best_tube(scene, kernel)
    shows(scene, "Total slack", slacks.sum())
    shown = [value_of(cell) for cell in column(scene.frame, "Coefficient v")]
    assert numbers(scene.frame)["Support vectors"] == f"{np.count_nonzero(shown)} of {len(shown)}"
    excess = (np.abs(residuals) - scene.state.epsilon) / scene.state.points.view.size
    for row, (printed, v) in enumerate(zip(column(scene.frame, "Residual"), shown, strict=True)):
        assert is_rounded(printed, residuals[row])
        if abs(excess[row]) > 1e-4:
            expected = np.sign(residuals[row]) * scene.state.C * (excess[row] > 0)
            assert np.isclose(v, expected, rtol=0.05, atol=0)
    return slacks


@oracle("tube-support")
def straight(scene):
    slacks = follows_the_table(scene, "linear")
    if abs(slacks.max() - 2) > 1e-4:
        ticks(scene, "far", slacks.max() > 2, by=MOVE)


@oracle("curved-tube")
def curved(scene):
    follows_the_table(scene, scene.state.kernel)


@oracle("sparse-and-dense")
def beside_ridge(scene):
    _, slacks = best_tube(scene, "rbf")
    state, (x, t) = scene.state, scene.state.points.X.T
    if abs(slacks.max() - 2) > 1e-4:
        ticks(scene, "outlier", slacks.max() > 2, by=MOVE)
    ridge = KernelRidge(alpha=state.strength, kernel="rbf", gamma=state.gamma)
    drawn = next(trace for trace in scene.frame.figures[0]["data"] if trace.get("name") == "ridge")
    xs = np.linspace(*state.points.view[:2], len(drawn["x"]))
    expected = ridge.fit(x[:, None] - x[0], t).predict(xs[:, None] - x[0])
    assert np.allclose(drawn["y"], expected, atol=state.points.view.size / 1000)
