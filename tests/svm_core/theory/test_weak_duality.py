import math

import numpy as np
import pytest

from svm_core import fit
from svm_core.datasets import shapes
from svm_core.theory.weak_duality import Multipliers

X, y = shapes.sample("blobs", 10, noise=0.05)
BEST = fit(X, y, math.inf)


def guesses():
    rng = np.random.default_rng(0)
    for total in rng.uniform(0, 4, 50):
        alpha = np.zeros(len(y))
        alpha[y > 0], alpha[y < 0] = total * rng.dirichlet(np.full(5, 0.3), size=2)
        yield Multipliers(X, y, alpha)


def test_every_guess_brackets_the_optimum():
    for guess in guesses():
        assert guess.dual_value < BEST.primal_objective < guess.primal_value


def test_the_optimum_closes_the_gap():
    best = Multipliers(X, y, BEST.alpha)
    assert best.w == pytest.approx(BEST.w)
    assert [best.dual_value, best.primal_value] == pytest.approx([BEST.primal_objective] * 2)


def test_zero_multipliers_give_no_street():
    nothing = Multipliers(X, y, np.zeros(len(y)))
    assert (nothing.dual_value, nothing.street, nothing.primal_value) == (0, None, math.inf)


@pytest.mark.parametrize("pair", [(0, 1), (3, 2)])
def test_a_pair_step_beats_every_other_change_of_that_pair(pair):
    both = np.isin(np.arange(len(y)), pair)
    for guess in guesses():
        stepped = Multipliers(X, y, guess.best_for_pair(*pair))
        assert stepped.alpha.min() >= 0
        assert stepped.alpha @ y == pytest.approx(0)
        for change in np.linspace(-guess.alpha[both].min(), 2, 20):
            other = Multipliers(X, y, guess.alpha + change * both)
            assert other.dual_value <= stepped.dual_value + 1e-12
