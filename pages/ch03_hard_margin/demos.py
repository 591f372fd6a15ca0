"""The hard margin: its solution, and when it has none."""

from pages.ch03_hard_margin import by_hand, constraints, convexity, hulls, on_a_line, one_point

DEMOS = [
    one_point.DEMO,
    constraints.DEMO,
    on_a_line.DEMO,
    *by_hand.DEMOS,
    convexity.DEMO,
    convexity.SETS,
    hulls.DEMO,
]
