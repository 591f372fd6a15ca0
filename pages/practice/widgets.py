"""The practice page is one widget."""

from pages.course.quiz.widgets import course_widget
from pages.course.widget import Widget


def practice() -> Widget:
    return course_widget("practice/static/practice.js")
