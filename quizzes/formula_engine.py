"""The one call to the library that turns LaTeX into MathML."""

import re

from math_core import LatexError, LatexToMathML

# "Unreliable" is its word for \widetilde, which some browsers draw too narrow.
_CONVERTER = LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)


class FormulaError(ValueError):
    """LaTeX that cannot be shown. The message says why."""


def typeset(latex: str, display: bool) -> str:
    """One `<math>` element. Raises FormulaError."""
    try:
        return _CONVERTER.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        cause = re.sub(r"^\d+: ", "", str(error)).removesuffix(".")
        raise FormulaError(cause[:1].lower() + cause[1:]) from None
