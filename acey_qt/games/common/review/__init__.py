"""Grading the decisions of a game, and putting the grades into words."""
