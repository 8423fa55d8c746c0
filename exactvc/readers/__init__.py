"""Users' files and in-memory values, read into exact numbers and groups."""
