"""The worksheet and its key: HTML files that need no network, script or font to print."""

from string import ascii_lowercase

from quizzes.export.files import html_file
from quizzes.export.plan import Plan
from quizzes.schema import Blank
from svm_core.text.numerals import relation, tex


def worksheet(plan: Plan) -> bytes:
    """Every version, each starting on a new sheet, with no trace of the answers or the seed."""
    return _render("worksheet.html", plan)


def answer_key(plan: Plan) -> bytes:
    """The answers and worked solutions, numbered and lettered as in `worksheet(plan)`."""
    return _render("key.html", plan)


def _number(value: float) -> str:
    """Exactly where that is short, with a decimal to compare a student's answer against."""
    digits = f"{value:.10g}" if len(f"{value:.10g}") < 10 else f"≈ {value:.6g}"
    shown = tex(value)
    if relation(value) == "=" and (r"\frac" in shown or r"\sqrt" in shown):
        return f"${shown}$ ({digits})".replace("(-", "(−").replace(" -", " −")
    return digits.replace("-", "−")


def _answer(blank: Blank) -> str:
    if not blank.reach:
        return _number(blank.answer)
    low, high = blank.answer - blank.reach, blank.answer + blank.reach
    return f"any value from {_number(low)} to {_number(high)}"


def _render(template: str, plan: Plan) -> bytes:
    return html_file("quizzes.export", template, plan=plan, letters=ascii_lowercase, answer=_answer)
