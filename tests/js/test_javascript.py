"""Runs the JavaScript unit tests beside this file with `node --test`."""

import subprocess
from pathlib import Path

import pytest

from tests.programs import required


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda f: f.stem
)
def test_with_node(file):
    run = subprocess.run([required("node"), "--test", file], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
