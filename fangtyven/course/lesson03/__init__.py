"""Lesson 3: *, //, % and brackets."""
