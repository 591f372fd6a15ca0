"""What the server holds for each visitor to Your data: their files, and the jobs on them.

Streamlit keeps a session's state, and whatever its callbacks refer to, long after the visitor has
gone. So that state holds only `Upload`s, which are emptied when their locker is.
"""

import hashlib
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from pages.server.job import Job

SECONDS_AWAY = 30  # long enough for a connection to come back
SECONDS_IDLE = 2 * 60 * 60


@dataclass(unsafe_hash=True)
class Upload:
    """Two with the same content are equal."""

    digest: str
    name: str = field(compare=False)
    content: bytes | str = field(compare=False, repr=False)

    @classmethod
    def of(cls, content: bytes | str, name: str = "") -> "Upload":
        data = content.encode(errors="replace") if isinstance(content, str) else content
        return cls(hashlib.sha256(data).hexdigest(), name, content)


class Locker:
    def __init__(self) -> None:
        self.files: dict[str, Upload] = {}
        self.jobs: dict[str, Job[Any]] = {}
        self.connected_at = self.used_at = time.monotonic()
        self.swept = False

    def job(self, slot: str, call: Hashable) -> Job[Any] | None:
        """The job in this slot, if it makes this call. One for an older question is stopped."""
        if (job := self.jobs.get(slot)) and job.call != call:
            self.drop_jobs(slot)
            return None
        return job

    def drop_jobs(self, *slots: str) -> None:
        for slot in slots:
            if job := self.jobs.pop(slot, None):
                job.stop()

    def drop_file(self, slot: str) -> None:
        if upload := self.files.pop(slot, None):
            self.drop_jobs(*[s for s, job in list(self.jobs.items()) if not job.done.is_set()])
            upload.content = b""


class Lockers:
    def __init__(self) -> None:
        self._by_session: dict[str, Locker] = {}
        self._lock = threading.Lock()

    def open(self, session: str) -> Locker:
        with self._lock:
            locker = self._by_session.setdefault(session, Locker())
            locker.connected_at = locker.used_at = time.monotonic()
        return locker

    def put(self, session: str, slot: str, upload: Upload) -> None:
        """A class that uploads one handed-out file shares one copy of it."""
        locker = self.open(session)
        with self._lock:
            upload.content = self._contents().get(upload.digest, upload.content)
            locker.drop_file(slot)
            locker.files[slot] = upload

    @property
    def bytes_held(self) -> int:
        with self._lock:
            return sum(map(len, self._contents().values()))

    def sweep(self, is_connected: Callable[[str], bool], now: float) -> list[str]:
        """Empties the lockers of those who have left, and returns their sessions."""
        emptied = []
        with self._lock:
            for session, locker in list(self._by_session.items()):
                if is_connected(session):
                    locker.connected_at = now
                if now - locker.connected_at > SECONDS_AWAY or now - locker.used_at > SECONDS_IDLE:
                    locker.drop_jobs(*locker.jobs)
                    for slot in list(locker.files):
                        locker.drop_file(slot)
                    locker.swept = True
                    del self._by_session[session]
                    emptied.append(session)
        return emptied

    def _contents(self) -> dict[str, bytes | str]:
        uploads = (u for locker in self._by_session.values() for u in list(locker.files.values()))
        return {upload.digest: upload.content for upload in uploads}


LOCKERS = Lockers()
