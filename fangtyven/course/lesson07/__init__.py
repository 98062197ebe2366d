"""Lesson 7: lists, indexing, len, append, in, for, range and abs."""
