"""Writing out polynomials."""

from collections.abc import Iterable

from svm_core.text import numerals

_POWERS = str.maketrans("23456789", "²³⁴⁵⁶⁷⁸⁹", "1")


def monomial_text(p: int, q: int) -> str:
    """x₁²x₂, or nothing for the constant."""
    powers = {"x₁": p, "x₂": q}
    return "".join(name + str(power).translate(_POWERS) for name, power in powers.items() if power)


def monomial_tex(p: int, q: int) -> str:
    powers = {"x_1": p, "x_2": q}
    return " ".join(
        name if power == 1 else f"{name}^{power}" for name, power in powers.items() if power
    )


def sum_tex(terms: Iterable[tuple[float, str]]) -> str:
    """Coefficients and what they multiply, as `2 x_1 - x_2 + 3`, without the zero terms."""
    written = ""
    for coefficient, symbol in terms:
        size = numerals.tex(abs(coefficient), 2)
        if size != "0":
            sign = "-" if coefficient < 0 else "+"
            written += f" {sign} {'' if size == '1' and symbol else size} {symbol}"
    return " ".join(written.removeprefix(" +").split()) or "0"
