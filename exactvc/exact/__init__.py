"""Users' numbers made exact, and vectors on a common denominator."""
