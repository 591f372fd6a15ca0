"""The playground, and its opening points at every gamma."""

from pages.ch09_playground.gamma_sweep import GAMMA_SWEEP
from pages.ch09_playground.playground import PLAYGROUND

DEMOS = [PLAYGROUND, GAMMA_SWEEP]
