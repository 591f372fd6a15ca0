"""Run tests as a browser would run the code: python -m tests.svm_core.without_scipy TEST ...

scipy is hidden only while svm_core chooses its routines, since the tests' own checks use it.
"""

import sys

import pytest

if __name__ == "__main__":
    sys.modules["scipy"] = None
    from svm_core import routines

    del sys.modules["scipy"]
    assert routines.solve_triangular.__module__.endswith("with_numpy")
    sys.exit(pytest.main(sys.argv[1:]))
