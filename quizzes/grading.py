"""Marking a response, and choosing the feedback to show for it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from numbers import Integral
from typing import Literal

from quizzes.schema import Blank, Question
from svm_core.text.arithmetic import ExpressionError, read_number

Status = Literal["correct", "incorrect", "unreadable"]
Response = int | float | str | Collection[int] | Collection[str] | None


@dataclass(frozen=True)
class Note:
    """A piece of feedback in Markdown, with the option it is about and the section to read."""

    text: str
    see: str = ""
    option: int | None = None


@dataclass(frozen=True)
class Grade:
    """An unreadable response is not an attempt. The notes on a wrong one leave room to retry."""

    status: Status
    notes: tuple[Note, ...] = ()

    @property
    def feedback(self) -> str:
        """All the notes as one Markdown text."""
        return "\n\n".join(note.text for note in self.notes)


def grade(question: Question, response: Response) -> Grade:
    """Mark an option's index, a set of indices, typed text, or a list with a text per blank."""
    parts = response if isinstance(response, Collection) else [response]
    mark = _grade_options if question.options else _grade_blanks
    status, notes = mark(question, [response] if isinstance(response, str) else list(parts))
    if status == "correct":
        notes.append(Note(question.feedback, question.see))
    return Grade(status, tuple(note for note in notes if note.text))


def key(question: Question) -> Response:
    """A response that is correct."""
    if question.options:
        return {index for index, option in enumerate(question.options) if option.correct}
    return [repr(blank.answer) for blank in question.blanks]


def _grade_options(question: Question, parts: list[object]) -> tuple[Status, list[Note]]:
    indices = range(len(question.options))
    if not parts or not all(isinstance(part, Integral) and part in indices for part in parts):
        many = question.form == "multiple"
        return "unreadable", [Note("Choose at least one option." if many else "Choose an option.")]
    chosen = {index: question.options[index] for index in indices if index in parts}
    correct = set(chosen) == key(question)
    notes = [
        Note(option.feedback, option.see or question.see, index)
        for index, option in chosen.items()
        if correct or not option.correct
    ]
    if not correct and all(option.correct for option in chosen.values()):
        notes.append(Note("What you chose is right, but it is not all.", question.see))
    return "correct" if correct else "incorrect", notes


def _grade_blanks(question: Question, parts: list[object]) -> tuple[Status, list[Note]]:
    blanks = question.blanks
    if len(parts) != len(blanks):
        return "unreadable", [Note("Type one number in each box.")]
    values, unreadable = [], []
    for blank, part in zip(blanks, parts, strict=True):
        try:
            values.append(read_number("" if part is None else str(part)))
        except ExpressionError as error:
            unreadable.append(Note(f"{blank.label}: {error}" if len(blanks) > 1 else str(error)))
    if unreadable:
        return "unreadable", unreadable
    if question.judge:
        broken = question.judge(values)
        return ("incorrect", [Note(broken, question.see)]) if broken else ("correct", [])
    wrong = [(b, value) for b, value in zip(blanks, values, strict=True) if not b.accepts(value)]
    notes = list(dict.fromkeys(_slips(wrong, question.see)))
    if 0 < len(wrong) < len(blanks):
        labels = ", ".join(blank.label for blank, _ in wrong)
        notes.insert(0, Note(f"Check {labels}. The rest is right.", question.see))
    return "incorrect" if wrong else "correct", notes


def _slips(wrong: list[tuple[Blank, float]], see: str) -> Iterator[Note]:
    for blank, value in wrong:
        near = [s for s in blank.slips if abs(value - s.value) <= blank.allowance(s.value)]
        if slip := min(near, key=lambda slip: abs(value - slip.value), default=None):
            yield Note(slip.feedback, slip.see or see)
