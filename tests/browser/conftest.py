import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import Visitor
from tests.programs import required
from tests.servers import CHROMIUM_NAMES, launch_chromium


@pytest.fixture(scope="session")
def browser():
    required(*CHROMIUM_NAMES)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def new_visitor(browser):
    """Makes visitors, each with a browser profile of their own."""
    visitors = []

    def make(server, **context_options):
        visitors.append(Visitor(browser, server.url, **context_options))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.context.close()


@pytest.fixture
def visitor(new_visitor, server):
    """A visitor to the shared server, who must meet no console error and no foreign request."""
    someone = new_visitor(server)
    yield someone
    assert someone.faults == []
