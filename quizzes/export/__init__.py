"""Questions on paper, in Moodle and in Canvas. Each writer takes a Plan and returns bytes."""

from quizzes.export import bank, qti_items
from quizzes.export.moodle import moodle_xml
from quizzes.export.paper import answer_key, worksheet
from quizzes.export.plan import MAX_ITEMS, MAX_VERSIONS, Plan, PlanError, fresh_seed
from quizzes.export.qti import qti_package

__all__ = [
    "MAX_ITEMS",
    "MAX_VERSIONS",
    "Plan",
    "PlanError",
    "answer_key",
    "fresh_seed",
    "left_out",
    "moodle_xml",
    "qti_package",
    "worksheet",
]

_OBJECTIONS = {"moodle": bank.boxes_marked_alone, "qti": qti_items.objection}


def left_out(plan: Plan, file_format: str) -> list[str]:
    """A sentence for each question that is not in the file, since it would be marked wrongly."""
    return bank.left_out(plan, _OBJECTIONS[file_format]) if file_format in _OBJECTIONS else []
