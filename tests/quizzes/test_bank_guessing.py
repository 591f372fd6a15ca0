"""A student who knows nothing about SVMs, but much about quizzes, does no better than chance."""

import math
import re
from collections import Counter
from statistics import mean

import pytest

import quizzes
from quizzes.markup import inline_html

SINGLE = [question for question in quizzes.builtin() if question.form == "single"]
MULTIPLE = [question for question in quizzes.builtin() if question.form == "multiple"]
HEDGES = (
    "may|might|can|could|some|somewhere|usually|likely|nearly|almost|about|often|at most|at least"
    "|or less|yet|if|depends?|depending"
)
ABSOLUTES = "always|never|only|all|every|exactly|certain|must|nothing|any|no|neither|cannot"


def shown(option):
    return re.sub("<[^>]*>", "", inline_html(option.text))


def words(text):
    return set(re.findall(r"[a-z]{4,}", re.sub(r"\$.*?\$", "", text.lower())))


def having(pattern):
    return lambda question, option: bool(re.search(pattern, option.text, re.I))


def having_the(extreme, measure):
    def has_it(question, option):
        return measure(question, option) == extreme(measure(question, o) for o in question.options)

    return has_it


def length(question, option):
    return len(shown(option))


def echo_of_the_prompt(question, option):
    return len(words(option.text) & words(question.prompt))


def echo_of_the_hint(question, option):
    return len(words(option.text) & words(question.hint))


def likeness_to_the_others(question, option):
    own = set(option.text.lower().split())
    return sum(len(own & set(o.text.lower().split())) for o in question.options if o != option)


def in_place(place):
    """In the file: the app shuffles, but another system that imports the questions may not."""
    return lambda question, option: option == question.options[place % len(question.options)]


FEATURES = {
    "longest": having_the(max, length),
    "shortest": having_the(min, length),
    "hedged": having(rf"\b({HEDGES})\b"),
    "absolute": having(rf"\b({ABSOLUTES})\b"),
    "gives a reason": having(r"\b(since|because|so|as)\b"),
    "has a comma": having(r"[a-z$], [a-z]"),
    "has a formula": having(r"\$"),
    "echoes the prompt": having_the(max, echo_of_the_prompt),
    "echoes the hint": having_the(max, echo_of_the_hint),
    "most like the others": having_the(max, likeness_to_the_others),
    "least like the others": having_the(min, likeness_to_the_others),
} | {f"in place {place}": in_place(place) for place in (0, 1, 2, 3, -1)}


@pytest.mark.parametrize("questions", [SINGLE, MULTIPLE], ids=["single", "multiple"])
@pytest.mark.parametrize("feature", FEATURES)
def test_a_surface_feature_says_nothing_about_the_key(feature, questions):
    """Where a feature tells options apart, those that have it are right about as often as any."""
    gains = []
    for question in questions:
        marked = [o.correct for o in question.options if FEATURES[feature](question, o)]
        if 0 < len(marked) < len(question.options):
            gains.append(mean(marked) - mean(option.correct for option in question.options))
    # The questions won or lost by following the feature. Luck alone has a standard deviation of
    # about 0.45 per root of their number.
    won, allowed = sum(gains), 1 + 0.6 * math.sqrt(len(gains))
    assert abs(won) <= allowed, f"{won:+.1f} of {len(gains)} questions"


def test_no_number_of_ticks_is_right_more_than_half_the_time():
    ticks = Counter(sum(option.correct for option in q.options) for q in MULTIPLE)
    left_blank = Counter(sum(not option.correct for option in q.options) for q in MULTIPLE)
    assert max(ticks.values()) <= len(MULTIPLE) / 2
    assert max(left_blank.values()) <= len(MULTIPLE) / 2
    assert set(ticks) >= {1, 2, 3, 4}
