"""Sums as they are written by hand."""

from collections.abc import Iterable

from svm_core.text.numerals import tex


def signed_sum(terms: Iterable[str]) -> str:
    """Terms in plain text or LaTeX, added up without writing "+ -"."""
    return " + ".join(terms).replace("+ −", "− ").replace("+ -", "- ")


def combination_tex(weights: Iterable[float], symbols: Iterable[str], places: int = 3) -> str:
    """`2a - b + 1`, for the weights (2, -1, 0, 1) and the symbols ("a", "b", "c", "")."""
    terms = []
    for weight, symbol in zip(weights, symbols, strict=True):
        factor = tex(weight, places)
        if symbol and factor in ("1", "-1"):
            terms.append(factor.removesuffix("1") + symbol)
        elif factor != "0":
            terms.append(factor + symbol)
    return signed_sum(terms) or "0"
