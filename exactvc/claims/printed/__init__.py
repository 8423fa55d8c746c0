"""Steps exactly as the papers print them, and the witnesses that show where they fail."""
