"""Serves scripts, styles and fonts from memory, each compressed once: ours, Plotly's, Streamlit's.

Streamlit would read its own from disk for every visitor and send them uncompressed, which is most
of the work when a class arrives.
"""

import gzip
import hashlib
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from pages.course import styles
from pages.server.addresses import ASSETS, base_path

# Not from `mimetypes`, which on Windows can call JavaScript text/plain.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
# The browser keeps our files but asks each time, so an upgrade never meets old scripts.
_ASK_EACH_TIME = "no-cache"
_NAMED_BY_CONTENT = "public, immutable, max-age=31536000"


class _Asset(NamedTuple):
    sources: tuple[Path, ...]  # served as one file
    caching: str

    def read(self) -> bytes:
        return b"".join(path.read_bytes() for path in self.sources)


def _listing(address: str, folder: Path, caching: str) -> dict[str, _Asset]:
    return {
        f"{address}/{path.relative_to(folder).as_posix()}": _Asset((path,), caching)
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


@lru_cache(maxsize=256)
def _compressed(asset: _Asset, modified: int) -> tuple[bytes, str]:
    content = asset.read()
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
    return gzip.compress(content, compresslevel=6), tag


def _response(asset: _Asset, request: Headers) -> Response:
    body, tag = _compressed(asset, max(path.stat().st_mtime_ns for path in asset.sources))
    media_type = _TYPES[asset.sources[0].suffix]
    headers = {"ETag": tag, "Cache-Control": asset.caching, "Vary": "Accept-Encoding"}
    if request.get("If-None-Match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" not in request.get("Accept-Encoding", ""):
        return Response(asset.read(), headers=headers, media_type=media_type)
    headers["Content-Encoding"] = "gzip"
    return Response(body, headers=headers, media_type=media_type)


class Assets:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        ours, streamlits = f"{base_path()}{ASSETS}", f"{base_path()}/static"
        plotly = Path(str(files("plotly") / "package_data" / "plotly.min.js"))
        self._files = {
            **_listing(ours, Path(__file__).parents[1], _ASK_EACH_TIME),
            **_listing(
                streamlits, Path(str(files("streamlit"))) / "static/static", _NAMED_BY_CONTENT
            ),
            f"{ours}/ui/static/plotly.min.js": _Asset((plotly,), _ASK_EACH_TIME),
            f"{ours}/{styles.ADDRESS}": _Asset(tuple(styles.sources()), _ASK_EACH_TIME),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "GET" and self._files.get(scope["path"])
        respond = _response(found, Headers(scope=scope)) if found else self._app
        await respond(scope, receive, send)
