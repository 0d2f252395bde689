"""The worker processes that do the heavy work, so that the server stays free to answer."""
