import pytest

from tests.programs import required
from tests.servers import Server, StaticHost, build_site


@pytest.fixture(scope="session")
def server():
    """One for all the tests of a process. A test that stops it or harms it starts its own."""
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    required("npm")
    folder = tmp_path_factory.mktemp("host")
    build_site(folder / StaticHost.SUB_PATH)
    return folder


@pytest.fixture(scope="session")
def static_host(site_folder):
    with StaticHost(site_folder) as running:
        yield running
