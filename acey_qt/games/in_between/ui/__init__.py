"""In-Between in the window."""
