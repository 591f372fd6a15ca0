"""Problems whose answers can be checked with a pencil, awkward data and bad input."""

import json
import math
import pickle
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from svm_core import (
    MAX_ROWS,
    RBF,
    BeyondPrecision,
    DeadlineExceeded,
    Linear,
    NotSeparable,
    Polynomial,
    fit,
)
from svm_core.datasets import shapes
from tests.svm_core.optimality import assert_hulls_meet, assert_optimal

CASES = json.loads(Path(__file__).with_name("solver_cases.json").read_text())
KERNELS = [Linear(), Polynomial(3), RBF(1.0)]
BAD_WEIGHTS = [0, -1, math.nan, math.inf, "5", None]
XOR = [[-1, -1], [-1, 1], [1, -1], [1, 1]], [-1, 1, 1, -1]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_cases(case):
    options = dict(case["kernel"])
    kernel = {"linear": Linear, "poly": Polynomial}[options.pop("kind")](**options)
    C = case["C"] or math.inf
    model = fit(case["X"], case["y"], C, kernel)
    expected = np.array(case["least_norm_alpha"])
    assert_allclose(model.alpha, expected, atol=1e-10)
    assert (model.support == (expected > 0)).all()
    assert (model.bounded == (expected == C)).all()
    assert model.alpha_unique == case["alpha_unique"]
    assert_allclose(model.b_interval, case["b_interval"], atol=1e-10)
    assert model.b == pytest.approx(np.mean(case["b_interval"]))
    assert model.b_unique == (len(set(case["b_interval"])) == 1)
    if case["w"] is not None:
        assert_allclose(model.w, case["w"], rtol=1e-8)
    assert_optimal(model)


def awkward_data():
    rng = np.random.default_rng(0)
    X, y = shapes.sample("moons", 60)
    lone = np.where(np.arange(300) == 0, 1, -1)
    cloud = rng.normal(size=(300, 2))
    return {
        "repeated": (np.tile(X, (3, 1)), np.tile(y, 3)),
        "repeated with both labels": (np.vstack([X, X[:20]]), np.append(y, -y[:20])),
        "all the same point": (np.ones((9, 2)), y[:9]),
        "collinear": (X[:, :1] * [1, 2], y),
        "1 against 299, outside": (np.vstack([[4, 4], cloud[1:]]), lone),
        "1 against 299, inside": (np.vstack([[0, 0], cloud[1:]]), lone),
        "scale 1e-6": (X * 1e-6, y),
        "one feature": (X[:, :1], y),
        "a constant feature": (np.column_stack([X, np.ones(60)]), y),
        "more features than rows": (rng.normal(size=(60, 400)) / 20, y),
    }


@pytest.mark.parametrize("C", [1e-3, 1, 1e4])
@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
@pytest.mark.parametrize("name", awkward_data())
def test_awkward_data(name, kernel, C):
    assert_optimal(fit(*awkward_data()[name], C, kernel))


@pytest.mark.parametrize("kernel", [Linear(), RBF(1.0)], ids=repr)
def test_an_offset_of_a_million_changes_nothing(kernel):
    X, y = shapes.sample("moons", 60)
    X = np.round(X * 1024) / 1024  # so that adding the offset is exact
    near, far = fit(X, y, 10, kernel), fit(X + 1e6, y, 10, kernel)
    assert_allclose(far.alpha, near.alpha, atol=1e-10)
    assert_allclose(far.decision_function(X + 1e6), near.decision_function(X), atol=1e-10)


@pytest.mark.parametrize("scale", [1e-6, 1e6])
def test_the_hard_margin_scales_with_the_data(scale):
    X, y = shapes.six()
    model = fit(X * scale, y, math.inf)
    assert_allclose(model.alpha * scale**2, [0.25, 0.25, 0, 0.25, 0.25, 0])
    assert model.margin_width == pytest.approx(2 * scale)


def test_tiny_data_is_solved_as_finely_as_any_other():
    X, y = shapes.sample("moons", 61)
    # Scaling the points by s is the same as scaling C by s^2.
    assert_allclose(fit(X * 1e-6, y, 1.0).alpha, fit(X, y, 1e-12).alpha * 1e12, atol=1e-9)


@pytest.mark.parametrize("C", [1, math.inf])
def test_huge_polynomial_values_are_solved_within_the_floor(C):
    model = fit([[1, 99999], [2, 99999]], [1, -1], C, Polynomial(2))
    assert_optimal(model)
    assert model.predict(model.X).tolist() == [1, -1]


def test_a_thin_hard_margin_is_solved_within_the_floor():
    model = fit([[0], [0.01], [0.02]], [-1, 1, -1], math.inf, RBF(0.1))
    assert model.alpha.max() > 1e6
    verdict = assert_optimal(model)
    assert verdict.kkt <= verdict.floor


@pytest.mark.parametrize(
    ("X", "y", "kernel"),
    [
        (*XOR, Linear()),
        ([[0, 0], [2, 0], [1, 0], [1, 5]], [1, 1, -1, -1], Linear()),
        ([[0.1, 0.1], [0.3, 0.7], [0.2, 0.4]], [1, 1, -1], Linear()),
        ([[0], [1], [2], [3]], [1, -1, 1, -1], Polynomial(2)),
        ([[1, 2], [-1, -2]], [1, -1], Polynomial(2, coef0=0)),
        ([[0, 0], [1, 1], [0, 0]], [1, 1, -1], RBF(1.0)),
    ],
)
def test_classes_that_cannot_be_separated_come_with_a_witness(X, y, kernel):
    with pytest.raises(NotSeparable, match="hulls") as raised:
        fit(X, y, math.inf, kernel)
    assert_hulls_meet(pickle.loads(pickle.dumps(raised.value)), X, y, kernel)


