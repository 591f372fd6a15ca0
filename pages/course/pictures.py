"""One request for a picture, and its reply."""

import logging
from typing import Any

import orjson
import segno
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pages.course import catalog
from pages.course.asking import dumps
from pages.ui.demo import State, links

KIND = "picture"
MAX_REQUEST_CHARACTERS = 32_000
_log = logging.getLogger(__name__)


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: int = Field(ge=0, lt=2**53)
    demo: str
    state: dict[str, Any]
    events: list[str] = Field(default=[], max_length=8)  # to apply first; see Demo.events
    rest: bool = False  # the gesture is over: also send the link and the state as validated
    # An address to send back as a QR code.
    share: str | None = Field(default=None, max_length=links.MAX_LINK_CHARACTERS)


def parse(text: str) -> Request:
    """Raises ValueError for anything that the page would not have sent."""
    if len(text) > MAX_REQUEST_CHARACTERS:
        raise ValueError("the message is too large")
    request = Request.model_validate_json(text)
    if request.demo not in catalog.demo_names():
        raise ValueError("there is no such demo")
    return request


def refusal(request: Request, cause: str) -> str:
    return dumps({"id": request.id, "demo": request.demo, "error": cause})


def plain(state: State) -> dict[str, Any]:
    values: dict[str, Any] = orjson.loads(state.model_dump_json())
    return values


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "value_error":
        return f"{first['ctx']['error']}."
    return f"{first['loc'][0]}: {first['msg']}."


def _qr_code(address: str) -> str | None:
    try:
        return segno.make_qr(address, error="L").svg_data_uri(light="white", omitsize=True)
    except segno.DataOverflowError:
        return None


def answer(request: Request) -> str:
    demo = catalog.demo(request.demo)
    reply: dict[str, object] = {"id": request.id, "demo": demo.name}
    try:
        state = demo.state.model_validate(request.state)
        for event in request.events:
            if event not in demo.events():
                return refusal(request, "This demo has no such button. Reload the page.")
            state = demo.events()[event](state)
        reply["frame"] = demo.draw(state).describe()
    except ValidationError as error:
        return refusal(request, _cause(error))
    except Exception:
        _log.exception("The demo %s could not draw %s", demo.name, request.state)
        return refusal(request, "This state could not be drawn.")
    if request.events or request.rest:
        values = plain(state).items()
        reply["changes"] = {key: value for key, value in values if request.state.get(key) != value}
    if request.rest:
        reply["link"] = links.encode(state)
    if request.share:
        reply["qr"] = _qr_code(request.share)
    return dumps(reply)
