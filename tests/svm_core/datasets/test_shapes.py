import numpy as np
import pytest
from sklearn.svm import SVC

from svm_core.datasets import shapes


@pytest.mark.parametrize("shape", shapes.SHAPES)
def test_a_seed_fixes_a_balanced_sample(shape):
    X, y = shapes.sample(shape, 60, seed=3)
    assert (X.shape, y.sum()) == ((60, 2), 0)
    assert np.array_equal(X, shapes.sample(shape, 60, seed=3)[0])
    assert not np.array_equal(X, shapes.sample(shape, 60, seed=4)[0])


@pytest.mark.parametrize("shape", shapes.SHAPES)
def test_only_the_blobs_suit_a_line(shape):
    X, y = shapes.sample(shape, 200, noise=0.02)
    assert SVC(C=100, gamma=5).fit(X, y).score(X, y) == 1
    assert (SVC(kernel="linear").fit(X, y).score(X, y) > 0.95) == (shape == "blobs")


def test_an_unknown_shape_is_named():
    with pytest.raises(ValueError, match="'stars'"):
        shapes.sample("stars")
