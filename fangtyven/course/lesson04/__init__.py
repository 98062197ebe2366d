"""Lesson 4: comparisons, if, elif and else."""
