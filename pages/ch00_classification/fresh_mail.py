"""Lines that agree on the training emails, tested on emails that they have not seen."""

from functools import cache, lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from pages.ch00_classification import training_mail
from pages.ch00_classification.training_mail import SEEDS, TRAINING
from pages.ui.demo import Button, Choice, Demo, Frame, Numbers, Slider
from pages.ui.demo.frame import Figure
from pages.ui.figures import marks, svm
from pages.ui.figures.axes import Axis, chart
from pages.ui.figures.colours import ACCENT, GOOD, MUTED, faded, of_class
from pages.ui.figures.marks import Trace
from svm_core.arrays import Floats
from svm_core.datasets import mail
from svm_core.text import numerals
from svm_core.theory.geometry import Hyperplane
from svm_core.theory.separators import clearance, mistakes

BATCH = 400
RIVALS = 40
_MOST_SHOWN = 60  # a line with more mistakes than this sits at the top of the chart
_TESTS = {"fresh": "Fresh mail", "shaken": "Shaken copies"}


class Unseen(training_mail.MovableLine):
    test: Annotated[str, Choice("Test on", _TESTS)] = "fresh"
    shake: Annotated[float, Slider("Shake", 0, 3.5, 0.05, only_if=("test", ("shaken",)))] = 1.2
    mail_seed: Annotated[int, Field(ge=0, lt=SEEDS)] = 0


class Batch(NamedTuple):
    X: Floats
    y: Floats

    def result(self, line: Hyperplane) -> tuple[float, int]:
        """The line's clearance on the training emails, and its mistakes on these."""
        return clearance(line, TRAINING.X, TRAINING.y), int(mistakes(line, *self).sum())


def new_mail(state: Unseen) -> Unseen:
    return state.but(mail_seed=(state.mail_seed + 1) % SEEDS)


@cache
def _rivals() -> list[tuple[Hyperplane, float]]:
    random_lines = map(training_mail.random_line, range(RIVALS))
    return [(line, clearance(line, TRAINING.X, TRAINING.y)) for line in random_lines]


@lru_cache(maxsize=128)
def trial(seed: int, shake: float | None) -> tuple[Batch, list[tuple[float, int]]]:
    """Fresh mail, or with `shake` shaken copies, and each random line's result on it."""
    if shake is None:
        batch = Batch(*mail.inbox(BATCH, seed))
    else:
        batch = Batch(*mail.shaken(TRAINING.X, TRAINING.y, BATCH // len(TRAINING), shake, seed))
    return batch, [(room, int(mistakes(line, *batch).sum())) for line, room in _rivals()]


def _small_emails(batch: Batch) -> list[Trace]:
    traces = []
    for label, symbol in svm.CLASS_SYMBOLS.items():
        colour = faded(of_class(label), 45)
        emails = batch.X[batch.y == label]
        traces.append(marks.markers(emails, colour, symbol=symbol, size=5, edge_width=0))
    return traces


def _mistakes_against_clearance(
    rivals: list[tuple[float, int]], widest: tuple[float, int], yours: tuple[float, int] | None
) -> Figure:
    def placed(results: list[tuple[float, int]]) -> list[tuple[float, int]]:
        return [(room, min(wrong, _MOST_SHOWN)) for room, wrong in results]

    hover = [f"clearance {numerals.decimal(room, 2)}, mistakes {wrong}" for room, wrong in rivals]
    name = f"{RIVALS} random lines"
    traces = [
        marks.markers(placed(rivals), faded(MUTED, 60), size=7, name=name, hover=hover),
        marks.markers(placed([widest]), GOOD, symbol="diamond", size=12, name="widest"),
        marks.markers(placed([yours] if yours else []), ACCENT, size=14, name="yours"),
    ]
    ticks: dict[float, str] = {count: str(count) for count in range(0, _MOST_SHOWN, 20)}
    ticks[_MOST_SHOWN] = f"{_MOST_SHOWN}+"
    return chart(traces, Axis("clearance", -0.1, 2.4), Axis("mistakes", -4, _MOST_SHOWN + 4, ticks))


def _verdict(state: Unseen, room: float, wrong: int, widest_wrong: int) -> str:
    emails = "fresh emails" if state.test == "fresh" else "shaken copies"
    counts = (
        f"Of {BATCH} {emails}, your line gets {wrong} wrong and the widest line {widest_wrong}."
    )
    if not room:
        return f"{counts} Your line does not separate the training emails."
    if state.test == "shaken" and state.shake < room:
        return f"{counts} A shake smaller than your clearance cannot reach your line."
    return f"{counts} Both are perfect on the training set."


def draw(state: Unseen) -> Frame:
    fresh = state.test == "fresh"
    batch, rivals = trial(state.mail_seed, None if fresh else state.shake)
    line = state.line
    widest = batch.result(training_mail.widest())
    yours = batch.result(line) if line else None
    room, wrong = yours or (0.0, 0)
    crosses = [svm.crosses(batch.X[mistakes(line, *batch)], "your mistake")] if line else []
    headline = {
        "Your clearance": numerals.decimal(room, 2) if room else "none",
        "Your mistakes": str(wrong) if line else "–",
        "Widest line's": str(widest[1]),
    }
    return Frame(
        [
            training_mail.mail_figure(
                state, [*_small_emails(batch), marks.given(training_mail.widest_line())], crosses
            ),
            _mistakes_against_clearance(rivals, widest, yours),
        ],
        _verdict(state, room, wrong, widest[1]) if line else training_mail.NO_LINE,
        [Numbers(headline)],
        achieved={
            "shake": not fresh and room > 0 and wrong >= 10 and widest[1] == 0,
            "luck": fresh and room > 0 and wrong < widest[1],
        },
    )


DEMO = Demo(
    "fresh-mail",
    "Tomorrow's mail",
    Unseen,
    draw,
    opens_with=["test", "Figure 2", "Numbers"],
    actions=[Button("New boundary", training_mail.new_boundary), Button("New mail", new_mail)],
)
