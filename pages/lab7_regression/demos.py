from pages.lab7_regression import by_hand, fitting, losses, ridge

DEMOS = [
    by_hand.WORDS,
    by_hand.TUBE,
    losses.DEMO,
    fitting.STRAIGHT,
    by_hand.SOLUTION,
    fitting.CURVED,
    ridge.DERIVATION,
    ridge.DEMO,
]
