"""The parts of the front page that depend on the student."""

from pages.course.quiz.widgets import CLASSES, course_widget
from pages.course.widget import Widget


def next_steps() -> Widget:
    """It shares the summary that the contents, on the same page, ask for."""
    return Widget("home/static/next-steps.js", classes=f"{CLASSES} next-steps")


def contents() -> Widget:
    return course_widget("home/static/contents.js")
