"""What the server holds for visitors to Your data, and when it lets go."""

import time

from pages.server.job import Job
from pages.server.lockers import SECONDS_AWAY, SECONDS_IDLE, Lockers, Upload


def test_a_new_file_replaces_the_old_one_even_where_that_is_still_referred_to():
    lockers, first = Lockers(), Upload.of(b"first")
    lockers.put("ann", "file", first)
    lockers.put("ann", "file", Upload.of(b"the second"))
    assert (first.content, lockers.bytes_held) == (b"", 10)


def test_a_class_shares_one_copy_and_keeps_it_when_one_of_them_leaves():
    lockers = Lockers()
    for session in ("ann", "bo"):
        lockers.put(session, "file", Upload.of(bytes(bytearray(b"handed out"))))
    ann, bo = (lockers.open(session).files["file"] for session in ("ann", "bo"))
    assert ann.content is bo.content
    assert lockers.bytes_held == 10
    job = lockers.open("ann").jobs["training"] = Job(print)

    now = time.monotonic()
    assert lockers.sweep("bo".__eq__, now + SECONDS_AWAY - 1) == []
    assert lockers.sweep("bo".__eq__, now + SECONDS_AWAY + 1) == ["ann"]
    assert (ann.content, bo.content, job.done.is_set()) == (b"", b"handed out", True)
    assert lockers.sweep("bo".__eq__, now + SECONDS_IDLE + 1) == ["bo"]
    assert lockers.bytes_held == 0
