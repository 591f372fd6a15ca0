"""Time `fit` beside scikit-learn's SVC: python -m tests.benchmarks.solver [PART ...]

The parts are cold-200, warm-200, cold-1000, poor-start, tiny and size; the default is all.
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

from svm_core import RBF, Linear, Polynomial, fit
from svm_core.datasets import shapes
from tests.svm_core.optimality import examine

MAX_ITER = 200_000
SHAPES = [*shapes.SHAPES, "clouds"]
PENALTIES = [0.1, 10.0, 1e4]
SLIDER_STEP = 10**0.1


def sample(shape, rows):
    """The course's five shapes in the plane, and two overlapping clouds with ten features."""
    if shape != "clouds":
        return shapes.sample(shape, rows, noise=0.2, seed=1)
    y = np.resize([1.0, -1.0], rows)
    return (np.random.default_rng(1).normal(size=(rows, 10)) + 0.4 * y[:, None]) / 2, y


def problems(rows, penalties=PENALTIES):
    kernels = [Linear(), Polynomial(3), RBF(1.0)]
    for shape, kernel, C in itertools.product(SHAPES, kernels, penalties):
        yield f"{shape}, {type(kernel).__name__}, C = {C:g}", (*sample(shape, rows), C, kernel)


def fit_svc(X, y, C, kernel):
    from sklearn.svm import SVC  # here, so that it does not count towards `size`'s memory

    name = {Linear: "linear", Polynomial: "poly", RBF: "rbf"}[type(kernel)]
    with warnings.catch_warnings(action="ignore"):
        return SVC(C=C, kernel=name, max_iter=MAX_ITER, **vars(kernel)).fit(X, y)


def race(*runners, repeats=7, seconds=0.4):
    """Each runner's least time. Slow ones get fewer repeats."""
    times = [[] for _ in runners]
    for _, (runner, taken) in itertools.product(range(repeats), zip(runners, times, strict=True)):
        if sum(taken) < seconds:
            started = time.process_time()
            runner()
            taken.append(time.process_time() - started)
    return [min(taken) for taken in times]


def report(title, results, against="SVC"):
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


def cold(rows):
    results, residuals = {}, []
    for name, problem in problems(rows):
        results[name] = race(partial(fit, *problem), partial(fit_svc, *problem))
        residuals.append(examine(fit(*problem)).kkt)
    report(f"Cold, N = {rows}", results)
    print(f"  worst KKT residual, checked independently: {max(residuals):.1e}")


def small_edits(model):
    """The problems one slider step, or one frame of a drag, away."""
    X, y, C, kernel = model.X, model.y, model.C, model.kernel
    yield "C slider", (X, y, C * SLIDER_STEP, kernel)
    if not isinstance(kernel, Linear):
        yield "gamma slider", (X, y, C, replace(kernel, gamma=kernel.gamma * SLIDER_STEP))
    dragged = X.copy()
    dragged[np.argmax(model.support * 1 + model.free), :2] += 0.05
    yield "dragged support vector", (dragged, y, C, kernel)


def large_edits(model):
    X, y, C, kernel = model.X, model.y, model.C, model.kernel
    yield "C far away", (X, y, C * 1e3 if C < 1e3 else C / 1e3, kernel)
    if not isinstance(kernel, Linear):
        yield "gamma far away", (X, y, C, replace(kernel, gamma=kernel.gamma / 30))
    yield "a third relabelled", (X, np.where(np.arange(len(y)) % 3, y, -y), C, kernel)
    yield "a third moved", (np.where(np.arange(len(y))[:, None] % 3, X, X[::-1]), y, C, kernel)


def warm(title, edits, rival, against):
    by_edit = {}
    for name, problem in problems(200):
        model = fit(*problem)
        for edit, changed in edits(model):
            times = race(partial(fit, *changed, warm_start=model), partial(rival, *changed))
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


def size():
    """Each fit gets a new process, whose peak memory includes Python, numpy and scipy."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["__main__"])
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        for rows, penalties in [(1000, PENALTIES), (5000, PENALTIES), (10_000, [10.0])]:
            names, cases = zip(*problems(rows, penalties), strict=True)
            seconds, megabytes = zip(*pool.map(time_and_memory, cases), strict=True)
            print(
                f"N = {rows}, {len(cases)} problems: median {median(seconds):.2f} s, "
                f"{sum(s < 2 for s in seconds)} under 2 s, "
                f"longest {max(seconds):.2f} s ({names[np.argmax(seconds)]}); "
                f"median {median(megabytes):.0f} MB, most {max(megabytes):.0f} MB",
                flush=True,
            )


PARTS = {
    "cold-200": partial(cold, 200),
    "warm-200": partial(warm, "Warm", small_edits, fit_svc, "SVC"),
    "cold-1000": partial(cold, 1000),
    "poor-start": partial(warm, "Poor warm start", large_edits, fit, "cold"),
    "tiny": tiny,
    "size": size,
}

if __name__ == "__main__":
    print(f"Geometric means of time ratios. SVC is stopped after {MAX_ITER:,} iterations.")
    with threadpool_limits(1):
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
