"""Widgets that show any game's list of moves."""
