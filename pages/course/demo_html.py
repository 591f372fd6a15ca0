"""A demo in a lesson as HTML: what can be read without a script, and the widget for its card."""

from functools import lru_cache
from typing import Any

from pages.course import catalog, examples, scenes
from pages.course.lesson import DemoSlot, LessonError
from pages.course.widget import Widget
from pages.ui.demo import Demo, Slider, parts
from pages.ui.demo.frame import Figure

_CHART_SHAPE = 2.2


@lru_cache(maxsize=256)
def in_lesson(slot: DemoSlot) -> str:
    """Raises LessonError if the lesson and the demo's Python do not fit together."""
    demo = _checked_demo(slot)
    scene = scenes.opening_scene(demo)
    tasks = [
        {
            "id": task.id,
            "prompt": examples.typeset(task.prompt),
            "why": examples.typeset(task.why),
            "needs": task.needs,
        }
        for task in slot.tasks
    ]
    data = {"demo": scenes.description(slot), "tasks": tasks, "scene": scene}
    shape = _shape(scene["frame"]["figures"][0])
    return (
        f'<div id="{demo.name}" class="demo-frame as-{slot.form}" style="--shape: {shape:.3f}">'
        f"{Widget('ui/static/demo/main.js', data).html()}{steps(slot)}"
        f'<div class="ui caption">{examples.typeset(slot.caption)}</div></div>'
    )


def steps(slot: DemoSlot) -> str:
    items = "".join(f'<li class="text">{examples.typeset(step)}</li>' for step in slot.steps)
    return items and f'<ol class="steps">{items}</ol>'


def _shape(figure: Figure) -> float:
    """Width over height, so that a small figure takes no more room than its picture."""
    x, y = figure["layout"]["xaxis"], figure["layout"]["yaxis"]
    (left, right), (bottom, top) = x["range"], y["range"]
    return float(abs((right - left) / (top - bottom))) if "scaleanchor" in y else _CHART_SHAPE


def _checked_demo(slot: DemoSlot) -> Demo[Any]:
    try:
        demo = catalog.demo(slot.name)
    except KeyError:
        cause = f"'{slot.name}' is not in this page's DEMOS; if it is new, restart the server"
        raise LessonError(slot.line, cause) from None
    named = [(slot.line, demo.opens_with or ()), *((task.line, task.needs) for task in slot.tasks)]
    for line, names in named:
        try:
            parts.check(demo, names)
        except ValueError as error:
            raise LessonError(line, str(error)) from error
    if slot.form == "derivation":
        slider, count = demo.state.controls().get("step"), len(slot.steps)
        if not (isinstance(slider, Slider) and (slider.low, slider.high) == (1, count)):
            wanted = f'step: Annotated[int, Slider("Step", 1, {count}, 1)] = 1'
            raise LessonError(slot.line, f"with {count} steps, the demo's state needs {wanted}")
    return demo
