"""The steps from the multipliers to w, b, the width and the scores."""

from svm_core.workbench.classifier import Classifier, allowed_b
from svm_core.workbench.dual_working import MOST_WRITTEN_OUT
from svm_core.workbench.formula_writing import formula_factor_tex, polynomial_terms
from svm_core.workbench.numbers import ONE, TWO, ZERO, Number, total
from svm_core.workbench.solution import Solution
from svm_core.workbench.spaces import FeatureMap
from svm_core.workbench.steps import Block, Equation, Step, Table
from svm_core.workbench.writing import (
    combination,
    equals,
    relation,
    tex,
    vector_pieces,
    vector_tex,
    worked_sum,
)

NO_STREET = "Here $w = 0$: the score is the same everywhere, so there is no boundary and no street."
_HALF = ONE / TWO


def _signed(label: Number) -> str:
    return "$+1$" if label > ZERO else "$-1$"


def weights(f: Classifier) -> list[Step]:
    if f.w is None:
        return []
    problem = f.problem
    x = "x_i" if problem.is_linear else r"\phi(x_i)"
    hint = rf"Add up the support vectors: $w = \sum_i \alpha_i y_i {x}$."
    mapped = {i: problem.space.features(problem.X[i]) for i in f.coefficients}
    blocks: list[Block] = []
    for k, entry in enumerate(f.w if len(mapped) <= MOST_WRITTEN_OUT else ()):
        products = [[v, mapped[i][k]] for i, v in f.coefficients.items()]
        name = f"w_{{{k + 1}}}" if len(f.w) > 1 else "w"
        blocks.append(Equation([name, *worked_sum(products, entry)]))
    if len(blocks) != 1:
        blocks.append(Equation(vector_pieces("w", f.w)))
    return [Step("The weights", hint, blocks)]


def b_not_unique(solution: Solution) -> str:
    least, greatest = map(tex, solution.b_interval)
    return (
        f"The offset is not unique: every $b$ from ${least}$ to ${greatest}$ is optimal. "
        "The one shown is the midpoint."
    )


def offset(solution: Solution) -> Step:
    f, problem = solution.f, solution.f.problem
    if not solution.free:
        lower, upper = (problem.names[limit[1]] for limit in _tightest(f))
        hint = (
            r"No point has $0 < \alpha < C$, so no point need lie on a gutter. Each gives a limit "
            r"on $b$: its margin is at most 1 if $\alpha = C$, and at least 1 if $\alpha = 0$."
        )
        least, greatest = map(tex, solution.b_interval)
        blocks: list[Block] = [
            rf"The tightest limits are $b \ge {least}$, from point {lower}, "
            rf"and $b \le {greatest}$, from point {upper}.",
            Equation(["b", equals(f.b)]),
        ]
        if not solution.b_unique:
            blocks.append(b_not_unique(solution))
        return Step("The offset", hint, blocks)
    row = solution.free[0]
    rest = r"w \cdot x_i" if problem.is_linear else r"w \cdot \phi(x_i)"
    rest = r"\sum_j \alpha_j y_j K_{ij}" if f.w is None else rest
    hint = f"A support vector on its gutter has $f(x_i) = y_i$, so $b = y_i - {rest}$."
    products = [[problem.y[row]], *([-weight, value] for weight, value in f.factors(row))]
    blocks = [f"From point {problem.names[row]}:", Equation(["b", *worked_sum(products, f.b)])]
    return Step("The offset", hint, blocks)


def _tightest(f: Classifier) -> list[tuple[Number, int]]:
    lower, upper = allowed_b(f.problem, f.alpha)
    return [max(lower), min(upper)]


def width(f: Classifier) -> Step:
    hint = r"The street is $2 / \lVert w \rVert$ wide."
    if f.w is not None:
        products = [[entry, entry] for entry in f.w]
    elif f.problem.C is None:
        hint += r" With a hard margin, $\lVert w \rVert^2 = \sum_i \alpha_i$."
        products = [[f.alpha[i]] for i in f.coefficients]
    else:
        hint += r" In terms of the margins, $\lVert w \rVert^2 = \sum_i \alpha_i \, y_i f(x_i)$."
        products = [[f.alpha[i], f.margins[i]] for i in f.coefficients]
    blocks: list[Block] = [Equation([r"\lVert w \rVert^2", *worked_sum(products, f.norm_squared)])]
    if f.width is None:
        return Step("The width", hint, [*blocks, NO_STREET])
    blocks += [
        Equation([r"\text{width} = \frac{2}{\lVert w \rVert}", equals(f.width)]),
        f"The geometric margin, from the boundary to a gutter, is half of that: "
        rf"$1 / \lVert w \rVert {equals(f.width / TWO)}$.",
    ]
    return Step("The width", hint, blocks)


def score_equations(f: Classifier) -> list[Equation]:
    """f(x) as the sum that defines it, and multiplied out if that is short and different."""
    problem = f.problem
    if f.w is not None and isinstance(problem.space, FeatureMap):
        terms = list(zip(f.w, map(formula_factor_tex, problem.space.formulas), strict=True))
    else:
        terms = [(v, rf"\, k({vector_tex(problem.X[i])}, x)") for i, v in f.coefficients.items()]
    terms.append((f.b, ""))
    forms = [[f"f(x) {relation(*(weight for weight, _ in terms))}", *combination(terms)]]
    polynomial = f.multiplied_out
    if polynomial and not problem.is_linear:
        sign = relation(*polynomial.coefficients.values())
        multiplied = [f"f(x) {sign}", *polynomial_terms(polynomial)]
        forms += [multiplied] if multiplied != forms[0] else []
    return [Equation(form) for form in forms]


