"""Opening a demo over a slow network, in both editions: `python -m tests.benchmarks.network`.

A first visit has an empty cache. The static site comes from `python -m http.server`, which
compresses nothing and opens a connection for every file.
"""

import tempfile
import time
from pathlib import Path

import psutil

from tests.benchmarks.bare_chromium import open_tab
from tests.benchmarks.slow_link import slow_link
from tests.servers import Server, StaticHost, build_site

LINKS = [(10, 50), (1.6, 150)]  # Mbit/s, and milliseconds there and back
PAGE, DEMO = "margin", "street-angle"
# Animation frames begin only once the page can be painted.
PROBE = f"""
window.times = {{}};
const checks = {{
  picture: () => document.querySelector("#{DEMO} .surface svg"),
  loading: () => document.querySelector("#runtime progress"),
  live: () => times.loading && !checks.loading(),
}};
requestAnimationFrame(function look() {{
  for (const name in checks) if (!times[name] && checks[name]()) times[name] = performance.now();
  requestAnimationFrame(look);
}});
navigator.serviceWorker.ready.then(() => (times.kept = performance.now()));
"""


def visit(tab, url, until):
    """Seconds from the start of navigation to each moment, once `until` has come."""
    tab.call("Page.navigate", url="about:blank")
    tab.call("Page.navigate", url=url)
    deadline = time.monotonic() + 400
    while not (times := tab.evaluate("window.times") or {}).keys() >= until:
        assert time.monotonic() < deadline, times
        time.sleep(0.25)
    return {name: milliseconds / 1000 for name, milliseconds in times.items()}


def prepare(tab):
    screen = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}
    tab.call("Emulation.setDeviceMetricsOverride", **screen)
    tab.call("Page.enable")
    tab.call("Page.addScriptToEvaluateOnNewDocument", source=PROBE)


def tab_megabytes():
    renderers = [
        process
        for process in psutil.Process().children(recursive=True)
        if "--type=renderer" in " ".join(process.cmdline())
    ]
    return max(process.memory_info().rss for process in renderers) / 1e6


def served(server, link):
    with slow_link(server, *link) as (url, down), open_tab() as tab:
        prepare(tab)
        times, before = visit(tab, f"{url}/{PAGE}#{DEMO}", {"picture"}), -1
        while before != (before := down.bytes):
            time.sleep(3)
        return f"first picture {times['picture']:.1f} s; {down.bytes / 1e6:.1f} MB in all"


def static(host, link):
    with slow_link(host, *link) as (url, down), open_tab() as tab:
        prepare(tab)
        first = visit(tab, f"{url}/{PAGE}/#{DEMO}", {"picture", "live", "kept"})
        memory, sent = tab_megabytes(), down.bytes / 1e6
        later = visit(tab, f"{url}/{PAGE}/#{DEMO}", {"live"})
    return (
        f"first picture {first['picture']:.1f} s; live {first['live']:.1f} s, and on a later visit "
        f"{later['live']:.1f} s; {sent:.1f} MB in all; the tab holds {memory:.0f} MB"
    )


def main():
    with Server() as server:
        with open_tab() as tab:  # The server's first visitor waits for it to draw and compress.
            prepare(tab)
            visit(tab, f"{server.url}/{PAGE}#{DEMO}", {"picture"})
            time.sleep(5)
        for link in LINKS:
            print("Served, {} Mbit/s, {} ms:".format(*link), served(server, link))
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder, StaticHost.SUB_PATH))
        with StaticHost(folder) as host:
            for link in LINKS:
                print("Static, {} Mbit/s, {} ms:".format(*link), static(host, link))


if __name__ == "__main__":
    main()
