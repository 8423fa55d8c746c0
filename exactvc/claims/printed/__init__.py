"""Steps exactly as the papers print them, kept only to exhibit their failures."""
