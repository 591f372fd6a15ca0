"""The practice page is one component; see static/practice.js."""

from pages.site.quiz_view import show_practice


def practice() -> None:
    show_practice()
