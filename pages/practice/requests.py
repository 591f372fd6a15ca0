"""The practice page's downloads: a worksheet, its key, or a file for Moodle."""

from typing import Literal

from pydantic import Field

from pages.course.asking import Refused, Request
from pages.course.quiz import current
from pages.course.quiz.requests import Selection
from quizzes.export import Plan, PlanError, answer_key, moodle_xml, worksheet

# A download is made while a class may be using the same server. The command has a higher limit.
MAX_EXPORTED = 1000


class Export(Selection):
    heavy = True

    file: Literal["worksheet", "key", "moodle"]
    title: str = Field(max_length=200)
    versions: int
    seed: int
    count: int | None

    def reply(self) -> object:
        try:
            return self._file()
        except PlanError as error:
            raise Refused(str(error)) from error

    def _file(self) -> str:
        topics = self.chosen(current.library())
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


REQUESTS: dict[str, type[Request]] = {"export": Export}
