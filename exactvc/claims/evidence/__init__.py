"""The builders of the certificates that support each claim, and of its worked cases."""
