"""A plan as questions for another system to mark, without those that it would mark wrongly."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from quizzes.export.plan import Plan, PlanError
from quizzes.generated import KINDS
from quizzes.schema import Question

_TRIES = 50

# Says why the system would mark this question wrongly, if it would.
Objection = Callable[[Question], str | None]


@dataclass(frozen=True)
class Category:
    title: str
    questions: list[Question]
    draw: int | None = None  # how many to give each student, where they are versions of a kind


def boxes_marked_alone(question: Question) -> str | None:
    if question.judge:
        return "it has many right answers, and each box would be marked alone"
    return None


def categories(plan: Plan, objection: Objection) -> list[Category]:
    """Each written question once, and each kind once for each version."""
    written: dict[str, list[Question]] = {}
    for question in plan.questions:
        if not objection(question):
            title = plan.chapter_titles.get(question.chapter, question.chapter)
            written.setdefault(title or question.set_title, []).append(question)
    found = [Category(title, questions) for title, questions in written.items()]
    for kind in dict.fromkeys(plan.kinds):
        count = plan.kinds.count(kind)
        problems = [
            problem
            for version in range(1, plan.versions + 1)
            for problem in islice(_markable(plan, kind, version, objection), count)
        ]
        if problems:
            found.append(Category(KINDS[kind].title, problems, count))
    if not found:
        raise PlanError("\n".join(["Nothing can be exported.", *left_out(plan, objection)]))
    return found


def left_out(plan: Plan, objection: Objection) -> list[str]:
    """A sentence for each question or kind that `categories` does not have."""
    causes = {question.id: objection(question) for question in plan.questions}
    for kind in plan.kinds:
        versions = range(1, plan.versions + 1)
        if not any(any(_markable(plan, kind, version, objection)) for version in versions):
            causes[kind] = objection(next(plan.problems(kind, 1)))
    return [f"Left out {name}: {cause}." for name, cause in causes.items() if cause]


def _markable(plan: Plan, kind: str, version: int, objection: Objection) -> Iterator[Question]:
    tried = islice(plan.problems(kind, version), _TRIES * plan.kinds.count(kind))
    return (problem for problem in tried if not objection(problem))
