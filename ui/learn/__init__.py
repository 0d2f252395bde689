"""The Learn page's pictures."""
