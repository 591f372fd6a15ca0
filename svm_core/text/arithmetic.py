"""Arithmetic as people type it: `2/√5`, `0,4`, or a formula such as `(dot + 1)^2`.

The text is rewritten token by token, so simpleeval only ever meets floats, the listed names and
five operators. With floats alone and a limit on the length, no input can take long.
"""

import ast
import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from simpleeval import SimpleEval

from svm_core.arrays import Floats

MAX_LENGTH = 200

Operation = Callable[..., Any]
Operators = dict[type[ast.AST], Operation]

FUNCTIONS: dict[str, Operation] = {
    "sqrt": np.sqrt,
    "exp": np.exp,
    "ln": np.log,
    "log": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "abs": np.abs,
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
}
_CONSTANTS = {"pi": math.pi, "e": math.e}
_OPERATORS: Operators = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: np.float_power,
    ast.UAdd: np.positive,
    ast.USub: np.negative,
}
_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("×·⋅∗", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | {"√": " sqrt ", "π": " pi "}
)
_TOKEN = re.compile(r"[0-9.,]+(?:[eE][-+]?[0-9]+)?|sqrt|[A-Za-z][A-Za-z0-9_]*|\*\*|\S")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_SPACED_EXPONENT = re.compile(r"[0-9.](?:\s+e\s*[-+]|e\s+[-+]|e[-+]\s)\s*[0-9]", re.IGNORECASE)
# e^-8/5 and 4^1/2 are seldom meant by the usual rule, as 3^2/2 is.
_OPEN_EXPONENT = re.compile(
    r"(?<![a-z])e\^[-+]?[0-9.,]+[*/]|\^-[0-9.,]+/|\^1/",
    re.IGNORECASE,
)
_ROUNDING = 1e-12


class ExpressionError(ValueError):
    """Text that has no value. The message is a sentence for the person who typed it."""


class Expression:
    """An expression in named variables, parsed once: `Expression("dot^2", ["dot"])(dot=K)`."""

    def __init__(self, text: str, variables: Collection[str] = ()) -> None:
        if not text.strip():
            raise ExpressionError("Nothing has been typed.")
        if len(text) > MAX_LENGTH:
            raise ExpressionError(f"That is longer than {MAX_LENGTH} characters.")
        self.text = text
        tokens = [_checked(token, variables) for token in _TOKEN.findall(_plain(text))]
        try:
            self.tree = ast.parse(" ".join(_with_products(_with_roots(tokens))), mode="eval").body
        except SyntaxError:
            raise ExpressionError("A number, an operator or a bracket is missing.") from None
        for node in ast.walk(self.tree):
            empty_call = isinstance(node, ast.Call) and (len(node.args) != 1 or node.keywords)
            if empty_call or isinstance(node, ast.Tuple | ast.Starred):
                raise ExpressionError("A number is missing inside the brackets.")

    def __call__(self, **values: ArrayLike) -> Floats:
        """The value, with the shape of the variables. Always finite, or an ExpressionError."""
        arrays = {name: np.asarray(value, dtype=float) for name, value in values.items()}
        return self.evaluate(_OPERATORS, FUNCTIONS, arrays)

    def evaluate(
        self, operators: Operators, functions: dict[str, Operation], arrays: dict[str, Floats]
    ) -> Floats:
        evaluator = SimpleEval(operators, functions, _CONSTANTS | arrays)
        with refusing_faults():
            result = evaluator.eval(self.text, self.tree)
        return np.asarray(result + np.zeros(np.broadcast_shapes(*map(np.shape, arrays.values()))))


def read_number(text: str, *, by_the_usual_rule: bool = False) -> float:
    """The value of typed arithmetic, in which 0.1 + 0.2 - 0.3 is 0. Raises ExpressionError.

    Text with an `ambiguity` is refused, unless it is to be read `by_the_usual_rule`.
    """
    if re.fullmatch(r"\s*\([^(),]*,[^(),]*\)\s*", text):
        raise ExpressionError("That looks like a pair. Type one number.")
    expression = Expression(text)
    if not by_the_usual_rule and (advice := ambiguity(text)):
        raise ExpressionError(advice)
    return float(expression.evaluate(_CANCELLING_OPERATORS, _CANCELLING_FUNCTIONS, {}))


def ambiguity(text: str) -> str | None:
    """Advice, if the text has a value by the usual rules but may well mean another."""
    plain = _plain(text)
    if _SPACED_EXPONENT.search(plain):
        return "That can be read in two ways. Write 6.3e-4 with no spaces, or 6.3*e - 4."
    if _OPEN_EXPONENT.search("".join(plain.split()).replace("**", "^")):
        return "That can be read in two ways. Add brackets, as in e^(-8/5) or (e^-8)/5."
    return None


