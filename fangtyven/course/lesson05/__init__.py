"""Lesson 5: True and False, and, or and not."""
