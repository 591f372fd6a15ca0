"""The feature space of a problem: the inputs themselves, a typed feature map or a typed kernel."""

import ast
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add
from typing import Any

from svm_core.text.arithmetic import MAX_LENGTH, ExpressionError
from svm_core.workbench.brackets import split_outside_brackets, unwrapped
from svm_core.workbench.formulas import EXACT, POLYNOMIALS, Arithmetic, evaluate, parse
from svm_core.workbench.numbers import ZERO, Number, Vector
from svm_core.workbench.polynomials import Monomial, NoShortPolynomial, Polynomial
from svm_core.workbench.spelling import plain

MAX_FEATURES = 20
_PRODUCT = r"\s*(?:\^T\s*[·⋅*]?|[.·⋅•*])?\s*"


def _sum_of_products(first: Sequence[Any], second: Sequence[Any]) -> Any:
    return reduce(add, (a * b for a, b in zip(first, second, strict=True)))


def _at(tree: ast.expr, arithmetic: Arithmetic, x: Sequence[Any], z: Sequence[Any] = ()) -> Any:
    def variable(name: str) -> Any:
        match name:
            case "dot":
                return _sum_of_products(x, z)
            case "dist²":
                gaps = [a - b for a, b in zip(x, z, strict=True)]
                return _sum_of_products(gaps, gaps)
            case "normx²":
                return _sum_of_products(x, x)
            case "normz²":
                return _sum_of_products(z, z)
        return (x if name[0] == "x" else z)[int(name[1:] or 1) - 1]

    return evaluate(tree, arithmetic, variable)


def coordinate_names(letter: str, dimensions: int) -> list[str]:
    return [letter] if dimensions == 1 else [f"{letter}{k + 1}" for k in range(dimensions)]


def unknowns(letter: str, dimensions: int) -> list[Polynomial]:
    return [Polynomial.variable(name) for name in coordinate_names(letter, dimensions)]


@dataclass(frozen=True, eq=False)
class FeatureMap:
    """phi, one formula for each feature. Its methods take coordinates of any `Arithmetic`."""

    formulas: tuple[ast.expr, ...]
    is_identity: bool = False

    @classmethod
    def identity(cls, dimensions: int) -> "FeatureMap":
        return cls(tuple(map(ast.Name, coordinate_names("x", dimensions))), is_identity=True)

    def features(self, x: Sequence[Any], arithmetic: Arithmetic = EXACT) -> tuple[Any, ...]:
        return tuple(_at(formula, arithmetic, x) for formula in self.formulas)

    def k(self, x: Sequence[Any], z: Sequence[Any], arithmetic: Arithmetic = EXACT) -> Any:
        return _sum_of_products(self.features(x, arithmetic), self.features(z, arithmetic))


@dataclass(frozen=True, eq=False)
class KernelFormula:
    formula: ast.expr
    dimensions: int

    def k(self, x: Sequence[Any], z: Sequence[Any], arithmetic: Arithmetic = EXACT) -> Any:
        return _at(self.formula, arithmetic, x, z)

    @cached_property
    def multiplied_out(self) -> Polynomial | None:
        x, z = unknowns("x", self.dimensions), unknowns("z", self.dimensions)
        try:
            polynomial: Polynomial = self.k(x, z, POLYNOMIALS)
        except (NoShortPolynomial, ExpressionError):
            return None
        return polynomial

    @cached_property
    def monomial_features(self) -> dict[Monomial, Number]:
        """If k is a sum of terms c m(x) m(z) with c > 0, the features √c m. Otherwise none."""
        features = {}
        for monomial, c in self.multiplied_out.coefficients.items() if self.multiplied_out else ():
            of_x = tuple(name for name in monomial if name[0] == "x")
            if c < ZERO or monomial != of_x + tuple(name.replace("x", "z") for name in of_x):
                return {}
            features[of_x] = c.root()
        return features

    def features(self, x: Sequence[Any], arithmetic: Arithmetic = EXACT) -> tuple[Any, ...]:
        values = dict(zip(coordinate_names("x", self.dimensions), x, strict=True))
        return tuple(
            math.prod((values[name] for name in monomial), start=arithmetic.number(factor))
            for monomial, factor in self.monomial_features.items()
        )


