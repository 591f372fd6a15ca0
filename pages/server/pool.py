"""The worker processes. They keep drawing off the server's event loop, and can be stopped."""

import asyncio
import itertools
import os
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

import pages
from pages.course import catalog, pictures

WORKERS = min(max(os.cpu_count() or 2, 2), 4)
_MAX_REPLY_BYTES = 2**23
_SLOW_SECONDS = 0.05
# The matrices are small: threads inside BLAS would only fight the other workers.
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")


@dataclass
class Viewer:
    """Someone who asks for pictures."""

    number: int = field(default_factory=itertools.count().__next__)
    slow: bool = False  # their last picture was


class Pool:
    """Serves requests in the order they come, but always keeps a worker from the slow ones."""

    def __init__(self) -> None:
        self._idle: asyncio.Queue[Process] = asyncio.Queue()
        self._slow_lane = asyncio.Semaphore(WORKERS - 1)
        self._processes: set[Process] = set()
        self._starting: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._loop = asyncio.get_running_loop()
        for _ in range(WORKERS):
            self._add_worker()
        try:
            yield
        finally:
            for task in self._starting:
                task.cancel()
            for process in list(self._processes):
                self._stop(process)
                await process.wait()

    def _add_worker(self) -> None:
        task = asyncio.create_task(self._start())
        self._starting.add(task)
        task.add_done_callback(self._starting.discard)

    async def _start(self) -> None:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "pages.server.worker"),
            cwd=Path(pages.__file__).parents[1],
            env=os.environ | ONE_THREAD,
            stdin=PIPE,
            stdout=PIPE,
            limit=_MAX_REPLY_BYTES,
        )
        self._processes.add(process)
        assert process.stdout
        await process.stdout.readline()
        self._idle.put_nowait(process)

    def _stop(self, process: Process) -> None:
        self._processes.discard(process)
        with suppress(ProcessLookupError):
            process.kill()

    @asynccontextmanager
    async def turn(self, viewer: Viewer) -> AsyncIterator["Turn"]:
        """Wait for a free worker. One that fails during the turn is replaced."""
        async with self._slow_lane if viewer.slow else nullcontext():
            turn = Turn(await self._idle.get(), viewer)
            try:
                yield turn
            finally:
                if turn.in_step:
                    self._idle.put_nowait(turn.process)
                else:
                    self._stop(turn.process)
                    self._add_worker()

    def draw_from_thread(self, viewer: Viewer, request: pictures.Request) -> str:
        """For a Streamlit script, which runs outside the event loop."""

        async def draw() -> str:
            async with self.turn(viewer) as turn:
                return await turn.draw(request)

        return asyncio.run_coroutine_threadsafe(draw(), self._loop).result()


class Turn:
    def __init__(self, process: Process, viewer: Viewer) -> None:
        self.process, self._viewer = process, viewer
        self.in_step = True  # false while the worker owes a reply

    async def draw(self, request: pictures.Request) -> str:
        assert self.process.stdin
        assert self.process.stdout
        self.in_step, started = False, time.monotonic()
        message = f"{self._viewer.number} {request.model_dump_json()}\n"
        try:
            async with asyncio.timeout(catalog.demo(request.demo).time_limit):
                self.process.stdin.write(message.encode())
                line = await self.process.stdout.readuntil()
        except TimeoutError:
            return pictures.refusal(request, "That took too long to draw.")
        except (asyncio.IncompleteReadError, asyncio.LimitOverrunError):
            return pictures.refusal(request, "That could not be drawn. Try again.")
        finally:
            self._viewer.slow = time.monotonic() - started > _SLOW_SECONDS
        self.in_step = True
        return line.decode()


POOL = Pool()  # app.py keeps it running
