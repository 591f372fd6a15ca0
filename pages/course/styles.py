"""Every stylesheet under `pages` as one, so that a page waits for one file and never restyles."""

from pathlib import Path

_ROOT = Path(__file__).parents[1]
# Where the sheet is served. A url() in any of its parts is relative to this.
ADDRESS = "ui/static/all.css"


def sources() -> list[Path]:
    """The kit's first, so that a page's own rules win."""
    kit = _ROOT / "ui" / "static"
    first = [*sorted(kit.glob("*.css")), *sorted(kit.glob("*/*.css"))]
    return first + sorted(set(_ROOT.glob("**/static/**/*.css")) - set(first))
