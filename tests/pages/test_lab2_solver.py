import inspect
import math

import numpy as np
import pytest

import quizzes
from pages.lab2_solver import figures
from pages.lab2_solver.race import descent_run
from pages.lab2_solver.recording import TEN, smo_run
from pages.ui.demo import SIX, Points
from svm_core import fit
from svm_core.solver import smo_step
from svm_core.theory.textbook_smo import PairStep
from tests.pages.demo_checks import achieved, draw, numbers
from tests.pages.lesson_numbers import assert_states, section

QUESTIONS = {question.id: question for question in quizzes.builtin()}
RUN = smo_run(TEN, 1)
X, y = TEN.X, TEN.y


def test_the_run_ends_on_the_solvers_answer():
    model = fit(X, y, 1)
    assert RUN.converged
    assert RUN.steps[-1].alpha_after == pytest.approx(model.alpha)
    assert [*RUN.lines[-1].w, RUN.lines[-1].b] == pytest.approx([*model.w, model.b])
    assert RUN.primal[-1] == pytest.approx(RUN.dual[-1])


def test_the_dual_always_rises_but_the_primal_and_the_gap_do_not_always_fall():
    assert (np.diff(RUN.dual) > 0).all()
    assert (np.diff(RUN.primal - RUN.dual) > 0).any()
    assert (RUN.primal >= RUN.dual[-1] - 1e-9).all()


def test_every_step_follows_the_lessons_formulas():
    for step, line, gain in zip(RUN.steps, RUN.lines, np.diff(RUN.dual), strict=False):
        i, j, t, wanted = step.i, step.j, step.clipped, y - X @ line.w
        slope, distances = wanted[i] - wanted, ((X[i] - X) ** 2).sum(axis=1)
        assert step.unclipped == pytest.approx(slope[j] / distances[j])
        assert gain == pytest.approx(t * slope[j] - t**2 * distances[j] / 2)
        moved = (step.alpha_after - step.alpha_before)[[i, j]]
        assert moved == pytest.approx([y[i] * t, -y[j] * t])
        room_as_i, room_as_j = (step.alpha_before != (side * y > 0) for side in (1, -1))
        assert wanted[i] == pytest.approx(wanted[room_as_i].max())
        partners = room_as_j & (slope > 0)
        highest_peak = (slope[partners] ** 2 / distances[partners]).max()
        assert slope[j] ** 2 / distances[j] == pytest.approx(highest_peak)


@pytest.mark.parametrize("C", [0.1, 1, 10])
def test_the_textbooks_step_is_the_solvers(C):
    run = smo_run(TEN, C)
    for step, line in zip(run.steps, run.lines, strict=False):
        textbook = PairStep(X, y, C, step.alpha_before, line.b, step.i, step.j)
        assert textbook.alpha_after == pytest.approx(step.alpha_after, abs=1e-9)


def test_the_lessons_two_steps():
    alpha, b, stated = np.zeros(3), 0, []
    for j in 1, 2:
        step = PairStep(figures.X, figures.Y, 3 / 5, alpha, b, 0, j)
        alpha = step.alpha_after
        w = (alpha * figures.Y) @ figures.X
        b = figures.Y[j] - w @ figures.X[j]
        stated += [*step.errors, step.eta, step.peak, *step.limits, alpha[j], alpha[0], w, b]
    assert_states("solver#two-steps-by-hand", *stated)
    assert numbers(draw("clipped-peak")) == {"Peak": "0.2", "H": "0.1", "New α₃": "0.1"}
    three = Points.of(figures.X, figures.Y)
    assert smo_run(three, 3 / 5).steps[1].alpha_after == pytest.approx(alpha)
    assert_states("solver#clipped-peak", 0.5 + step.peak)


def test_it_opens_on_a_clipped_step_with_its_peak_in_sight():
    frame = draw("smo-steps")
    assert "It is clipped" in frame.sentence
    assert len(next(t for t in frame.figures[1]["data"] if t.get("name") == "peak")["x"]) == 1
    assert frame.slider_ends == {"step": len(RUN.steps)}


def test_the_listing_is_the_solvers_source_in_the_lessons_names():
    source = draw("smo-steps").readouts[-1].source
    assert inspect.getsource(smo_step) in source
    for name in "v[i]", "v[j]", "wanted_b":
        assert name in source
        assert f"`{name}`" in section("solver#what-this-courses-solver-adds")


def test_each_task_is_met_on_the_way():
    met = [achieved(draw("smo-steps", step=n)) for n in range(len(RUN.steps) + 1)]
    assert set().union(*met[:-1]) == {"same-class", "dropped"}
    assert "closed" in met[-1]


def test_the_hard_margin_closes_its_gap_only_if_a_line_separates():
    frame = draw("smo-steps", points=SIX, C=math.inf, step=100)
    assert numbers(frame) == {"Dual": "0.5", "Primal": "0.5", "Gap": "0"}
    frame = draw("smo-steps", C=math.inf, step=100)
    assert numbers(frame)["Gap"] == "∞"
    assert "never will" in frame.sentence
    both = Points.by_class([(0, 0)], [(0, 0)])
    assert "no hard margin exists" in draw("smo-steps", points=both, C=math.inf).sentence


def test_descent_gets_close_and_then_goes_uphill():
    values = descent_run(TEN, 1, 0.5)[1]
    best = int(values.argmin())
    assert achieved(draw("smo-against-descent", step=best)) == {"close"}
    assert values[best + 1] > values[best] > RUN.dual[-1]
    assert achieved(draw("smo-against-descent", rate=0.002)) == {"crawl"}
