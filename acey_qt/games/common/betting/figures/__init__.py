"""A poker player’s win rate, style by position, and luck in all-ins."""
