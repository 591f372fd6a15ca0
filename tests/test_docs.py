"""The developers' examples run as printed, and the docs' links lead somewhere."""

import re
from random import Random

import pytest

import quizzes
from tests.servers import ROOT

DOCUMENTS = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def listings(name):
    return re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / name).read_text("utf-8"))


def test_the_demo_the_figure_and_the_derivation_draw():
    names, sentences = {}, []
    for listing in filter(lambda text: "DEMOS = " in text, listings("writing-lessons.md")):
        exec(listing, names)
        (demo,) = names["DEMOS"]
        sentences.append(demo.draw(demo.state()).describe()["sentence"])
    assert sentences == [
        "4 points hold the street in place.",
        "The arrow x has length 3.606.",
        "The first side runs 3 across.",
    ]


def test_the_generated_problem_accepts_its_own_key():
    exec(*listings("development.md"), names := {})
    question = quizzes.Question(id="dot", chapter="hyperplanes", **names["KIND"].draft(Random(1)))
    assert quizzes.grade(question, quizzes.key(question)).status == "correct"


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda path: path.name)
def test_links_lead_somewhere(document):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", document.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = document.parent / file if file else document
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