def score(f: Classifier) -> Step:
    formula = r"w \cdot x" if f.problem.is_linear else r"w \cdot \phi(x)"
    formula = r"\sum_i \alpha_i y_i k(x_i, x)" if f.w is None else formula
    hint = f"Put the numbers into $f(x) = {formula} + b$. The boundary is where $f(x) = 0$."
    return Step("The score", hint, [*score_equations(f), *_crossings(f)])


def _crossings(f: Classifier) -> list[str]:
    """On a line, a linear or quadratic score can be solved for its boundary."""
    if f.problem.dimensions > 1 or f.multiplied_out is None:
        return []
    coefficients = f.multiplied_out.coefficients
    if max(map(len, coefficients), default=0) not in (1, 2):
        return []
    c, b, a = (coefficients.get(("x",) * power, ZERO) for power in range(3))
    discriminant = b * b - TWO * TWO * a * c
    if discriminant <= ZERO:
        return []
    spread = discriminant.root()
    roots = sorted((root - b) / (TWO * a) for root in (spread, -spread)) if a else [-c / b]
    return [f"The boundary is at {' and '.join(f'$x {equals(root)}$' for root in roots)}."]


def _place(margin: Number) -> str:
    if margin >= ONE:
        return "on its gutter" if margin == ONE else "outside the street"
    if margin > ZERO:
        return "inside the street"
    return "misclassified" if margin else "on the boundary"


def margins_table(f: Classifier) -> Table:
    problem = f.problem
    columns = {
        "Point": list(problem.names),
        "$x$": [f"${vector_tex(x)}$" for x in problem.X],
        "$y$": list(map(_signed, problem.y)),
        r"$\alpha$": [f"${tex(alpha)}$" for alpha in f.alpha],
        "$f(x)$": [f"${tex(value)}$" for value in f.scores[: len(problem.X)]],
        "$y f(x)$": [f"${tex(margin)}$" for margin in f.margins],
        r"Slack $\xi$": [f"${tex(slack)}$" for slack in f.slacks],
        "Where": list(map(_place, f.margins)),
    }
    if f.alpha:
        between = r"$\alpha > 0$" if problem.C is None else r"$0 < \alpha < C$"
        cases = [
            r"$\alpha = C$" if a == problem.C else between if a else r"$\alpha = 0$"
            for a in f.alpha
        ]
        columns["Case"] = [
            f"{case}, {place}" for case, place in zip(cases, columns.pop("Where"), strict=True)
        ]
    columns = {heading: cells for heading, cells in columns.items() if cells}
    return Table(list(columns), list(zip(*columns.values(), strict=True)))


def objective_equation(f: Classifier) -> Equation:
    name, products = r"\tfrac{1}{2} \lVert w \rVert^2", [[_HALF, f.norm_squared]]
    if f.problem.C is not None:
        name += r" + C \sum_i \xi_i"
        products.append([f.problem.C, total(f.slacks)])
    return Equation([name, *worked_sum(products, f.objective)])


def conditions(f: Classifier) -> Step:
    hint = r"Score every point. $\alpha = 0$ needs $y f(x) \ge 1$, and "
    if f.problem.C is None:
        hint += r"$\alpha > 0$ needs $y f(x) = 1$."
    else:
        hint += r"$0 < \alpha < C$ needs $y f(x) = 1$, and $\alpha = C$ needs $y f(x) \le 1$."
    dual = worked_sum([[total(f.alpha)], [-_HALF, f.norm_squared]], f.objective)
    blocks: list[Block] = [
        margins_table(f),
        "Every condition holds, so this is the optimum. The primal and the dual agree:",
        objective_equation(f),
        Equation([r"\sum_i \alpha_i - \tfrac{1}{2} \lVert w \rVert^2", *dual]),
    ]
    return Step("Check the KKT conditions", hint, blocks)


def given_margins(f: Classifier) -> list[Step]:
    """For a line that was given, and not solved for."""
    if not f.problem.X:
        return []
    hint = r"The margin of a point is $y f(x)$, and its slack is $\xi = \max(0, 1 - y f(x))$."
    blocks: list[Block] = [margins_table(f)]
    if f.width is not None:
        least = min(f.margins) / f.norm_squared.root()
        blocks.append(rf"The least geometric margin is $y f(x) / \lVert w \rVert {equals(least)}$.")
    if f.problem.C is not None:
        blocks.append(objective_equation(f))
    return [Step("Margins and slacks", hint, blocks)]


def verdict_on(value: Number) -> str:
    return f"class {_signed(value)}" if value else "on the boundary"


def new_points(f: Classifier) -> list[Step]:
    problem = f.problem
    where = "" if problem.is_linear else " in feature space"
    blocks: list[Block] = []
    for row, x in enumerate(problem.new_points, len(problem.X)):
        value = f.scores[row]
        blocks.append(Equation([score_name(x), *worked_sum([*f.factors(row), [f.b]], value)]))
        sentence = f"So it is {'in ' * bool(value)}{verdict_on(value)}."
        if value and f.width is not None:
            distance = equals(abs(value) / f.norm_squared.root())
            sentence += (
                rf" Its distance to the boundary{where} is "
                rf"$\lvert f(x) \rvert / \lVert w \rVert {distance}$."
            )
        blocks.append(sentence)
    hint = "Put the point into $f$. The sign of the score is its class."
    return [Step("New points", hint, blocks)] if blocks else []


def score_name(x: tuple[Number, ...]) -> str:
    return f"f({vector_tex(x)})" if len(x) == 1 else f"f{vector_tex(x)}"
