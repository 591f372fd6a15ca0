"""Columns that would let pure noise score well."""

import numpy as np
import pytest

from svm_core.tables import choose, read_table
from tests.svm_core.tables.samples import as_csv, noted

RNG = np.random.default_rng(0)
RISING = 20_000 + RNG.integers(1, 40, size=60).cumsum()
CLASS = np.repeat([0, 1], 30)


def sorted_by_class(name, cells, shuffled=False):
    """The column, one of noise, and a label whose first class fills the first half."""
    rng = np.random.default_rng(1)
    rows = [
        [cell, round(rng.normal(), 3), "ab"[2 * row >= len(cells)]]
        for row, cell in enumerate(cells)
    ]
    if shuffled:
        rng.shuffle(rows)
    return choose(read_table(as_csv([[name, "x", "kind"], *rows])))


@pytest.mark.parametrize(
    ("name", "cells", "shuffled"),
    [
        ("", [*range(5), *range(50, 55)], False),
        ("", [*range(5), *range(50, 55)], True),
        ("Unnamed: 0", [*range(5), *range(50, 55)], False),
        ("Student number", RISING[:12], True),
        ("Sample", RISING, True),
        ("Patient no.", np.repeat(RISING[::3], 3), False),
        ("Matrikel", RISING, False),
        ("Matrikel", RISING[::-1], False),
        ("Matrikel", [RISING[9], *RISING[1:]], False),
        ("n", range(60), True),
        ("site_id", ["north"] * 5 + ["south"] * 5, False),
    ],
)
def test_a_column_that_numbers_the_rows_is_left_out_and_named(name, cells, shuffled):
    dataset = sorted_by_class(name, cells, shuffled)
    assert dataset.features == ("x",)
    assert noted(dataset, "an id or a row number", f'"{name or "column 1"}"')


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("age", np.sort(RNG.integers(18, 40, size=60))),
        ("income", RNG.permutation(RISING)),
        ("Number of rooms", [3, 8, 1, 5, 2, 9]),
        ("Room number", RNG.integers(1, 5, size=60)),
    ],
)
def test_a_measurement_in_whole_numbers_stays(name, cells):
    assert name in sorted_by_class(name, cells).features


@pytest.mark.parametrize(
    ("cells", "shuffled"),
    [
        (RISING, True),
        (RISING / 1000, False),
        (CLASS, False),
        (["north"] * 29 + ["south"] * 31, False),
        ([""] * 30 + RNG.normal(size=30).tolist(), False),
    ],
)
def test_any_other_column_that_gives_the_label_away_is_pointed_out(cells, shuffled):
    dataset = sorted_by_class("taken", cells, shuffled)
    assert noted(dataset, "One column alone predicts the label", '"taken"')
    assert not noted(dataset, '"x"')


def test_a_label_spread_over_several_columns_is_pointed_out():
    rows = [[int(k == 0), int(k == 1), RNG.normal(), "abc"[k]] for k in range(3) for _ in range(9)]
    dataset = choose(read_table(as_csv([["is a", "is b", "x", "kind"], *rows])))
    assert noted(dataset, 'Each class has a single value of "is a" and "is b".')


def test_an_ordinary_feature_is_not_pointed_out():
    assert sorted_by_class("size", CLASS + RNG.normal(size=60)).notes == ()


def test_a_rare_class_does_not_make_noise_look_telling():
    rows = [[round(RNG.normal(), 1), "rare" if row < 4 else "usual"] for row in range(200)]
    assert not noted(choose(read_table(as_csv([["x", "kind"], *rows]))), "alone")


def test_repeated_rows_are_counted_gaps_and_all():
    text = "x,z,kind\n" + "1.5,,a\n2.5,1,b\n3.5,2,a\n" * 3
    assert noted(choose(read_table(text)), "Kept 6 rows with the same")
