"""A check of optimality that shares no code with the solver.

It takes only the data, the kernel's parameters, alpha and b, and works from the textbook
conditions in extended precision.
"""

from dataclasses import dataclass

import numpy as np

EPS = np.finfo(float).eps
# Where long double is only float64, the check's own sums are as rough as float64 allows.
EXTENDED = np.finfo(np.longdouble).eps < EPS


@dataclass
class Verdict:
    kkt: float  # the worst breach of a KKT condition, taking alpha == 0 and alpha == C literally
    gap: float  # (primal - dual) / primal
    floor: float  # the error in a score that storing alpha and b as float64 can cause
    must_be_exact: bool
    margins: np.ndarray
    dual_objective: float


def gram(kernel, A, B):
    A, B = np.asarray(A, np.longdouble), np.asarray(B, np.longdouble)
    name = type(kernel).__name__
    if name == "RBF":
        squares = sum(np.subtract.outer(a, b) ** 2 for a, b in zip(A.T, B.T, strict=True))
        return np.exp(-kernel.gamma * squares)
    if name == "Polynomial":
        return (kernel.gamma * (A @ B.T) + kernel.coef0) ** kernel.degree
    assert name == "Linear"
    return A @ B.T


def examine(model):
    X, y, alpha = (np.asarray(a, np.longdouble) for a in (model.X, model.y, model.alpha))
    b, b_rounding = np.longdouble(model.b), 0.0
    C = np.array([model.C * model.class_weight[label] for label in model.y])
    assert ((alpha >= 0) & (alpha <= C)).all()
    assert abs(alpha @ y) <= 1e-13 * alpha.sum()
    if type(model.kernel).__name__ == "Linear":
        # The same model, seen from the data's centre.
        centre = np.median(X, axis=0)
        X, b = X - centre, b + model.w @ centre
        b_rounding = 2 * EPS * float(np.abs(model.w) @ np.abs(centre))

    support = alpha > 0
    K = gram(model.kernel, X, X[support])
    scores = K @ (alpha * y)[support]
    margins = y * (scores + b)
    kkt = max((1 - margins)[alpha < C].max(initial=0), (margins - 1)[support].max())

    w_squared = (alpha * y) @ scores
    dual = alpha.sum() - w_squared / 2
    # Any (w, b) bounds the optimum from above. Stretching it by the residual as well keeps
    # C times a rounding error from passing for a gap.
    primal = np.inf
    for stretch in (1, 1 + 2 * kkt + EPS):
        slack = 1 - stretch * margins
        primal = min(primal, stretch**2 * w_squared / 2 + C[slack > 0] @ slack[slack > 0])

    floor = float(EPS * ((np.abs(K) @ alpha[support]).max() + abs(b)) + b_rounding)
    longest = X[[np.argmax((X**2).sum(axis=1))]]
    largest_K = gram(model.kernel, longest, longest).item()
    in_range = (C if np.isfinite(model.C) else alpha).max() * largest_K < 1e6 and b_rounding < 1e-10
    return Verdict(
        kkt=float(kkt),
        gap=float((primal - dual) / primal),
        floor=floor,
        must_be_exact=bool(in_range and (EXTENDED or floor < 1e-10)),
        margins=margins.astype(float),
        dual_objective=float(dual),
    )


def assert_optimal(model):
    verdict = examine_regression(model) if hasattr(model, "epsilon") else examine(model)
    assert model.optimal
    if verdict.must_be_exact:
        assert verdict.kkt <= 1e-8
        assert abs(verdict.gap) <= 1e-9
    else:
        assert verdict.kkt <= min(max(1e-8, 10 * verdict.floor), 1e-3)
    return verdict


def examine_regression(model):
    """The verdict's errors are shares of the targets' range, and its margins are residuals."""
    X, t, v = (np.asarray(a, np.longdouble) for a in (model.X, model.t, model.coefficients))
    b, C, epsilon, b_rounding = np.longdouble(model.b), model.C, model.epsilon, 0.0
    assert np.abs(v).max() <= C
    assert abs(v.sum()) <= 1e-13 * np.abs(v).sum()
    if type(model.kernel).__name__ == "Linear":
        centre = np.median(X, axis=0)
        X, b = X - centre, b + model.w @ centre
        b_rounding = 2 * EPS * float(np.abs(model.w) @ np.abs(centre))

    K = gram(model.kernel, X, X)
    residuals = (t - b) - K @ v
    breaches = [
        (residuals - epsilon)[v < C],  # above the tube, alpha = C
        (-residuals - epsilon)[v > -C],  # below it, alpha* = C
        (epsilon - residuals)[v > 0],  # alpha > 0 only on or above the upper edge
        (epsilon + residuals)[v < 0],
    ]
    kkt = np.concatenate(breaches).max(initial=0)

    w_squared = v @ K @ v
    dual = (t - t[0]) @ v - epsilon * np.abs(v).sum() - w_squared / 2
    # Widening the tube by the residual keeps C times a rounding error from passing for a gap.
    slack = np.maximum(np.abs(residuals) - epsilon - 2 * kkt, 0).sum()
    primal = w_squared / 2 + (C * slack if slack else 0)

    size = np.ptp(model.t) or 1.0
    floor = float((EPS * ((np.abs(K) @ np.abs(v)).max() + abs(b)) + b_rounding) / size)
    in_range = (C if np.isfinite(C) else np.abs(v).max()) * K.max() < 1e6 * size
    in_range &= EPS * abs(b) + b_rounding < 1e-10 * size
    return Verdict(
        kkt=float(kkt / size),
        gap=float((primal - dual) / (size * np.abs(v).sum())) if v.any() else 0.0,
        floor=floor,
        must_be_exact=bool(in_range and (EXTENDED or floor < 1e-10)),
        margins=residuals.astype(float),
        dual_objective=float(dual),
    )


def assert_hulls_meet(witness, X, y, kernel):
    X, y, weights = np.asarray(X, float), np.asarray(y), witness.weights
    assert weights.min() >= 0
    np.testing.assert_allclose([weights[y > 0].sum(), weights[y < 0].sum()], 1, rtol=1e-12)
    used = weights > 0
    K, signed = gram(kernel, X[used], X[used]), (weights * y)[used]
    assert abs(signed @ K @ signed) <= 1e-15 * np.abs(K).max()
    if type(kernel).__name__ == "Linear":
        for side in (y > 0, y < 0):
            mean = weights[side] @ X[side]
            np.testing.assert_allclose(mean, witness.point, rtol=0, atol=1e-12 * np.abs(X).max())
    else:
        assert witness.point is None
