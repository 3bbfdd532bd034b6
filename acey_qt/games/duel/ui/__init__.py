"""Five-card draw in the window."""
