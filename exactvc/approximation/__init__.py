"""The second paper: networks on groups, their spans, annihilators and weights."""
