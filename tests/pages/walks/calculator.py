"""Checks printed arithmetic as a student would, from the printed characters alone."""

import re
from itertools import pairwise

import numpy as np

_NUMBER = r"\d+(?:\.\d+)?"
_REWRITES = [
    (r"\\left|\\right|\\[,;! ]|\\displaystyle", " "),
    ("−", "-"),
    (rf"({_NUMBER}) \\times 10\^\{{(-?\d+)\}}", r"(\1*10**\2)"),
    (r"\\sqrt\{(\d+)\}", r"(\1**0.5)"),
    (r"\\t?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"(?<![\d.])(\d+/\d+)", r"(\1)"),
    (r"\\times|\\cdot|×", "*"),
    (r"\^", "**"),
    (r"([\d)])\s*\(", r"\1*("),
    (r"\\max\(", "MAX("),
]


def _vectors_marked(text):
    """Each bracket that holds a comma of its own becomes V(...)."""
    opened, starts = [], set()
    for at, character in enumerate(text):
        if character == "(":
            opened.append(at)
        elif character == ")" and opened:
            opened.pop()
        elif character == "," and opened and not text[: opened[-1]].endswith("MAX"):
            starts.add(opened[-1])
    return "".join("V(" if at in starts else c for at, c in enumerate(text))


def value_of(printed):
    """The number or vector, or None if there is anything but arithmetic in it."""
    text = printed.strip().rstrip(",.")
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    if not re.fullmatch(r"(?:MAX|\de-?\d|[-+*/(),.\d\s])+", text):
        return None
    try:
        names = {"V": lambda *entries: np.array(entries), "MAX": max}
        return np.asarray(eval(_vectors_marked(text).strip(), names), dtype=float)
    except (SyntaxError, TypeError, ValueError):
        return None


def rounding_of(printed):
    """Half a unit in the last place of each printed number, whose trailing zeros may be dropped."""
    size = np.abs(value_of(printed))
    digits = [len(places) for places in re.findall(r"\.(\d+)", printed)]
    if re.search(r"\de|10\^", printed):
        return 0.05 * size
    places = np.array(digits) if len(digits) == size.size else min(digits, default=2)
    return 0.500001 * 10.0 ** -np.maximum(places, 2).reshape(-1) + 1e-14 * size


def faults_in(line):
    """Every step of this line that does not check."""
    for statement in re.split(r"\\quad|\\qquad", line):
        parts = re.split(r"(=|≈|\\approx)", statement)
        sides = [side.strip() for side in parts[::2]]
        for (left, right), sign in zip(pairwise(sides), parts[1::2], strict=True):
            a, b = value_of(left), value_of(right)
            if a is None or b is None:
                continue
            allowed = 1e-9 * np.maximum(np.abs(b), 1) if sign == "=" else rounding_of(right)
            if left == right or a.shape != b.shape or (np.abs(a - b) > allowed).any():
                yield f"{left} {sign} {right}, but the left side is {a}"
        if re.search(r"(?:^|\s)(\S+) (?:≤|\\le) \w (?:≤|\\le) \1\s*$", statement):
            yield f"{statement} is a single value"
