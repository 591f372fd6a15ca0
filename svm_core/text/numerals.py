"""Numbers as a student would write them: 2/5 or √5 where that is exact, decimals otherwise."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

MAX_DENOMINATOR = 128
_MAX_RADICAND = 200
_MOST_PLACES = 10
# Above the solver's rounding on small problems, and so far below the spacing of the fractions
# that an arbitrary number passes for one about once in 100,000 times.
_TOLERANCE = 1e-10


@lru_cache(maxsize=512)  # a picture asks about each of its numbers several times
def as_fraction(value: float) -> Fraction | None:
    """The small fraction that `value` equals up to rounding, if there is one."""
    if not abs(value) < 1e6:
        return None
    fraction = Fraction(value).limit_denominator(MAX_DENOMINATOR)
    return fraction if abs(value - float(fraction)) <= _TOLERANCE else None


def _as_root(value: float) -> tuple[Fraction, int] | None:
    """(q, r) with value = q √r, for a small fraction q and a small whole number r."""
    square = as_fraction(value * value)
    if not square:
        return None
    whole = square.numerator * square.denominator
    for radicand in range(2, _MAX_RADICAND):
        root = math.isqrt(whole // radicand)
        if root * root * radicand == whole:
            return Fraction(root if value > 0 else -root, square.denominator), radicand
    return None


def steady(value: float) -> float:
    """Without its last digits, so that two computations of 0.0575 round the same way."""
    return float(f"{value:.11g}")


def last_place(value: float, places: int = 3) -> int:
    """How many decimal places to show: more for a small value, which keeps two digits."""
    if abs(value) <= _TOLERANCE:
        return places
    return max(places, 1 - math.floor(math.log10(abs(value))))


def decimal(value: float, places: int = 3) -> str:
    """Plain text with a true minus sign and no trailing zeros. Only zero is shown as 0."""
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if abs(value) <= _TOLERANCE:
        return "0"
    value = steady(value)
    if 10 ** (1 - places) <= abs(value) < 1e6:
        digits = f"{value:.{places}f}"
        digits = digits.rstrip("0").rstrip(".") if places else digits
    else:
        return _scientific(value)
    return digits.replace("-", "−")


def _scientific(value: float) -> str:
    digits = f"{value:.2g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")
    return digits.replace("-", "−")


def places_apart(value: float, *others: float, places: int = 3) -> int:
    """The fewest places, from `places` up, at which `value` does not look like any other value."""
    distinct = [other for other in others if abs(other - value) > _TOLERANCE]
    while any(decimal(value, places) == decimal(other, places) for other in distinct):
        if (places := places + 1) > _MOST_PLACES:
            break
    return places


def decimal_apart(value: float, *landmarks: float, places: int = 3) -> str:
    """`decimal`, but a margin of 0.9999 is not shown as the landmark 1."""
    return decimal(value, places_apart(value, *landmarks, places=places))


def as_given(value: float) -> str:
    """A number that the student chose, with all its digits."""
    digits = f"{value + 0.0:.9g}"
    return digits.replace("-", "−") if float(digits) == value else text(value)


def position(x1: float, x2: float) -> str:
    return f"({as_given(x1)}, {as_given(x2)})"


def signed_decimal(value: float) -> str:
    """`decimal`, with a plus sign if it is positive: a label, or a score."""
    return ("+" if value > 0 else "") + decimal(value)


def vector_decimal(values: Iterable[float]) -> str:
    return f"({', '.join(map(decimal, values))})"


def decimal_tex(value: float, places: int = 3) -> str:
    """`decimal` as LaTeX."""
    digits, _, exponent = decimal(value, places).replace("−", "-").partition("e")
    return rf"{digits} \times 10^{{{exponent}}}" if exponent else digits.replace("∞", r"\infty")


def short_fraction(value: float) -> Fraction | None:
    """As `as_fraction`, except that 0.37 is better left a decimal than written 37/100."""
    fraction = as_fraction(value)
    if fraction is None or (fraction.denominator >= 50 and 1000 % fraction.denominator == 0):
        return None
    return fraction


def text(value: float, *landmarks: float) -> str:
    """Plain text: 2/5 where a small fraction is exact, else a decimal unlike any landmark."""
    fraction = short_fraction(value)
    return decimal_apart(value, *landmarks) if fraction is None else str(fraction).replace("-", "−")


def multiplier_text(alpha: float, C: float = math.inf) -> str:
    """As `text`. The solver gives exactly 0 at that bound, so a tiny alpha is not rounding."""
    return _scientific(alpha) if 0 < alpha < 1e-6 else text(alpha, C)


def vector_text(values: Iterable[float]) -> str:
    return f"({', '.join(map(text, values))})"


def _exact_tex(value: float) -> str | None:
    if (fraction := short_fraction(value)) is not None:
        top = str(abs(fraction.numerator))
    elif not _is_short_decimal(value, 3) and (root := _as_root(value)):
        fraction, radicand = root
        factor = abs(fraction.numerator)
        top = rf"{factor if factor > 1 else ''}\sqrt{{{radicand}}}"
    else:
        return None
    sign = "-" if fraction < 0 else ""
    return sign + (
        top if fraction.denominator == 1 else rf"\frac{{{top}}}{{{fraction.denominator}}}"
    )


def _is_short_decimal(value: float, places: int) -> bool:
    if math.isinf(value) or abs(value) <= _TOLERANCE:
        return True
    shown = float(decimal(value, places).replace("−", "-"))
    return abs(value - shown) <= _TOLERANCE * min(1, 100 * abs(value))


def tex(value: float, places: int = 3) -> str:
    """LaTeX: a fraction or a square root where one is exact, else a decimal."""
    return _exact_tex(value) or decimal_tex(value, places)


def _all_exact(values: list[float]) -> bool:
    return all(map(_exact_tex, values))


def vector_tex(values: Iterable[float], places: int = 3) -> str:
    """Fractions and roots only if every entry is one, or else all decimals."""
    values = list(values)
    entries = ", ".join((tex if _all_exact(values) else decimal_tex)(v, places) for v in values)
    return bracketed_tex(entries)


def bracketed_tex(inside: str) -> str:
    """In round brackets, which are tall only if they hold a fraction."""
    return rf"\left({inside}\right)" if r"\frac" in inside else f"({inside})"


def relation(*values: float, places: int = 3) -> str:
    r"""`=` if `tex` shows all these values exactly, and `\approx` if it rounds any."""
    exact = all(_exact_tex(v) or _is_short_decimal(v, places) for v in values)
    return "=" if exact else r"\approx"


def equals(value: float, places: int = 3) -> str:
    r"""The right-hand side of a formula: `= 2`, `= \sqrt{5} \approx 2.236` or `\approx 0.731`."""
    shown = tex(value, places)
    if r"\sqrt" in shown:
        return rf"= {shown} \approx {decimal_tex(value, places)}"
    return f"{relation(value, places=places)} {shown}"


def equals_text(value: float) -> str:
    """As `equals`, in plain text."""
    exact = short_fraction(value) is not None or _is_short_decimal(value, 3)
    return f"{'=' if exact else '≈'} {text(value)}"


def equals_decimal(value: float, places: int = 3) -> str:
    """As `equals`, but never as a fraction or a root."""
    sign = "=" if _is_short_decimal(value, places) else r"\approx"
    return f"{sign} {decimal_tex(value, places)}"


def equals_vector(values: Iterable[float], places: int = 3) -> str:
    values = list(values)
    exact = _all_exact(values) or all(_is_short_decimal(v, places) for v in values)
    return ("= " if exact else r"\approx ") + vector_tex(values, places)
