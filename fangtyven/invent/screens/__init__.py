"""A screen for each step of the project."""
