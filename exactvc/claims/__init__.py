"""For each statement, its prose and the builders of its evidence."""
