import numpy as np

from svm_core.datasets.penguins import penguins


def test_all_the_measured_penguins_are_there():
    X, y = penguins()
    assert np.bincount(y).tolist() == [151, 68, 123]
    assert X[0].tolist() == [39.1, 18.7, 181, 3750]


def test_features_and_species_come_in_the_order_asked_for():
    X, y = penguins(["body_mass_g", "bill_depth_mm"], ["Gentoo", "Adelie"])
    assert np.bincount(y).tolist() == [123, 151]
    assert X[0].tolist() == [3750, 18.7]
