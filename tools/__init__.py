"""Chores for maintainers."""
