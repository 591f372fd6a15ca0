"""Time `fit` beside scikit-learn's SVC: python -m tests.benchmarks.solver [PART ...]

The parts are the keys of PARTS; the default is all. Regression is timed beside SVR.
Times are CPU time on one BLAS thread, the least of several interleaved repeats. SVC runs at its
default tolerance, and is stopped after MAX_ITER iterations, which can only flatter it.
"""

import itertools
import math
import multiprocessing
import resource
import sys
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import geometric_mean, median

import numpy as np
from threadpoolctl import threadpool_limits

from svm_core import RBF, Linear, Polynomial, fit, fit_regression
from svm_core.datasets import shapes
from tests.svm_core.optimality import examine, examine_regression

MAX_ITER = 200_000
SHAPES = [*shapes.SHAPES, "clouds"]
CURVES = {
    "line": (1, lambda X: X[:, 0]),
    "wave": (1, lambda X: np.sin(2 * X[:, 0])),
    "saddle": (2, lambda X: X[:, 0] * X[:, 1]),
    "bent plane": (10, lambda X: X.sum(axis=1) + np.abs(X[:, 0])),
}
KERNELS = [Linear(), Polynomial(3), RBF(1.0)]
PENALTIES = [0.1, 10.0, 1e4]
EPSILON = 0.1
RARE_WEIGHT = {1: 5, -1: 1}
SLIDER_STEP = 10**0.1


def sample(shape, rows):
    """The course's five shapes in the plane, and two overlapping clouds with ten features."""
    if shape != "clouds":
        return shapes.sample(shape, rows, noise=0.2, seed=1)
    y = np.resize([1.0, -1.0], rows)
    return (np.random.default_rng(1).normal(size=(rows, 10)) + 0.4 * y[:, None]) / 2, y


def sample_targets(curve, rows):
    """Noisy curves in one feature, a surface in two, and a plane with a bend in ten."""
    rng = np.random.default_rng(1)
    features, function = CURVES[curve]
    X = rng.uniform(-2, 2, size=(rows, features)) / math.sqrt(features)
    return X, function(X) + rng.normal(0, 0.2, rows)


def problems(rows, penalties=PENALTIES):
    for shape, kernel, C in itertools.product(SHAPES, KERNELS, penalties):
        yield f"{shape}, {type(kernel).__name__}, C = {C:g}", (*sample(shape, rows), C, kernel)


