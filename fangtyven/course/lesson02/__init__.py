"""Lesson 2: the names of squares, and coordinates."""
