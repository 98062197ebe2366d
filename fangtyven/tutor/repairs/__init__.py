"""Advice that has been tried: each possible repair is applied, and the result is read and run.

`unreadable` and `readable` propose repairs, `trials` sees what each leads to, and `search` chooses.
"""
