"""What the second paper's claims need beyond the `span` rule."""
