"""What the browser can ask. A request carries all that its reply needs, so it can be sent again."""

from random import Random
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from pages.course.quiz import cards, overview
from pages.course.quiz.cards import Json
from quizzes import practice
from quizzes.export import Plan, PlanError, answer_key, moodle_xml, worksheet
from quizzes.library import Library, Topic
from quizzes.progress import Attempt, Moment, StudyRecord

MAX_ROUND = 50
MAX_ATTEMPTS = 50_000
# A download is made while a class may be using the same server. The command has a higher limit.
MAX_EXPORTED = 1000


class Refused(ValueError):
    """The message is for the student."""


class _Questions(BaseModel):
    ask: Literal["questions"]
    ids: list[str] = Field(max_length=MAX_ROUND)

    def reply(self, library: Library) -> object:
        return [cards.card(question) for question in map(library.find, self.ids) if question]


class _Answer(BaseModel):
    question: str
    response: list[str]


class _Mark(BaseModel):
    ask: Literal["mark"]
    answers: list[_Answer] = Field(max_length=MAX_ROUND)
    reveal: bool = False

    def reply(self, library: Library) -> object:
        markings = []
        for answer in self.answers:
            if not (question := library.find(answer.question)):
                raise Refused("A question has been taken out of the course. Reload the page.")
            markings.append(cards.marking(question, answer.response, self.reveal))
        return markings


class _WithAttempts(BaseModel):
    attempts: list[Attempt] = Field(max_length=MAX_ATTEMPTS)
    now: Moment  # by the clock that dated the attempts

    def progress(self, library: Library) -> StudyRecord:
        return StudyRecord(library, self.attempts, self.now)


class _Summary(_WithAttempts):
    ask: Literal["summary"]

    def reply(self, library: Library) -> object:
        return overview.summary(self.progress(library))


class _Selection(BaseModel):
    topics: list[str] = []
    written: bool = True
    generated: bool = True

    def chosen(self, library: Library) -> list[Topic]:
        known = [library.topics[key] for key in dict.fromkeys(self.topics) if key in library.topics]
        topics = [
            Topic(topic.questions if self.written else [], topic.kinds if self.generated else [])
            for topic in known
        ]
        if not any(topic.questions or topic.kinds for topic in topics):
            raise Refused("That choice has no questions. Tick a chapter, or another sort.")
        return topics


class _Round(_WithAttempts, _Selection):
    ask: Literal["round"]
    mode: Literal["practice", "review", "exam"]
    size: int = Field(ge=1, le=MAX_ROUND)

    def reply(self, library: Library) -> object:
        progress, rng = self.progress(library), Random()
        if self.mode == "exam":
            return practice.mock_exam(self.chosen(library), self.size, rng)
        if self.mode == "practice":
            return practice.practice_round(self.chosen(library), self.size, progress, rng)
        if not progress.due:
            raise Refused("Nothing is due for review.")
        return practice.review_round(self.size, progress, rng)


class _Export(_Selection):
    ask: Literal["export"]
    file: Literal["worksheet", "key", "moodle"]
    title: str = Field(max_length=200)
    versions: int
    seed: int
    count: int | None

    def reply(self, library: Library) -> object:
        topics = self.chosen(library)
        questions = [question for topic in topics for question in topic.questions]
        kinds = [kind for topic in topics for kind in topic.kinds]
        available = len(questions) + len(kinds)
        count = None if self.count is None or self.file == "moodle" else min(self.count, available)
        plan = Plan(questions, kinds, self.title, self.versions, self.seed, count)
        each = len(kinds) if self.file == "moodle" else count or available
        if plan.versions * each > MAX_EXPORTED:
            raise Refused(
                f"That is over {MAX_EXPORTED:,} questions in all. "
                "Ask for fewer, or use the command svm-lab export."
            )
        write = {"worksheet": worksheet, "key": answer_key, "moodle": moodle_xml}[self.file]
        return write(plan).decode()


_Request = _Questions | _Mark | _Summary | _Round | _Export
_REQUEST: TypeAdapter[_Request] = TypeAdapter(Annotated[_Request, Field(discriminator="ask")])


def answer(request: object, library: Library) -> Json:
    """A `value`, or an `error` to show."""
    try:
        return {"value": _REQUEST.validate_python(request).reply(library)}
    except ValidationError as error:
        fault = error.errors()[0]
        where = " ".join(map(str, fault["loc"][1:])) or "request"
        return {"error": f"The {where} cannot be used. {fault['msg']}."}
    except (Refused, PlanError) as error:
        return {"error": str(error)}
