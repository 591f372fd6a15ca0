"""The tuning lab's demos, in the order of the lesson."""

from pages.lab3_tuning import (
    choosing,
    nesting,
    probabilities,
    scaling,
    standardising,
    three_species,
)

DEMOS = [
    standardising.DEMO,
    scaling.DEMO,
    choosing.DEMO,
    nesting.DEMO,
    probabilities.DEMO,
    three_species.DEMO,
]
