"""Builders for a given network: the labellings that it reaches, and why not the rest."""