def weighted_problems(rows):
    """One point in six is +1, and its slack costs five times as much."""
    for name, (X, y, C, kernel) in problems(rows * 5 // 3):
        kept = (y < 0) | (np.cumsum(y > 0) % 5 == 0)
        yield name, (X[kept], y[kept], C, kernel, RARE_WEIGHT)


def regression_problems(rows):
    for curve, kernel, C in itertools.product(CURVES, KERNELS, PENALTIES):
        name = f"{curve}, {type(kernel).__name__}, C = {C:g}"
        yield name, (*sample_targets(curve, rows), C, EPSILON, kernel)


def fit_svc(X, y, C, kernel, class_weight=None):
    from sklearn.svm import SVC  # here, so that it does not count towards `size`'s memory

    return fit_libsvm(SVC, X, y, kernel, C=C, class_weight=class_weight)


def fit_svr(X, t, C, epsilon, kernel):
    from sklearn.svm import SVR

    return fit_libsvm(SVR, X, t, kernel, C=C, epsilon=epsilon)


def fit_libsvm(kind, X, targets, kernel, **settings):
    estimator = kind(kernel=kernel.name, max_iter=MAX_ITER, **kernel.parameters, **settings)
    with warnings.catch_warnings(action="ignore"):
        return estimator.fit(X, targets)


def race(*runners, repeats=7, seconds=0.4):
    """Each runner's least time. Slow ones get fewer repeats."""
    times = [[] for _ in runners]
    for _, (runner, taken) in itertools.product(range(repeats), zip(runners, times, strict=True)):
        if sum(taken) < seconds:
            started = time.process_time()
            runner()
            taken.append(time.process_time() - started)
    return [min(taken) for taken in times]


def report(title, results, against="LIBSVM"):
    """`results` maps a problem's name to our time and the other time."""
    ratios = {name: ours / other for name, (ours, other) in results.items()}
    worst = max(ratios, key=ratios.get)
    by_penalty = ", ".join(
        f"{geometric_mean(r for name, r in ratios.items() if name.endswith(f'= {C:g}')):.2f}"
        for C in PENALTIES
    )
    ours = [1000 * seconds for seconds, _ in results.values()]
    print(
        f"{title}: {geometric_mean(ratios.values()):.2f} of {against} (by C: {by_penalty}); "
        f"worst {ratios[worst]:.2f} ({worst}); median {median(ours):.2f} ms, "
        f"longest {max(ours):.1f} ms",
        flush=True,
    )


def cold(title, cases, rows, ours=fit, theirs=fit_svc, check=examine):
    results, residuals = {}, []
    for name, problem in cases(rows):
        results[name] = race(partial(ours, *problem), partial(theirs, *problem))
        residuals.append(check(ours(*problem)).kkt)
    report(f"{title}, N = {rows}", results)
    print(f"  worst KKT residual, checked independently: {max(residuals):.1e}")


def cold_regression(rows):
    cold("Cold regression", regression_problems, rows, fit_regression, fit_svr, examine_regression)


def small_edits(model):
    """The problems one slider step, or one frame of a drag, away."""
    X, y, C, kernel = model.X, model.y, model.C, model.kernel
    yield "C slider", (X, y, C * SLIDER_STEP, kernel)
    if not kernel.is_linear:
        yield "gamma slider", (X, y, C, replace(kernel, gamma=kernel.gamma * SLIDER_STEP))
    dragged = X.copy()
    dragged[np.argmax(model.support * 1 + model.free), :2] += 0.05
    yield "dragged support vector", (dragged, y, C, kernel)


def small_regression_edits(model):
    X, t, C, epsilon, kernel = model.X, model.t, model.C, model.epsilon, model.kernel
    yield "C slider", (X, t, C * SLIDER_STEP, epsilon, kernel)
    yield "epsilon slider", (X, t, C, epsilon + 0.01, kernel)
    if not kernel.is_linear:
        yield "gamma slider", (X, t, C, epsilon, replace(kernel, gamma=kernel.gamma * SLIDER_STEP))
    dragged = 0.05 * (np.arange(len(t)) == np.argmax(model.support * 1 + model.free))
    yield "dragged support vector", (X + dragged[:, None], t + dragged, C, epsilon, kernel)


def large_edits(model):
    X, y, C, kernel = model.X, model.y, model.C, model.kernel
    yield "C far away", (X, y, C * 1e3 if C < 1e3 else C / 1e3, kernel)
    if not kernel.is_linear:
        yield "gamma far away", (X, y, C, replace(kernel, gamma=kernel.gamma / 30))
    yield "a third relabelled", (X, np.where(np.arange(len(y)) % 3, y, -y), C, kernel)
    yield "a third moved", (np.where(np.arange(len(y))[:, None] % 3, X, X[::-1]), y, C, kernel)


def warm(title, edits, rival, against="LIBSVM", cases=problems, ours=fit):
    by_edit = {}
    for name, problem in cases(200):
        model = ours(*problem)
        for edit, changed in edits(model):
            times = race(partial(ours, *changed, warm_start=model), partial(rival, *changed))
            by_edit.setdefault(edit, {})[f"{edit}, {name}"] = times
    together = {name: times for part in by_edit.values() for name, times in part.items()}
    report(f"{title}, N = 200", together, against)
    for edit, results in by_edit.items():
        report(f"  {edit}", results, against)


def tiny():
    X, y = shapes.six()
    for name, rows in [("2 points", [0, 3]), ("5 points", [0, 2, 3, 4, 5]), ("SIX", range(6))]:
        ours, svc = race(
            partial(fit, X[rows], y[rows], math.inf),
            partial(fit_svc, X[rows], y[rows], 1e6, Linear()),
            repeats=100,
        )
        print(f"Hard margin, {name}: {1000 * ours:.2f} ms, {ours / svc:.2f} of SVC")


def time_and_memory(problem):
    with threadpool_limits(1):
        (seconds,) = race(partial(fit, *problem), repeats=1)
    unit = 1 if sys.platform == "darwin" else 1024
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def measure(title, named_problems):
    """Each fit gets a new process, whose peak memory includes Python, numpy and scipy."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["__main__"])
    names, cases = zip(*named_problems, strict=True)
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        seconds, megabytes = zip(*pool.map(time_and_memory, cases), strict=True)
    print(
        f"{title}, {len(cases)} problems: median {median(seconds):.2f} s, "
        f"{sum(s < 2 for s in seconds)} under 2 s, "
        f"longest {max(seconds):.2f} s ({names[np.argmax(seconds)]}); "
        f"median {median(megabytes):.0f} MB, most {max(megabytes):.0f} MB",
        flush=True,
    )


def size():
    for rows, penalties in [(1000, PENALTIES), (5000, PENALTIES), (10_000, [10.0])]:
        measure(f"N = {rows}", problems(rows, penalties))


def narrow_bumps():
    """With ten features, every point becomes a support vector."""
    cases = [
        (f"{shape}, C = {C:g}", (*sample(shape, 10_000), C, RBF(50.0)))
        for shape, C in itertools.product(["moons", "clouds"], [1.0, 10.0])
    ]
    measure("N = 10000, gamma = 50", cases)


PARTS = {
    "cold-200": partial(cold, "Cold", problems, 200),
    "warm-200": partial(warm, "Warm", small_edits, fit_svc),
    "cold-1000": partial(cold, "Cold", problems, 1000),
    "poor-start": partial(warm, "Poor warm start", large_edits, fit, "cold"),
    "weighted-200": partial(cold, "Cold, with class weights", weighted_problems, 200),
    "regression-200": partial(cold_regression, 200),
    "regression-warm": partial(
        warm,
        "Warm regression",
        small_regression_edits,
        fit_svr,
        cases=regression_problems,
        ours=fit_regression,
    ),
    "regression-1000": partial(cold_regression, 1000),
    "tiny": tiny,
    "size": size,
    "narrow-bumps": narrow_bumps,
}

if __name__ == "__main__":
    print(f"Geometric means of time ratios. LIBSVM is stopped after {MAX_ITER:,} iterations.")
    with threadpool_limits(1):
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
