"""This project's own results on the VC dimension."""
