"""The Compare page's form and its three views."""
