"""The parts of the front page that depend on the student, or on which pages the course has."""

from html import escape

from pages.course import catalog
from pages.course.aids.short_path import stops
from pages.course.quiz.widgets import CLASSES, course_widget
from pages.course.widget import Markup, Widget


def next_steps() -> Widget:
    """It shares the summary that the contents, on the same page, ask for."""
    return Widget("home/static/next-steps.js", classes=f"{CLASSES} next-steps")


def contents() -> Widget:
    return course_widget("home/static/contents.js")


def short_path() -> Markup:
    items = "".join(
        f'<li><a href="{stop.href}">{escape(stop.title)}</a> <small>{stop.minutes} min</small></li>'
        for stop in stops()
    )
    script = Widget("home/static/short-path.js").html()
    return Markup(f"<ol>{items}</ol>{script}", classes="ui short-path")


def other_pages() -> Markup:
    items = "".join(
        f'<li><a href="{page.address}">{escape(page.title)}</a>'
        f"<p>{escape(page.lesson.about.summary)}</p></li>"
        for page in catalog.pages()
        if page.address and page not in catalog.course()
    )
    return Markup(f'<ul class="contents">{items}</ul>', classes=f"{CLASSES} other-pages")
