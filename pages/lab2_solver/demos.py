"""SMO one step at a time, and a race against subgradient descent."""

from pages.lab2_solver.figures import FIGURES
from pages.lab2_solver.race import RACE
from pages.lab2_solver.steps import STEPS

DEMOS = [*FIGURES, STEPS, RACE]
