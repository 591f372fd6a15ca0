import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def server():
    """One for all the tests of a process. A test that stops it or harms it starts its own."""
    with Server() as running:
        yield running
