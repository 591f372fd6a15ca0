"""The lesson format, and the links between the lessons."""

import re

import pytest

from pages.course import catalog, lesson
from pages.ui.demo import Formula
from quizzes.markup import formula_faults, mathml

FRONT = "---\ntitle: T\naddress: t\nsummary: S\n---\n"
every_page = pytest.mark.parametrize("page", catalog.pages(), ids=lambda page: page.folder)


def test_markers_become_blocks():
    body = "a\n::: demo d\nb\n::: task t\nc\n::: why\ne\n:::\n::: details D\nf\n:::\ng\n::: quiz\n"
    assert lesson.parse(FRONT + body).blocks == (
        lesson.Prose("a"),
        lesson.DemoSlot("d", "b", (lesson.Task("t", "c", "e"),)),
        lesson.Details("D", "f"),
        lesson.Prose("g"),
        lesson.QuizSlot(),
    )


@pytest.mark.parametrize("body", ["::: dmeo d\n", "::: takeaway\nnever closed\n"])
def test_a_bad_marker_is_an_error(body):
    with pytest.raises(ValueError, match=":::"):
        lesson.parse(FRONT + body)


@every_page
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)\s]+)\)", page.source.read_text(encoding="utf-8")):
        address, _, anchor = target.partition("#")
        assert (linked := catalog.page_at(address or page.address)), target
        assert not anchor or anchor in linked.anchors or target == "practice#export", target


@every_page
def test_each_demo_is_shown_once_with_text_that_typesets(page):
    slots = [block for block in page.lesson.blocks if isinstance(block, lesson.DemoSlot)]
    assert sorted(slot.name for slot in slots) == sorted(page.demos)
    assert all(catalog.page_of(slot.name) == page for slot in slots)
    texts = [slot.caption for slot in slots]
    texts += [text for slot in slots for task in slot.tasks for text in (task.prompt, task.why)]
    assert [fault for text in texts for fault in formula_faults(text)] == []


@pytest.mark.parametrize("page", catalog.course(), ids=lambda page: page.folder)
def test_a_chapter_has_its_tasks_takeaway_and_quiz(page):
    blocks = page.lesson.blocks
    assert {lesson.Takeaway, lesson.QuizSlot} <= {type(block) for block in blocks}
    tasks = sum(len(block.tasks) for block in blocks if isinstance(block, lesson.DemoSlot))
    assert tasks >= 2 or not page.is_chapter


def test_filling_a_typeset_template_equals_typesetting_afresh():
    latex = r"x^{2.5}_{901.9} = \frac{-0.25}{12} \text{ at 3.75}"
    assert Formula(latex).html() == mathml(rf"\displaystyle {latex}")
