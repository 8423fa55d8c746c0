"""Groups as users name them. Their arithmetic is the checker's."""
