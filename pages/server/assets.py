"""Serves scripts, styles and fonts from memory, each compressed once: ours, Plotly's, Streamlit's.

Streamlit would read its own from disk for every visitor and send them uncompressed, which is most
of the work when a class arrives.
"""

import gzip
import hashlib
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from pages.server.addresses import ASSETS, base_path

# Not from `mimetypes`, which on Windows can call JavaScript text/plain.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
# The browser keeps our files but asks each time, so an upgrade never meets old scripts.
_ASK_EACH_TIME = "no-cache"
_NAMED_BY_CONTENT = "public, immutable, max-age=31536000"


def _listing(address: str, folder: Path, caching: str) -> dict[str, tuple[Path, str]]:
    return {
        f"{address}/{path.relative_to(folder).as_posix()}": (path, caching)
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


@lru_cache(maxsize=256)
def _compressed(path: Path, modified: int) -> tuple[bytes, str]:
    content = path.read_bytes()
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
    return gzip.compress(content, compresslevel=6), tag


def _response(path: Path, caching: str, request: Headers) -> Response:
    body, tag = _compressed(path, path.stat().st_mtime_ns)
    headers = {"ETag": tag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if request.get("If-None-Match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" not in request.get("Accept-Encoding", ""):
        return Response(path.read_bytes(), headers=headers, media_type=_TYPES[path.suffix])
    headers["Content-Encoding"] = "gzip"
    return Response(body, headers=headers, media_type=_TYPES[path.suffix])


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
            f"{ours}/ui/static/plotly.min.js": (plotly, _ASK_EACH_TIME),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "GET" and self._files.get(scope["path"])
        respond = _response(*found, Headers(scope=scope)) if found else self._app
        await respond(scope, receive, send)
