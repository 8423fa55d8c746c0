"""Integer inputs on which some forms take the values that a walk asks for, to within the walk's margin.

A walk's biases keep each curve ½ from its threshold, and a curve moves by no more than the sum of the errors
in its values. So a float solution may be rounded. Whether it was good enough is for the checker to say.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from exactvc.constructions.span import Exact, Indices, Span

MAX_COSETS = 64
_ERROR = 0.2  # left to the solver; rounding takes less than another 1/8
_EPSILON = 2.0**-50

Floats = NDArray[np.float64]


def unit_for(span: Span, count: int) -> int:
    """Return a scale for the values at which rounding the input moves `count` forms by under 1/8 in all."""
    return span.peak << (4 * count * span.norm // span.peak).bit_length()


def by_fourier(span: Span, values: Indices, unit: int) -> list[list[int]] | None:
    """Return an input for each row of `values`, at which the form at x is about unit·values[x], for every x.

    The action must be free. The answer is None if floats are not precise enough, or the kernel is singular.
    """
    elements, places = span.layouts()
    blocks = _floats(span.first_forms(), span)[:, places]
    axes = tuple(range(2, blocks.ndim))
    wanted = values[:, elements].astype(float)
    spectrum = np.fft.fftn(blocks, axes=axes).conj().T.swapaxes(-1, -2)
    try:
        with np.errstate(all="ignore"):
            solved = np.linalg.solve(spectrum, np.fft.fftn(wanted, axes=axes).T)
            found = np.fft.ifftn(solved.T, axes=axes).real
            reached = np.fft.ifftn((spectrum @ np.fft.fftn(found, axes=axes).T).T, axes=axes).real
            errors = abs(reached - wanted) + _EPSILON * (span.norm / span.peak) * abs(found)
    except np.linalg.LinAlgError:
        return None
    if not errors.reshape(len(values), -1).sum(axis=1).max() < _ERROR:
        return None
    inputs = np.zeros(values.shape)
    inputs[:, places] = found
    return _rounded(inputs, unit // span.peak)


def by_elimination(span: Span, forms: Exact, values: Indices, unit: int) -> list[list[int]] | None:
    """Return an input for each row of `values`, at which these independent forms are about unit·values.

    The answer is None if floats are not precise enough.
    """
    matrix = _floats(forms, span)
    try:
        with np.errstate(all="ignore"):
            triangle: Any = np.linalg.qr(matrix.T, mode="r")  # the solution of least norm
            found = matrix.T @ np.linalg.solve(triangle, np.linalg.solve(triangle.T, values.T))
            errors = abs(matrix @ found - values.T) + _EPSILON * abs(matrix) @ abs(found)
        if errors.sum(axis=0).max() < _ERROR:
            return _rounded(found.T, unit // span.peak)
    except np.linalg.LinAlgError:
        pass
    return None


def _floats(forms: Exact, span: Span) -> Floats:
    return np.asarray(forms / span.peak, dtype=float)


def _rounded(inputs: Any, scale: int) -> list[list[int]]:
    return [list(map(int, row)) for row in np.rint(inputs * scale).tolist()]
