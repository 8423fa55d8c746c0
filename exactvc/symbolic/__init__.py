"""SymPy derivations that end in polynomial certificates."""