def _cancelling(operation: Operation, most: float = math.inf) -> Operation:
    """Gives 0 where all that is left of its arguments, taken as `most` at most, is rounding."""

    def cancelled(*arguments: float) -> float:
        value = float(operation(*arguments))
        return 0.0 if abs(value) < _ROUNDING * min(max(map(abs, arguments)), most) else value

    return cancelled


_CANCELLING_OPERATORS = _OPERATORS | {
    sign: _cancelling(_OPERATORS[sign]) for sign in (ast.Add, ast.Sub)
}
_CANCELLING_FUNCTIONS = FUNCTIONS | {
    name: _cancelling(FUNCTIONS[name], most=1)
    for name in ("sin", "cos", "ln", "log", "log2", "log10")
}


def refusing_faults() -> np.errstate:
    """Within it, arithmetic on arrays that has no value raises ExpressionError."""
    return np.errstate(all="call", under="ignore", call=_refuse)


def _refuse(problem: str, _flag: int) -> None:
    raise ExpressionError(
        {
            "overflow": "The result is too large.",
            "divide by zero": "That divides by zero, or takes the logarithm of zero.",
        }.get(problem, "That has no real value, like 0/0 or the root of a negative number.")
    )


def _plain(text: str) -> str:
    """Typographic signs in ASCII. NFKC alone would read 3² as 32, and 1½ as 11/2."""
    text = re.sub("[⁺⁻]?[⁰¹²³⁴-⁹]+", r"^(\g<0>)", text)
    text = re.sub("([0-9]*) ?([¼-¾⅐-⅞])", lambda match: f"({match[1]}+{match[2]})", text)
    if any(unicodedata.category(character) == "No" for character in re.sub("[²³¹-⁹⅐-⅞]", "", text)):
        raise ExpressionError("Write numbers with the ordinary digits 0 to 9.")
    return unicodedata.normalize("NFKC", text).translate(_SIGNS)


def _checked(token: str, variables: Collection[str]) -> str:
    """A token as Python writes it."""
    if token[0] in "0123456789.,":
        return repr(_number(token))
    if token in ("+", "-", "*", "/", "**", "^", "(", ")"):
        return "**" if token == "^" else token
    for name in (token, token.lower()):
        if name in variables or name in FUNCTIONS or name in _CONSTANTS:
            return name
    if variables and token[0].isalpha():
        raise ExpressionError(f"“{token}” is not known. You can use {', '.join(variables)}.")
    raise ExpressionError(f"“{token}” is not a number or an arithmetic sign.")


def _number(token: str) -> float:
    if _THOUSANDS.fullmatch(token):
        whole, decimal = token.replace(",", ""), token.replace(",", ".")
        raise ExpressionError(f"“{token}” is ambiguous. Write {whole} or {decimal}.")
    if token.endswith(","):
        raise ExpressionError("That looks like a list. Type one number.")
    try:
        value = float(token.replace(",", "."))
    except ValueError:
        raise ExpressionError(f"“{token}” is not a number.") from None
    if math.isinf(value):
        raise ExpressionError(f"“{token}” is too large.")
    return value


def _with_roots(tokens: list[str]) -> Iterator[str]:
    """Give √5 its brackets. Every other function must come with its own."""
    for before, token in zip(["", *tokens], [*tokens, ""], strict=True):
        if before not in FUNCTIONS or token == "(":
            yield token
        elif before == "sqrt" and token[:1].isalnum() and token not in FUNCTIONS:
            yield from ("(", token, ")")
        else:
            raise ExpressionError(f"{before} needs brackets, as in {before}(2).")


def _with_products(tokens: Iterator[str]) -> Iterator[str]:
    """Write out the product in 2√5, but do not guess at 1/2√5 or at 1 000."""
    before = ""
    binds_tightly = [False]  # For each open bracket: does a / or a ^ govern the last operand?
    for token in tokens:
        after_value = before == ")" or (before[:1].isalnum() and before not in FUNCTIONS)
        if after_value and (token == "(" or token[:1].isalnum()):
            if token[0].isdigit():
                raise ExpressionError("An operator is missing before a number.")
            if binds_tightly[-1]:
                raise ExpressionError("That can be read in two ways. Add brackets or a times sign.")
            yield "*"
        elif after_value and token in ("+", "-", "*", "/", "**"):
            binds_tightly[-1] = token in ("/", "**")
        if token == "(":
            binds_tightly.append(False)
        elif token == ")" and len(binds_tightly) > 1:
            binds_tightly.pop()
        yield token
        before = token
