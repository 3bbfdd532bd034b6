"""Texas hold'em in the window."""
