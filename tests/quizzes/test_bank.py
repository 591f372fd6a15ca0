"""What the built-in questions promise, whoever adds to them."""

import re
from statistics import mean

import pytest

import quizzes
from pages.course import catalog
from pages.course.quiz.cards import link
from quizzes.generated import KINDS
from quizzes.markup import inline_html

PAGES = catalog.course()


def questions_of(page):
    return [question for question in quizzes.builtin() if question.chapter == page.address]


def shown_length(option):
    return len(re.sub("<[^>]*>", "", inline_html(option.text)))


def test_the_bank_follows_the_pages_of_the_course():
    assert quizzes.chapters() == [page.address for page in PAGES]
    assert all(question.chapter for question in quizzes.builtin())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.address)
def test_each_page_has_enough_questions(page):
    assert len(questions_of(page)) >= (8 if page.is_chapter else 4)
    if page.is_chapter:
        assert {q.form for q in questions_of(page)} == {"single", "multiple", "numeric"}


def test_some_questions_have_a_plot():
    assert len({question.chapter for question in quizzes.builtin() if question.plot}) >= 5


def test_every_question_explains_itself():
    questions = quizzes.builtin()
    assert [q.id for q in questions if not all(option.feedback for option in q.options)] == []
    assert [q.id for q in questions if q.blanks and not (q.solution or q.feedback)] == []
    assert [q.id for q in questions if not q.see] == []


def test_every_link_leads_to_a_section_or_demo_of_the_course():
    links = {kind.see for kind in KINDS.values()}
    for question in quizzes.builtin():
        slips = [slip for blank in question.blanks for slip in blank.slips]
        links |= {part.see for part in (question, *question.options, *slips) if part.see}
    assert [see for see in links if link(see) is None] == []
    # A link is named after its section or demo, or after the page alone if that is not found.
    assert [
        see for see in links if "#" in see and link(see)["text"] in {p.title for p in PAGES}
    ] == []


def test_every_key_is_graded_correct():
    assert {quizzes.grade(q, quizzes.key(q)).status for q in quizzes.builtin()} == {"correct"}


def by_length(extreme):
    def pick(question):
        length = extreme(map(shown_length, question.options))
        return [option for option in question.options if shown_length(option) == length]

    return pick


def by_position(position):
    """In the file: the app shuffles, but another system that imports the questions may not."""
    return lambda question: [question.options[position % len(question.options)]]


STRATEGIES = {"longest": by_length(max), "shortest": by_length(min)} | {
    f"position {position}": by_position(position) for position in (0, 1, 2, 3, -1)
}


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_guessing_scores_within_ten_points_of_chance(strategy):
    questions = [question for question in quizzes.builtin() if question.form == "single"]
    chance = mean(mean(option.correct for option in q.options) for q in questions)
    score = mean(mean(option.correct for option in STRATEGIES[strategy](q)) for q in questions)
    assert score == pytest.approx(chance, abs=0.10)
