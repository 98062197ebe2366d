"""Lesson 1: cells, print, variables, text, + and -."""
