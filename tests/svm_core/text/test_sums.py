import pytest

from svm_core.text.sums import combination_tex, signed_sum


def test_a_negative_term_is_subtracted():
    assert signed_sum(["−1", "−2", "3", "-4"]) == "−1 − 2 + 3 - 4"


@pytest.mark.parametrize(
    ("weights", "written"),
    [((2, -1, 1), "2a - b + 1"), ((0, 0.5, -1), r"\frac{1}{2}b - 1"), ((0, 1e-13, 0), "0")],
)
def test_a_combination_leaves_out_zero_terms_and_factors_of_one(weights, written):
    assert combination_tex(weights, ["a", "b", ""]) == written
