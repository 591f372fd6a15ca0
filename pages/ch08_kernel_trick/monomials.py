"""Writing out a product of powers of the two features."""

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
