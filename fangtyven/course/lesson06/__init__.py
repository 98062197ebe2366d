"""Lesson 6: functions."""
