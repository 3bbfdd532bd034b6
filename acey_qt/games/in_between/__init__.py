"""In-Between: bet against the pot that the next card falls between two."""
