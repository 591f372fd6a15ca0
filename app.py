"""SVM Lab's entry point: `streamlit run app.py`, or the `svm-lab` command."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from starlette.formparsers import MultiPartParser
from starlette.middleware import Middleware
from starlette.routing import Route, WebSocketRoute

from pages.commands.serve import network_addresses
from pages.lecture.routes import lecture_routes
from pages.server import ask, documents, drawing, job
from pages.server.addresses import ASK, LIVE, base_path
from pages.server.assets import Assets
from pages.server.open_files import raise_open_file_limit
from pages.server.origin import SameOrigin
from pages.server.socket import LiveRoute
from pages.server.uploads import UploadGuard
from pages.server.votes import VoteRoutes

# Starlette would spill an upload of over 1 MB to disk. Streamlit bounds its size.
MultiPartParser.spool_max_size = sys.maxsize


@asynccontextmanager
async def _lifespan(_: object) -> AsyncIterator[None]:
    raise_open_file_limit()
    async with drawing.POOL.running(), ask.QUICK.running(), ask.HEAVY.running():
        yield
        job.stop_all()


app = st.App(
    Path(__file__).parent / "pages" / "shell.py",
    routes=[
        WebSocketRoute(f"{base_path()}{LIVE}", LiveRoute().serve),
        Route(f"{base_path()}{ASK}/{{kind}}", ask.AskRoute().serve, methods=["POST"]),
        *VoteRoutes(network_addresses).routes(),
        *documents.routes(),
        *lecture_routes(),
    ],
    middleware=[Middleware(SameOrigin), Middleware(Assets), Middleware(UploadGuard)],
    lifespan=_lifespan,
)
