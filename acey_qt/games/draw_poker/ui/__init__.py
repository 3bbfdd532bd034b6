"""Draw poker in the window."""
