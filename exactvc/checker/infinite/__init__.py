"""Definition 2.12 on the circle, tori, O(2) and the p-adic integers."""
