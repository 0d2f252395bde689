"""What to show and say about a run."""
