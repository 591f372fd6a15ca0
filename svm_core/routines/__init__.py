"""The few numerical routines that numpy lacks.

They come from scipy, which is faster. A browser has no scipy, so each is also written in numpy.
Nothing else in the course imports scipy.
"""

try:
    from svm_core.routines import with_scipy as _source
except ModuleNotFoundError:
    from svm_core.routines import with_numpy as _source  # type: ignore[no-redef]

absorb_row = _source.absorb_row
is_positive_definite = _source.is_positive_definite
nonnegative_least_squares = _source.nonnegative_least_squares
pivoted_cholesky = _source.pivoted_cholesky
solve_triangular = _source.solve_triangular
squared_distances = _source.squared_distances
