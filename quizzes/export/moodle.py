"""Moodle XML, as described at docs.moodle.org/en/Moodle_XML_format.

Options become a multichoice question, one blank a numerical one, and several blanks a cloze.
Formulas are LaTeX for Moodle's MathJax filter, and plots are attached SVG files.
"""

import base64
import html
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from quizzes import markup
from quizzes.export.plan import Plan
from quizzes.generated import KINDS
from quizzes.plots import Plot
from quizzes.schema import Blank, Question
from quizzes.svg import describe, to_svg


def moodle_xml(plan: Plan) -> bytes:
    """Each written question once, and each kind once per version in a category of its own."""
    categories: dict[str, list[Question]] = {}
    for question in plan.questions:
        categories.setdefault(question.chapter or question.set_title, []).append(question)
    for kind in dict.fromkeys(plan.kinds):
        for version in range(1, plan.versions + 1):
            # Moodle marks each blank alone, so it cannot accept a whole family of solutions.
            markable = (problem for problem in plan.problems(kind, version) if not problem.judge)
            problems = islice(markable, plan.kinds.count(kind))
            categories.setdefault(KINDS[kind].title, []).extend(problems)
    quiz = Element("quiz")
    for name, questions in categories.items():
        path = "/".join(part.replace("/", "//") for part in ("$course$", plan.title, name) if part)
        _text(SubElement(quiz, "question", type="category"), "category", path)
        quiz.extend(map(_question, questions))
    indent(quiz)
    document = tostring(quiz, encoding="unicode", short_empty_elements=False)
    # XML has no way to write most control characters.
    document = re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", "", document)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document}\n'.encode()


def _formula(latex: str, display: bool) -> str:
    """Between two NULs, which Markdown never passes on, so that `_html` can tell it from text."""
    source = html.escape(latex.replace("\0", ""), quote=False)
    return f"\0\\[{source}\\]\0" if display else f"\0\\({source}\\)\0"


def _html(markdown: str, inline: bool = False) -> str:
    parts = (markup.inline_html if inline else markup.to_html)(markdown, _formula).split("\0")
    # An invisible word joiner keeps MathJax from finding its delimiters in plain text.
    parts[::2] = [re.sub(r"\\(?=[(\[]|begin)|\$(?=\$)", "\\g<0>\u2060", p) for p in parts[::2]]
    return "".join(parts).replace("<table>", '<table class="table table-sm w-auto">')


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _rich(
    parent: Element, tag: str, before: str, plots: Iterable[Plot] = (), after: str = ""
) -> None:
    files = {f"plot{number}.svg": plot for number, plot in enumerate(plots, 1)}
    images = "".join(
        f'<img src="@@PLUGINFILE@@/{name}" alt="{_not_cloze(html.escape(describe(plot)))}">'
        for name, plot in files.items()
    )
    element = _text(parent, tag, before + (images and f"<p>{images}</p>") + after, format="html")
    for name, plot in files.items():
        file = SubElement(element, "file", name=name, path="/", encoding="base64")
        file.text = base64.b64encode(to_svg(plot).encode()).decode()


def _question(question: Question) -> Element:
    blanks = question.blanks
    kind = "multichoice" if not blanks else "numerical" if len(blanks) == 1 else "cloze"
    element = Element("question", type=kind)
    _text(element, "name", question.id)
    prompt, after = _html(question.prompt), ""
    if kind == "cloze":
        prompt, after = _not_cloze(prompt), "".join(map(_cloze, blanks))
    elif blanks:
        after = _html(blanks[0].label)
    if blanks:
        after += _not_cloze(_html(f"Type decimals, not fractions. {question.tolerance_text}"))
    _rich(element, "questiontext", prompt, question.plots, after)
    solution = _html(question.feedback) + _html(question.solution)
    _rich(element, "generalfeedback", solution, filter(None, [question.solution_plot]))
    if kind == "multichoice":
        _choices(element, question)
    elif kind == "numerical":
        for percent, value, tolerance, feedback in _numbers(blanks[0]):
            answer = _text(element, "answer", value, fraction=str(percent))
            SubElement(answer, "tolerance").text = tolerance
            _rich(answer, "feedback", _html(feedback))
    if question.hint:
        _rich(element, "hint", _html(question.hint))
    return element


def _choices(element: Element, question: Question) -> None:
    single = question.form == "single"
    SubElement(element, "single").text = str(single).lower()
    SubElement(element, "shuffleanswers").text = str(int(question.shuffle))
    SubElement(element, "answernumbering").text = "abc"
    right = sum(option.correct for option in question.options)
    for option in question.options:
        # The wrong options cancel the right ones, so that ticking everything earns nothing.
        share = (
            1 / right if option.correct else 0 if single else 1 / (right - len(question.options))
        )
        fraction = f"{round(100 * share, 5):.8g}"
        text = _html(option.text, inline=True)
        answer = _text(element, "answer", text, fraction=fraction, format="html")
        _rich(answer, "feedback", _html(option.feedback))


def _numbers(blank: Blank) -> Iterator[tuple[int, str, str, str]]:
    """Percentage, value, tolerance and feedback. Moodle takes the first that matches."""
    rows = [(100, blank.answer, blank.reach + blank.allowance(blank.answer), "")]
    rows += [(0, slip.value, blank.allowance(slip.value), slip.feedback) for slip in blank.slips]
    for percent, value, tolerance, feedback in rows:
        yield percent, f"{value:.14g}", f"{tolerance:.8g}", feedback


def _not_cloze(text: str) -> str:
    """Text such as {1:MC:a~b} or {#1} would otherwise become a box."""
    return re.sub(r"\{(?=[0-9]*:|#)", "&#123;", text)


def _cloze(blank: Blank) -> str:
    alternatives = []
    for percent, value, tolerance, feedback in _numbers(blank):
        # Moodle decodes entities in this feedback, then drops a backslash before } or #.
        encoded = html.escape(_html(" ".join(feedback.split()), inline=True))
        encoded = re.sub(r"\\(?=[}#])", r"\\\\", encoded)
        encoded = re.sub("[{}~]", lambda sign: f"&#{ord(sign[0])};", encoded)
        alternatives.append(f"%{percent}%{value}:{tolerance}" + (encoded and f"#{encoded}"))
    label = _not_cloze(_html(blank.label, inline=True))
    return f"<p>{label}: {{1:NUMERICAL:{'~'.join(alternatives)}}}</p>"
