"""Which labellings a given network reaches: the sweep, refutations, rounding and subsets."""
