"""A presenter and phones as plain HTTP callers, for tests and the benchmark."""

import itertools
import json
import secrets
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

OPEN, CLOSED, REVEALED = range(3)


def post(url, body, tries=5):
    """The reply, with its status if that is not 200. Like the pages, it outwaits a 5xx."""
    try:
        with urlopen(Request(url, json.dumps(body).encode()), timeout=60) as response:
            return json.load(response)
    except HTTPError as refusal:
        if refusal.code < 500:
            return json.load(refusal) | {"status": refusal.code}
        if tries == 1:
            raise
    time.sleep(1)
    return post(url, body, tries - 1)


class Presenter:
    def __init__(self, url):
        self.url, self.secret, self.poll = url, secrets.token_hex(16), 0
        self.code = post(f"{url}/api/vote", {"secret": self.secret})["code"]

    def call(self, phase=OPEN, **more):
        body = {"secret": self.secret, "poll": self.poll, "phase": phase, "asked": self.asked}
        return post(f"{self.url}/api/vote/{self.code}/presenter", body | more)

    def ask(self, **asked):
        self.asked, self.poll = asked, self.poll + 1
        return self.call()


class Phone:
    def __init__(self, url, code):
        self.address, self.secret = f"{url}/api/vote/{code}/phone", secrets.token_hex(16)
        self._changes = itertools.count(1)

    def call(self, **more):
        return post(self.address, {"secret": self.secret} | more)

    def vote(self, poll, value):
        return self.call(poll=poll, shown=poll, vote=[next(self._changes), value])
