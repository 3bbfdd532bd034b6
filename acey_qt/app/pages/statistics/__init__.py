"""The page of one player’s results and skill over time."""
