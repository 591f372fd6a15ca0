"""A process that draws frames: one line of `<viewer> <request>` in, one line of reply out."""

import gc
import logging
import signal
import sys

from pages.course import catalog, pictures
from pages.ui.demo import solving


def _send(line: str) -> None:
    sys.stdout.buffer.write(line.encode() + b"\n")
    sys.stdout.buffer.flush()


def main() -> None:
    # Ctrl+C is for the server, whose exit closes our input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in catalog.demo_names():
        try:
            catalog.demo(name)
        except Exception:
            logging.exception("The demo %s could not be loaded; the others still run", name)
    gc.freeze()
    _send("ready")
    for line in sys.stdin.buffer:
        viewer, text = line.split(b" ", 1)
        request = pictures.Request.model_validate_json(text)
        solving.viewer.set(f"{viewer.decode()} {request.demo}")
        _send(pictures.answer(request))


if __name__ == "__main__":
    main()
