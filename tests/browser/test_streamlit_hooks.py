"""What rests on Streamlit's or Starlette's private behaviour. Run these after upgrading either."""

import io
import runpy
import time

import pytest
from playwright.sync_api import expect
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser

from tests.asynchronous import run_async
from tests.browser.uploading import awkward_file, upload
from tests.servers import ROOT


def test_a_large_upload_stays_off_the_disk(monkeypatch):
    monkeypatch.setattr(MultiPartParser, "spool_max_size", MultiPartParser.spool_max_size)
    runpy.run_path(str(ROOT / "app.py"))

    async def stream():
        yield b'--B\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n'
        yield b"1" * 5_000_000 + b"\r\n--B--\r\n"

    headers = Headers({"Content-Type": "multipart/form-data; boundary=B"})
    form = run_async(MultiPartParser(headers, stream()).parse())
    assert isinstance(form["file"].file._file, io.BytesIO)


@pytest.mark.slow
def test_leaving_the_page_stops_its_job(visitor, server):
    page = visitor.open("your-data")
    upload(page, awkward_file(rows=12_000))
    page.get_by_role("button", name="Train and score").click()
    expect(page.get_by_text("Scoring on held-out rows")).to_be_visible()
    (job,) = [process for process in server.processes if "job_process" in process.cmdline()[-1]]
    page.get_by_role("link", name="Home").click()
    visitor.wait_for("")
    deadline = time.monotonic() + 30
    while job.is_running() and time.monotonic() < deadline:
        time.sleep(0.1)
    page.go_back()
    expect(page.locator(".data-refusal")).to_contain_text("you left the page")


@pytest.mark.slow
def test_the_chosen_theme_holds_on_every_page(visitor):
    page = visitor.open("glossary")
    page.get_by_test_id("stMainMenu").get_by_role("button").click()
    page.get_by_role("menuitemradio", name="Dark").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    visitor.open("practice")
    expect(page.get_by_test_id("stApp")).to_have_css("color-scheme", "dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
