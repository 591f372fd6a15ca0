"""The mathematics of support vector machines: kernels, losses and an exact solver."""

from svm_core.errors import BeyondPrecision, DeadlineExceeded, NotSeparable
from svm_core.inputs import MAX_ROWS
from svm_core.kernels import RBF, Kernel, KernelFunction, Linear, Polynomial
from svm_core.losses import hinge_loss, logistic_loss, zero_one_loss
from svm_core.model import Model, Role
from svm_core.regression import RegressionModel
from svm_core.solver import Progress
from svm_core.training import fit, fit_regression

__all__ = [
    "MAX_ROWS",
    "RBF",
    "BeyondPrecision",
    "DeadlineExceeded",
    "Kernel",
    "KernelFunction",
    "Linear",
    "Model",
    "NotSeparable",
    "Polynomial",
    "Progress",
    "RegressionModel",
    "Role",
    "fit",
    "fit_regression",
    "hinge_loss",
    "logistic_loss",
    "zero_one_loss",
]
