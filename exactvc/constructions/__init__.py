"""Shattered sets: the paper's, by walks, for a given kernel, and on infinite groups."""
