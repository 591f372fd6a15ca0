import pytest

from svm_core.text.ticks import tick_step


@pytest.mark.parametrize(("span", "step"), [(10, 1), (10.1, 2), (21, 5), (51, 10), (0.03, 0.005)])
def test_the_step_is_the_least_round_one_that_is_enough(span, step):
    assert tick_step(span, 10) == pytest.approx(step)
