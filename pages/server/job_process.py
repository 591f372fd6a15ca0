"""The process behind a job: one pickled call in; its progress, then its outcome, out."""

import pickle
import signal
import sys
import time
from contextlib import suppress

_SECONDS_BETWEEN_REPORTS = 0.2


def _send(kind: str, value: object) -> None:
    pickle.dump((kind, value), sys.stdout.buffer)
    sys.stdout.buffer.flush()


def main() -> None:
    # Ctrl+C is for the server. Once that has gone, the next report fails and ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    function, arguments = pickle.load(sys.stdin.buffer)
    due = 0.0

    def progress(fraction: float, stage: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            _send("progress", (fraction, stage))

    try:
        _send("result", function(*arguments, progress))
    except ValueError as refusal:
        _send("refusal", str(refusal))


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main()
