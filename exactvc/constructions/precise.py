"""The systems of `solving`, for kernels too ill-conditioned for floats: the precision doubles as needed."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from flint import acb, arb_mat, ctx, fmpz_mat

from exactvc.checker.progress import track
from exactvc.constructions.rank import independent_rows
from exactvc.constructions.span import Exact, Indices, Span

MAX_BITS = 2**14
MAX_WORK = 5 * 10**11  # operations, times their precision in bits


def _precisions(operations: int) -> Iterator[int]:
    allowed = [1 << power for power in range(7, MAX_BITS.bit_length()) if operations << power <= MAX_WORK]
    return iter(track(allowed, "raising the precision", len(allowed)))


def _nearest(ball: Any) -> int:
    mantissa, exponent = map(int, ball.mid().man_exp())
    return mantissa << exponent if exponent >= 0 else ((mantissa >> (-exponent - 1)) + 1) >> 1


def _transform(array: Exact, inverse: bool = False) -> Exact:
    for axis in range(array.ndim):
        array = np.apply_along_axis(
            lambda line: np.array(acb.dft(line.tolist(), inverse), object), axis, array
        )
    return array


def precise_fourier(span: Span, values: Indices, unit: int) -> list[list[int]] | None:
    """Solve as `by_fourier` does, for an invertible kernel on a product of cyclic groups."""
    (elements,), _ = span.layouts()
    kernel = np.array(span.kernel.vector(span.group.order).numerators, dtype=object)[elements]
    for bits in _precisions(1000 * values.size):
        with ctx.workprec(bits):
            reciprocals, inputs = unit / _transform(kernel), []
            for v in values:
                f = _transform(_transform(v[elements]) * reciprocals, inverse=True).ravel().tolist()
                if not all(4 * entry.real.rad() < 1 for entry in f):
                    break
                inputs.append([_nearest(entry.real) for entry in f])
            else:
                return inputs
    return None


def precise_elimination(forms: Exact, values: Indices, unit: int) -> list[list[int]] | None:
    """Solve as `by_elimination` does, with one unknown for each form. The errors are measured exactly."""
    square = None
    for bits in _precisions(len(forms) ** 3):
        if square is None:
            columns = independent_rows(forms.T)
            square, wanted = fmpz_mat(forms[:, columns].tolist()), fmpz_mat(values.T.tolist()) * unit
        with ctx.workprec(bits):
            try:
                solution = (arb_mat(square) * 1).solve(arb_mat(wanted), algorithm="approx")
            except ZeroDivisionError:
                continue
        found = [list(map(_nearest, row)) for row in solution.tolist()]
        errors = (square * fmpz_mat(found) - wanted).transpose().tolist()
        if all(2 * sum(map(abs, row)) < unit for row in errors):
            inputs = np.zeros((len(values), forms.shape[1]), dtype=object)
            inputs[:, columns] = np.array(found, dtype=object).T
            return list(inputs.tolist())
    return None
