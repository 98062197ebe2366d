"""Lesson 8, jail: `while`, chance, and frequency."""
