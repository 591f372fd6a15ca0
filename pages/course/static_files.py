"""The scripts, fonts and pictures that pages fetch, by their address among the assets."""

from importlib.resources import files
from pathlib import Path

# Not from `mimetypes`, which on Windows can call JavaScript text/plain.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
}


def under(folder: Path, pattern: str = "**/*") -> dict[str, Path]:
    return {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.glob(pattern))
        if path.suffix in MEDIA_TYPES
    }


def ours() -> dict[str, Path]:
    """With Plotly's script. The stylesheets go as one; see styles.py."""
    found = under(Path(__file__).parents[1], "**/static/**/*")
    plotly = Path(str(files("plotly") / "package_data" / "plotly.min.js"))
    scripts = {name: path for name, path in found.items() if path.suffix != ".css"}
    return scripts | {"ui/static/plotly.min.js": plotly}
