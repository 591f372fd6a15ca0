"""The check of worked numbers must itself be able to fail."""

import pytest

from tests.pages import lesson_numbers
from tests.pages.lesson_numbers import assert_states, numbers_in, section


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is 2.18. Then 96.3% of 170,000, or $100{,}000$.", [2.18, 96.3, 170_000, 100_000]),
        (r"$w_1^2 + x_{12} = (2,1)$, coef0 and [a link](lab#step-2)", [2, 1]),
        (r"$5/8 - \tfrac{3}{8} = 2/6.5$", [0.625, -0.375, 2, 6.5]),
        (r"$b = -\tfrac{1}{4}$, −2 and $3 - 4$", [-0.25, -2, 3, -4]),
        ("A list:\n- 5 degree-2 terms", [5, 2]),
    ],
)
def test_numbers_are_read_as_a_student_reads_them(text, expected):
    assert numbers_in(text) == expected


@pytest.mark.parametrize("wrong", [[2], [18], [2.1], [0.5], [3, 2.18], [(2.18, 3)], [3, 3], ["–"]])
def test_a_part_a_sign_an_order_or_a_gap_is_noticed(wrong, monkeypatch):
    monkeypatch.setattr(lesson_numbers, "section", lambda place: "From 2.18 by $-1/2$ to 3.")
    assert_states("a#b", 2.18, (-0.5, "3"))
    with pytest.raises(AssertionError):
        assert_states("a#b", *wrong)


def test_a_place_ends_where_the_next_begins():
    assert section("margin#street-angle") in section("margin#the-street")
    assert "\n## " not in section("margin#the-street") + section("margin#top")
    with pytest.raises(AssertionError, match="no heading or demo"):
        section("margin#nowhere")
