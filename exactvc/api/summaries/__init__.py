"""How the longer results read, as blocks for any view."""
