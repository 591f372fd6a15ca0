"""The questions on offer: the bank, and the instructor's folder as it is at this moment."""

import os
from pathlib import Path

from quizzes.library import Library, open_library

# The command sets it, and the workers inherit it.
FOLDER_VARIABLE = "SVM_LAB_QUIZZES"


def library() -> Library:
    folder = os.environ.get(FOLDER_VARIABLE)
    return open_library(Path(folder).resolve() if folder else None)
