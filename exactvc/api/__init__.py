"""The public calls and their result objects."""
