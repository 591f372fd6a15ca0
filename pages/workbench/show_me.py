"""A quiz's "Show me": a question's own numbers, with the student's answer beside the right one."""

from collections.abc import Sequence
from contextlib import suppress
from html import escape

from pydantic import Field

from pages.course.asking import Json, Refused, Request
from pages.course.quiz import cards, current
from pages.ui.demo import links
from pages.workbench.drawing import Drawing
from pages.workbench.figures import figures
from pages.workbench.form import Form
from pages.workbench.question_numbers import Scene, alpha_in, line_in, scenes_of
from pages.workbench.typesetting import blocks_html, described, prose
from quizzes import Option, Question
from quizzes.markup import inline_html
from quizzes.progress import option_key
from quizzes.show_me import ShowMe
from svm_core.workbench import ProblemError, Report, Verdict, check_alpha, check_line, study
from svm_core.workbench.checking import is_optimal, read_line
from svm_core.workbench.classifier import Classifier
from svm_core.workbench.report import given_line_working
from svm_core.workbench.solution import Solution


class ShowNumbers(Request):
    question: str
    response: list[str] = Field(max_length=100)

    def reply(self) -> object:
        question = current.library().find(self.question)
        if not (question and question.has_numbers):
            raise Refused("This question has changed, and now has no numbers to show.")
        return shown(question, self.response)


def shown(question: Question, response: Sequence[str]) -> Json:
    scenes: list[Json] = []
    # A plot may hold more than the workbench takes. The answers can still be set side by side.
    with suppress(ProblemError):
        scenes = [_shown_scene(scene, question, response) for scene in scenes_of(question)]
    return {"comparison": _comparison(question, response), "scenes": scenes}


def _comparison(question: Question, response: Sequence[str]) -> list[list[str]]:
    """Rows of HTML: a label, the student's answer and the right one."""

    def listed(options: list[Option]) -> str:
        return "<br>".join(inline_html(option.text) for option in options)

    if question.options:
        chosen = [option for option in question.options if option_key(option) in response]
        return [["", listed(chosen), listed([each for each in question.options if each.correct])]]
    return [
        [inline_html(blank.label), escape(typed), inline_html(cards.written_answer(blank))]
        for blank, typed in zip(question.blanks, response, strict=False)
    ]


def _shown_scene(scene: Scene, question: Question, response: Sequence[str]) -> Json:
    problem = scene.problem
    report = study(problem) if scene.may_be_solved else Report(problem, None)
    key = [repr(blank.answer) for blank in question.blanks]
    given = scene.numbers.line(problem)
    if not scene.title:
        given = _line(scene, question, key) or given
    if given and report.solution and not scene.title and is_optimal(report.solution, given):
        given = None  # the optimum has more to show: its support vectors and its working
    # The workbench judges the student only where it agrees with the question's own answer.
    solution = report.solution
    agrees = solution and (approved := _verdict(solution, question, key)) and approved.right
    verdict = _verdict(solution, question, response) if solution and agrees else None
    theirs = verdict.theirs if verdict else _line(scene, question, response)
    drawing = Drawing(problem, given or report.optimum, theirs, verdict.culprits if verdict else ())
    if given:
        summary, steps = [], given_line_working(given)
    else:
        summary, steps = report.answer, report.working + report.further
    return {
        "title": scene.title,
        "reading": prose(report.reading) if summary else "",
        "obstacle": report.obstacle if problem.X and not given else "",
        "fault": prose(verdict.sentences) if verdict and not verdict.right else "",
        "figures": figures(drawing),
        "answer": blocks_html(summary),
        "steps": described(steps),
        "link": _link(scene.numbers) if problem.K else None,
    }


def _line(scene: Scene, question: Question, values: Sequence[str]) -> Classifier | None:
    with suppress(ProblemError):
        if line := line_in(question, values):
            return read_line(scene.problem, *line)
    return None


def _verdict(solution: Solution, question: Question, values: Sequence[str]) -> Verdict | None:
    """On the multipliers if they are wrong, and otherwise on w and b."""
    verdicts = []
    with suppress(ProblemError):
        if alpha := alpha_in(question, values, solution.f.problem):
            verdicts.append(check_alpha(solution, alpha))
        if line := line_in(question, values):
            verdicts.append(check_line(solution, *line))
    return min(verdicts, key=lambda verdict: verdict.right, default=None)


def _link(numbers: ShowMe) -> str:
    form = Form(points=numbers.points, C=numbers.C, at=numbers.at)
    if numbers.kernel:
        form = form.but(kind="kernel", kernel=numbers.kernel)
    if numbers.map:
        form = form.but(kind="map", map=numbers.map)
    return f"workbench?problem={links.encode(form)}"