@pytest.mark.parametrize(
    ("X", "y", "C", "kernel"),
    [
        ([[0, 0], [0, 1], [1e-9, 0.5], [1, 0.3]], [1, 1, -1, -1], math.inf, Linear()),
        ([[0, 0], [0, 1e6], [1e-6, 5e5]], [1, 1, -1], math.inf, Linear()),
        (*shapes.sample("spirals", 60), math.inf, RBF(1e-4)),
        (*shapes.sample("xor", 60), 1e15, Linear()),
        ([[1e200], [-1e200]], [1, -1], 1, Linear()),
        ([[100], [-100]], [1, -1], 1, Polynomial(500)),
    ],
)
def test_what_float64_cannot_hold_is_refused_with_advice(X, y, C, kernel):
    with pytest.raises(BeyondPrecision, match="Scale the features"):
        fit(X, y, C, kernel)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"X": [[0, 0], [1, math.nan]]}, "NaN in row 1, column 1"),
        ({"X": [[math.inf, 0], [1, 1]]}, "infinity in row 0, column 0"),
        ({"X": [[0, 0], [1]]}, "equal length"),
        ({"X": [["a", "b"], ["c", "d"]]}, "real numbers"),
        ({"X": [[1j], [2]]}, "real numbers"),
        ({"X": [0, 1]}, "one row per point"),
        ({"X": [], "y": []}, "empty"),
        ({"y": [1, 1]}, "one class"),
        ({"y": [1, 0]}, r"\+1 or -1, but y\[1\] is 0"),
        ({"y": [1, math.nan]}, r"\+1 or -1"),
        ({"y": [1, -1, 1]}, "one label for each"),
        ({"C": 0}, "C must"),
        ({"C": -1}, "C must"),
        ({"C": math.nan}, "C must"),
        ({"C": "1"}, "C must"),
        *(({"class_weight": {1: bad}}, r"class_weight for \+1") for bad in BAD_WEIGHTS),
        ({"class_weight": {0: 2}}, "class_weight has the label 0"),
        ({"class_weight": [5, 1]}, "class_weight must be like"),
        ({"class_weight": "auto"}, "class_weight must be like"),
        ({"class_weight": {-1: 1e300}, "C": 1e300}, "class_weight for -1 does not fit"),
        ({"deadline": math.nan}, "deadline"),
        ({"kernel": "rbf"}, "kernel must"),
        ({"kernel": RBF}, "kernel must"),
        ({"kernel": lambda A, B: 1.0}, "must give a matrix"),
        ({"kernel": lambda A, B: A @ B.T * math.nan}, "NaN"),
        ({"kernel": lambda A, B: A @ B.T + A[:, :1]}, "not symmetric"),
        ({"X": np.zeros((MAX_ROWS + 1, 1)), "y": np.ones(MAX_ROWS + 1)}, "limit is 10,000"),
    ],
)
def test_bad_input_is_named(change, cause):
    with pytest.raises(ValueError, match=cause):
        fit(**{"X": [[0, 0], [1, 1]], "y": [1, -1]} | change)


def test_the_row_limit_itself_is_solved():
    assert_optimal(fit(*shapes.sample("blobs", MAX_ROWS)))


@pytest.mark.parametrize("kernel", [Polynomial(2, coef0=-1), lambda A, B: np.tanh(A @ B.T)])
def test_an_indefinite_kernel_is_never_called_optimal(kernel):
    X, y = shapes.sample("moons", 40)
    model = fit(X, y, 1, kernel)
    assert not model.optimal
    assert model.kkt_residual < 1e-8
    with pytest.raises(ValueError, match="not positive semi-definite"):
        fit(X, y, math.inf, kernel)


def test_any_function_can_be_the_kernel():
    X, y = shapes.sample("rings", 40)
    typed, built_in = fit(X, y, 5, lambda A, B: (A @ B.T + 1) ** 2), fit(X, y, 5, Polynomial(2))
    assert typed.optimal
    assert_allclose(typed.decision_function(X), built_in.decision_function(X), atol=1e-10)
    with pytest.raises(NotSeparable):
        fit(*XOR, math.inf, lambda A, B: A @ B.T)


def test_a_deadline_stops_a_long_solve():
    with pytest.raises(DeadlineExceeded):
        fit(*shapes.sample("spirals", 3000, noise=1), 1e4, RBF(10), deadline=0.01)


def test_progress_is_reported_and_can_cancel():
    reports = []
    fit(*shapes.six(), progress=reports.append)
    assert reports[0].seconds >= 0

    def cancel_once_under_way(progress):
        if progress.steps > 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit(*shapes.sample("spirals", 3000, noise=1), 1e4, RBF(10), progress=cancel_once_under_way)


def test_the_model_does_not_follow_later_changes_to_the_data():
    X, y = shapes.six()
    model = fit(X, y)
    X += 5
    assert (shapes.six()[0] == model.X).all()


@pytest.mark.parametrize("setting", [{"C": 10**400}, {"class_weight": {1: 10**400}}])
def test_a_whole_number_too_large_for_a_float_is_named(setting):
    with pytest.raises(ValueError, match=f"{next(iter(setting))} is too large for float64"):
        fit([[0], [1]], [-1, 1], **setting)
