"""The worksheet and its key: HTML files that need no network, script or font to print."""

from string import ascii_lowercase

from jinja2 import Environment, PackageLoader, StrictUndefined

from quizzes.export.plan import Plan
from quizzes.markup import inline_html, to_html
from quizzes.schema import Blank
from quizzes.svg import figures_html
from svm_core.text.numerals import relation, tex


def worksheet(plan: Plan) -> bytes:
    """Every version, each starting on a new page, with no trace of the answers."""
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
    environment = Environment(
        loader=PackageLoader("quizzes.export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "blocks": to_html,
        "phrase": inline_html,
        "figures": figures_html,
        "answer": _answer,
    }
    return environment.get_template(template).render(plan=plan, letters=ascii_lowercase).encode()
