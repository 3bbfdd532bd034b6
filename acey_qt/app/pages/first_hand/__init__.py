"""The guided first hand of a game."""
