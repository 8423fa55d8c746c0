"""The `span` rule, for the second paper's networks on finite groups."""
