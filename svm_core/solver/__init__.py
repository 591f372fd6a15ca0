"""The solver of the SVM dual. Start reading at `dual.py`, then `problems.py` and `solving.py`."""

from svm_core.solver.smo import choose_pair, smo_step
from svm_core.solver.trace import SmoStep, SmoTrace, smo_trace
from svm_core.solver.watch import Progress, Watch

__all__ = [
    "Progress",
    "SmoStep",
    "SmoTrace",
    "Watch",
    "choose_pair",
    "smo_step",
    "smo_trace",
]
