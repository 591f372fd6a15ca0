import numpy as np
import pytest

from svm_core.datasets import mail


def test_an_inbox_is_balanced_repeatable_and_made_of_percentages():
    X, y = mail.inbox(2000, seed=3)
    assert y.sum() == 0
    assert np.array_equal(X, mail.inbox(2000, seed=3)[0])
    assert np.array_equal(X, X.clip(0, mail.HIGHEST))
    assert (X[y > 0].mean(axis=0) > X[y < 0].mean(axis=0)).all()


def test_shaken_copies_keep_their_labels_and_fill_the_disc_evenly():
    X, y = np.array([[0.0, 0], [10, 0]]), np.array([1.0, -1])
    copies, labels = mail.shaken(X, y, copies=2000, reach=2, seed=0)
    steps = np.linalg.norm(copies - np.where(labels[:, None] > 0, *X), axis=1)
    assert 1.99 < steps.max() < 2
    assert (steps < 1).mean() == pytest.approx(1 / 4, abs=0.02)
