"""Missions: exercises whose code drives a piece. docs/exercises.md describes them."""
