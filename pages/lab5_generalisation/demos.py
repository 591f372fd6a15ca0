from pages.lab5_generalisation import (
    beside_the_svm,
    curves,
    mistakes_and_margin,
    shattering,
    two_points,
    with_a_kernel,
)

DEMOS = [
    two_points.BY_HAND,
    beside_the_svm.DEMO,
    two_points.PROOF,
    mistakes_and_margin.DEMO,
    shattering.EIGHT,
    shattering.DEMO,
    curves.GAP,
    shattering.WITH_MARGIN,
    with_a_kernel.DERIVATION,
    with_a_kernel.XOR_BY_HAND,
    with_a_kernel.DEMO,
    curves.BEST_SCORE,
]
