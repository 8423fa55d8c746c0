"""The `polynomial` and `induction` rules, which prove for all parameters."""
