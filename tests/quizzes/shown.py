"""Reads a generated problem back from the text that the student sees."""

import math
import re
from functools import cache

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import SVC

from quizzes import grade
from quizzes.generated import generate
from svm_core.text.arithmetic import read_number

FEW, MANY = 8, 250
# For `pytestmark`: each test runs on a few seeds by default, and on hundreds under `slow`.
over_seeds = pytest.mark.parametrize("seeds", [FEW, pytest.param(MANY, marks=pytest.mark.slow)])


@cache
def problems(kind, seeds):
    return [generate(kind, seed) for seed in range(seeds)]


@cache
def number(latex):
    return read_number(_plain(latex))


def numbers(latex):
    inside = re.sub(r"\\left|\\right|[()$]", "", latex)
    return np.array([number(entry) for entry in inside.split(",")])


def given(problem, symbol):
    values = numbers(re.search(rf"\${re.escape(symbol)} = ([^$]*\d[^$]*)\$", problem.prompt)[1])
    return values if len(values) > 1 else values[0]


def columns(problem):
    rows = [line.split("|")[2:-1] for line in re.findall(r"^\| [P-Z] .*", problem.prompt, re.M)]
    return [
        np.array([numbers(cell) for cell in column]).squeeze() for column in zip(*rows, strict=True)
    ]


def plotted(plot):
    return np.array([p.at for p in plot.points]), np.array([p.y for p in plot.points])


def answers(problem):
    return [blank.answer for blank in problem.blanks]


def status(problem, values):
    return grade(problem, [f"{value:.3f}" for value in values]).status


def hard_margin(X, y):
    svc = SVC(kernel="linear", C=1e4, tol=1e-9).fit(as_rows(X), y)
    return svc.coef_[0], svc.intercept_[0]


def _plain(latex):
    latex = re.sub(r"\\left|\\right|\\[ ,]|\$", " ", latex).replace(r"\tfrac12", "(1/2)")
    for _ in range(3):  # the depth to which roots and fractions nest
        latex = re.sub(r"\\sqrt\{([^{}]*)\}", r"sqrt(\1)", latex)
        latex = re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", latex)
    return re.sub(r"\\(exp|min)", r"\1", latex.replace(r"\cdot", "*"))


@cache
def _compiled(latex):
    latex = latex.replace(r"x \cdot z", "dot").replace(r"\lVert x - z \rVert", "dist")
    latex = re.sub(r"\\lVert (\w) \\rVert", r"norm_\1", latex)
    latex = _plain(re.sub(r"\\(alpha|beta|xi)", r" \1", latex)).replace("^", "**")
    value = r"(?<!exp)(?<!min)(?<!sqrt)(?<=[\w)]) (?=[\w(])"
    tokens = re.findall(r"[A-Za-z]+(?:_[A-Za-z0-9])?|\d+(?:\.\d+)?|\*\*|\S", latex)
    return compile(re.sub(value, "*", " ".join(tokens)), latex, "eval")


def evaluate(latex, **values):
    """The value of a printed formula, in which a space or nothing at all means a product."""
    return eval(_compiled(latex), {"exp": np.exp, "min": min, "sqrt": np.sqrt} | values)


def coordinates(x, letter="x"):
    x = np.atleast_1d(x)
    named = {f"{letter}_{axis}": value for axis, value in enumerate(x, 1)}
    return named | {letter: x[0], f"norm_{letter}": np.linalg.norm(x)}


def gram(latex, A, B):
    """The printed kernel's value for each row of A with each row of B."""

    def value(x, z):
        names = coordinates(x) | coordinates(z, "z")
        return evaluate(latex, dot=x @ z, dist=math.dist(x, z), **names)

    return np.array([[value(x, z) for z in as_rows(B)] for x in as_rows(A)], dtype=float)


def as_rows(points):
    return np.reshape(points, (len(points), -1))


def kernel_of(problem):
    return re.search(r"\$k\(x, z\) = ([^$]*)\$", problem.prompt)[1]


def is_separable(features, y):
    """Does some weighted sum of the columns, plus b, give every row a margin of 1?"""
    signed = y[:, None] * np.column_stack([features, np.ones(len(y))])
    found = linprog(np.zeros(signed.shape[1]), -signed, -np.ones(len(y)), bounds=(None, None))
    return found.success
