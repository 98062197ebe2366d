"""The exercises of the course: one folder a lesson, one file an exercise."""
