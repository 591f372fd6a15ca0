"""Checking a homework problem: read it, solve it exactly, write the working, judge an answer."""

from svm_core.workbench.alpha_check import check_alpha
from svm_core.workbench.cells import ProblemError
from svm_core.workbench.checking import Verdict
from svm_core.workbench.line_check import check_line
from svm_core.workbench.problem import Problem, read_problem
from svm_core.workbench.report import Report, study
from svm_core.workbench.space_reading import read_kernel
from svm_core.workbench.time_limit import time_limit

__all__ = [
    "Problem",
    "ProblemError",
    "Report",
    "Verdict",
    "check_alpha",
    "check_line",
    "read_kernel",
    "read_problem",
    "study",
    "time_limit",
]
