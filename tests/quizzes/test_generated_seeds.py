"""A problem's id is stored with each attempt and printed on worksheets, so it keeps its problem."""

import json
import re
from pathlib import Path

import pytest

from quizzes.generated import KINDS, generate

FROZEN = json.loads(Path(__file__).with_name("released-problems.json").read_text("utf-8"))


def essence(problem):
    """What makes it this problem, whatever its wording: its numbers and its key."""
    first_points = [point for plot in problem.plots[:1] for point in plot.points[:8]]
    return {
        "points": [[*(round(v, 6) for v in point.at), point.y] for point in first_points],
        "key": [round(blank.answer, 9) for blank in problem.blanks]
        or [option.correct for option in problem.options],
        "numbers": " ".join(re.findall(r"-?\d+(?:\.\d+)?", problem.prompt)),
    }


def test_a_seed_keeps_its_problem():
    assert {name.split(".")[1] for name in FROZEN} == set(KINDS)
    for name, frozen in FROZEN.items():
        _, kind, seed = name.split(".")
        assert essence(generate(kind, int(seed))) == frozen, name


def test_an_unknown_kind_lists_the_kinds():
    with pytest.raises(ValueError, match="choose from classify"):
        generate("sudoku", 1)