Space = FeatureMap | KernelFormula


def gram_matrix(space: Space, points: Sequence[Vector]) -> list[list[Number]]:
    if isinstance(space, KernelFormula):
        return [[space.k(x, z) for z in points] for x in points]
    mapped = [space.features(x) for x in points]
    return [[_sum_of_products(x, z) for z in mapped] for x in mapped]


def read_kernel(text: str, dimensions: int) -> KernelFormula:
    """Such as `(dot + 1)^2`, `k(x, z) = (1 + x·z)²` or `min(x, z)`. Raises ExpressionError."""
    text = _short(text).replace("x'z", "x·z").replace("x'", "z")
    if head := re.match(r"\s*\w+\s*\(\s*([a-z])\s*,\s*([a-z])\s*\)\s*=", text):
        letters = {head[1]: "x", head[2]: "z"}
        text = _renamed(text[head.end() :], letters)
    elif "z" not in text:
        text = _renamed(text, {"y": "z"})
    text = re.sub(r"(dot\s*\(|<)\s*(x\s*,\s*z|z\s*,\s*x)\s*[)>]", " dot ", text)
    text = re.sub(
        r"(dist\s*\(\s*x\s*,\s*z\s*\)|\|\|?\s*(x\s*-\s*z|z\s*-\s*x)\s*\|\|?)", " dist ", text
    )
    if dimensions > 1:
        text = re.sub(rf"(?<![a-z])(x{_PRODUCT}z|z{_PRODUCT}x)(?![a-z\d])", " dot ", text)
    return KernelFormula(_read(text, dimensions, "xz", ["dot", "dist"]), dimensions)


def read_map(text: str, dimensions: int) -> FeatureMap:
    """Such as `x, x^2` or `φ(x) = (x1², √2 x1 x2, x2²)`. Raises ExpressionError."""
    text = re.split("=|->|→|↦", _short(text))[-1]
    if dimensions > 1 and "y" in text:
        text = _renamed(text, {"x": "x1", "y": "x2", "z": "x3"})
    parts = split_outside_brackets(unwrapped(text), ",;")
    if len(parts) > MAX_FEATURES:
        raise ExpressionError(f"It has {len(parts)} features, and the limit is {MAX_FEATURES}.")
    return FeatureMap(tuple(_read(part, dimensions, "x", []) for part in parts))


def _short(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"That is longer than {MAX_LENGTH} characters.")
    return plain(text)


def _renamed(text: str, letters: dict[str, str]) -> str:
    """Change the names of variables, but no letter of a word such as exp."""
    table = str.maketrans(letters)
    variables = rf"(?<![a-z])[{''.join(letters)}]+(?![a-z])"
    return re.sub(variables, lambda found: found[0].translate(table), text)


def _read(text: str, dimensions: int, letters: str, names: list[str]) -> ast.expr:
    text = text.translate(str.maketrans("[]{}X", "()()x"))
    text = re.sub(r"\|\|\s*([xz])\s*\|\|", r" norm\1 ", text)
    if dimensions > 1:
        text = re.sub(r"\|\s*([xz])\s*\|", r" norm\1 ", text)
        text = re.sub(rf"(?<![a-z])([xz]){_PRODUCT}\1(?![a-z\d])", r" (norm\1^2) ", text)
    text = re.sub(r"\|([^|]+)\|", r" abs(\1)", text)
    text = re.sub(r"(?<=[xz])\s*(\^T|[.•])\s*(?=[xz])", "*", text)
    # x1z1 is a product, and so is x1^2 z1^2.
    run = r"(?<![a-z])(?:[xz]\d*){2,}(?![a-z])"
    text = re.sub(run, lambda found: " ".join(re.findall(r"[xz]\d*", found[0])), text)
    text = re.sub(r"((?<!e)\^\d+|[²³⁴-⁹])\s*(?=[a-df-z(√])", r"\1*", text)
    for letter in letters:
        names += coordinate_names(letter, dimensions)
        if dimensions == 1:
            text = re.sub(rf"(?<![a-z]){letter}1(?!\d)", letter, text)
    # Offered only where used, to keep them out of the list in an error message.
    lengths = [f"norm{letter}" for letter in letters if f"norm{letter}" in text]
    return parse(text, names + lengths)
