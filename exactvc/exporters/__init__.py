"""Certificates as plain data, Coq, SMT-LIB and LaTeX."""
