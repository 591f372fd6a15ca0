"""The user's names, short enough for a legend or a table."""

from collections.abc import Sequence
from itertools import takewhile

_LONGEST = 32
_OPENING = 10


def shortened(text: str, longest: int = _LONGEST) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def _all_equal(characters: tuple[str, ...]) -> bool:
    return len(set(characters)) == 1


def told_apart(names: Sequence[str]) -> list[str]:
    """Names that would be cut to the same text lose their shared middle instead of their end."""
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(shortened(name), []).append(name)
    short = {}
    for cut, group in alike.items():
        if len(group) == 1:
            short[group[0]] = cut
            continue
        shared = "".join(c[0] for c in takewhile(_all_equal, zip(*group, strict=False)))
        start = max(shared.rfind(" ") + 1, len(shared) - _OPENING)
        for name in group:
            short[name] = f"{name[:_OPENING]}…{shortened(name[start:], _LONGEST - _OPENING)}"
    shown = [short[name] for name in names]
    return [name if shown.count(cut) > 1 else cut for name, cut in zip(names, shown, strict=True)]
