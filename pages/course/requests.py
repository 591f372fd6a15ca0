"""Answers a request of any kind: the course's own, and those in a page's requests.py."""

import logging
from functools import cache

from pydantic import ValidationError

from pages.course import catalog, scenes
from pages.course.asking import Refused, Request, dumps
from pages.course.quiz import requests as quiz

_log = logging.getLogger(__name__)


@cache
def kinds() -> dict[str, type[Request]]:
    found = scenes.REQUESTS | quiz.REQUESTS
    for page in catalog.pages():
        if page.has("requests"):
            found |= page.module("requests").REQUESTS
    return found


def answer(kind: str, body: str | bytes) -> str:
    """JSON with a `value`, or with an `error` to show."""
    try:
        return dumps({"value": _read(kind, body).reply()})
    except Refused as refusal:
        return dumps({"error": str(refusal)})
    except Exception:
        _log.exception("A request for %s failed", kind)
        return dumps({"error": "SVM Lab has a fault here. Nothing that you entered is lost."})


def _read(kind: str, body: str | bytes) -> Request:
    try:
        return kinds()[kind].model_validate_json(body)
    except ValidationError as error:
        fault = error.errors()[0]
        where = " ".join(map(str, fault["loc"])) or "request"
        raise Refused(f"The {where} cannot be used. {fault['msg']}.") from error
