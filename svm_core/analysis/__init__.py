"""The whole analysis of a table: an honest score, a final classifier, and ways to take it away.

analysis = analyse(choose(read_table(content)), Settings("poly", degree=2))
"""

from svm_core.analysis.code import python_code
from svm_core.analysis.picture import Picture, picture
from svm_core.analysis.predictions import predictions_csv
from svm_core.analysis.result import Analysis
from svm_core.analysis.run import analyse, compare
from svm_core.selection.settings import Settings

__all__ = [
    "Analysis",
    "Picture",
    "Settings",
    "analyse",
    "compare",
    "picture",
    "predictions_csv",
    "python_code",
]
