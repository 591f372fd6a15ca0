"""What the browser's worker calls; see static/worker.js. On a server, pages/server/worker.py."""

import os
from pathlib import Path

from pages.course import catalog, pictures
from pages.ui.demo import solving

OWN_QUESTIONS = "own-questions"


def prepare(demos: str) -> None:
    """Loads the demos of the open page, by their names with spaces between."""
    for name in demos.split():
        catalog.demo(name)


def answer(kind: str, body: str) -> str:
    if kind == pictures.KIND:
        request = pictures.parse(body)
        solving.viewer.set(request.demo)
        return pictures.answer(request)
    # Imported late, so that the first drag does not wait for the quizzes.
    from pages.course import requests
    from pages.course.quiz.current import FOLDER_VARIABLE

    if (folder := Path(__file__).parents[2] / OWN_QUESTIONS).exists():
        os.environ[FOLDER_VARIABLE] = str(folder)
    return requests.answer(kind, body)
